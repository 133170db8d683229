"""The time of day jumps, for the server and its database alike. A turn keeps its length."""

import time
from contextlib import ExitStack

import pytest

from testbed.postgres import Postgres
from testbed.processes import wait_until
from testbed.wall_clock import WallClock
from tests.support.client import mid_hand
from tests.support.databases import sql


@pytest.fixture(params=["sqlite", "postgres"])
def machine(request, tmp_path):
    """A clock, and a database that lives by it."""
    with ExitStack() as stack:
        clock = stack.enter_context(WallClock())
        if request.param == "sqlite":
            yield clock, f"sqlite:///{tmp_path}/bussa.db"
        else:
            yield clock, stack.enter_context(Postgres(clock.env)).new_database()


def step(clock, database, seconds):
    def time_of_day():
        return float(*sql(database, "SELECT max(time_of_day) FROM nodes"))

    before = time_of_day()
    clock.step(seconds)
    wait_until(lambda: abs(time_of_day() - before - seconds) < 600, "the server to see the step")


def test_a_step_forward_or_back_leaves_the_time_that_was_left(start_node, machine):
    clock, database = machine
    mover, _ = mid_hand(start_node(database, clock.env), turn_seconds=600)
    with mover.socket() as socket:
        for seconds in (3600, -7200):
            asked_at, before = time.monotonic(), mover.view()["seconds_left"]
            step(clock, database, seconds)
            view = mover.view()
            assert view["version"] == 5
            assert view["seconds_left"] >= before - (time.monotonic() - asked_at) - 0.2
            # Only a stall of this machine, which is announced, may give time back.
            assert view["seconds_left"] <= before or socket.next("clock")


def test_a_turn_still_runs_out_after_a_step_back_and_after_a_restart(start_node, machine):
    clock, database = machine
    node = start_node(database, clock.env)
    mover, _ = mid_hand(node, turn_seconds=4)
    step(clock, database, -3600)
    with mover.socket(after=5) as socket:
        assert socket.until(6)[0]["timeout"]
    node.kill()
    (version,) = map(int, sql(database, "SELECT max(version) FROM moves"))
    clock.step(-3600)
    node.start()
    with mover.socket(after=version) as socket:
        assert socket.until(version + 1)[0]["timeout"]
