"""The database comes back with less than it had acknowledged."""

import pytest
from websockets.exceptions import ConnectionClosed

from testbed.postgres import Postgres, Standby
from testbed.processes import wait_until
from tests.support.client import finish, kinds, mid_hand, refusal, swap_on
from tests.support.databases import match_id, sql


def stored_versions(player):
    query = f"SELECT version FROM moves WHERE match_id = {match_id(player)} ORDER BY version"
    return [int(row) for row in sql(player.server.database, query)]


def close_frame(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("no such frame")
    return closed.value.rcvd.code, closed.value.rcvd.reason


def test_after_a_failover_to_a_standby_that_was_behind_the_match_plays_on(start_node):
    with Postgres() as primary, Standby(primary) as standby:
        both = primary.new_database().replace(
            f":{primary.port}", f":{primary.port},127.0.0.1:{standby.port}"
        )
        node = start_node(f"{both}?target_session_attrs=read-write")
        mover, dealer = mid_hand(node)
        true_view = mover.view()
        written = primary.sql(primary.url(), "SELECT pg_current_wal_lsn()")
        replayed = f"SELECT pg_last_wal_replay_lsn() >= '{written}'"
        wait_until(lambda: standby.sql(standby.url(), replayed) == "t", "the standby")
        standby.stop("fast")
        with dealer.socket() as socket:
            assert swap_on(mover, dealer, 2) == 7
            primary.stop()
            standby.start()
            standby.promote()
            assert close_frame(socket) == (1012, "history_lost")
        node.wait_healthy()
        with mover.socket(after=7) as socket:
            assert socket.updates()[0]["view"] == mover.view() == true_view
        assert stored_versions_after(finish(mover, dealer)) == stored_versions(mover)
        assert f'lost moves", "match": {match_id(mover)}, "had": 7, "has": 5' in node.log()


def stored_versions_after(view):
    return list(range(1, view["version"] + 1))


def test_no_move_is_stored_after_one_that_is_gone(start_node, database):
    mover, dealer = mid_hand(start_node(database))
    swap_on(mover, dealer, 2)
    sql(database, "DELETE FROM moves WHERE version > 5")
    assert refusal(mover.attempt("knock", version=7)) == (409, "stale_version")
    assert mover.play("knock")["view"]["version"] == 6
    assert stored_versions(mover) == [1, 2, 3, 4, 5, 6]


def test_nor_after_another_move_that_took_the_lost_ones_version(start_node, postgres):
    database = postgres.new_database()
    behind, other = start_node(database), start_node(database)
    mover, dealer = mid_hand(behind)
    swap_on(mover, dealer, 1)
    sql(database, "DELETE FROM moves WHERE version = 6")
    mover.on(other).play("knock")
    assert kinds(dealer.play("knock")["events"])[:2] == ["knock", "showdown"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("DELETE FROM moves", "version 4 is missing"),
        ("UPDATE moves SET events = substr(events, 1, 30)", "version 4 cannot be read"),
        ("""UPDATE moves SET events = '[{"knocked": {"seat": 7}}]'""", "4 does not follow"),
    ],
    ids=["row deleted", "JSON cut", "wrong event"],
)
def test_a_damaged_match_is_refused_alone_and_logged_once(start_node, database, damage, cause):
    node = start_node(database)
    (damaged, _), healthy = mid_hand(node, turn_seconds=600), mid_hand(node, lives=1)
    node.kill()
    sql(database, f"{damage} WHERE version = 4 AND match_id = {match_id(damaged)}")
    overdue = """clock_due_at = 1, rules = '{"turn_seconds": 2}'"""
    sql(database, f"UPDATE matches SET {overdue} WHERE id = {match_id(damaged)}")
    node.start()
    for reply in (damaged.get(), damaged.get("/events"), damaged.attempt("knock")):
        assert refusal(reply) == (500, "damaged_match")
    with damaged.dial() as socket:
        socket.send("hello")
        assert socket.next("error")["code"] == "damaged_match"
    assert finish(*healthy)["phase"] == "finished"
    wait_until(
        lambda: sql(database, "SELECT count(clock_due_at) FROM matches") == ["0"], "its clock"
    )
    (line,) = [line for line in node.log().splitlines() if '"error"' in line]
    assert match_id(damaged) in line
    assert cause in line
