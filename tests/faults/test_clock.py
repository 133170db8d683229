import time
from functools import partial
from itertools import pairwise

from testbed.processes import wait_until
from tests.support.client import at_once, host, kinds, mid_hand, pair
from tests.support.databases import match_id, sql, writes_locked

SECONDS = 2


def times_of(player):
    """When each version was made, by the database's own record."""
    query = f"SELECT made_at FROM moves WHERE match_id = {match_id(player)} ORDER BY version"
    return [float(row) for row in sql(player.server.database, query)]


def outlast_the_clock():
    until = time.monotonic() + SECONDS + 1
    wait_until(lambda: time.monotonic() > until, "the turn to have run out")


def test_the_clock_starts_with_the_first_deal(site):
    ada, bo = pair(site, turn_seconds=600)
    assert ada.play("ready")["view"]["seconds_left"] is None
    assert bo.play("ready")["view"]["seconds_left"] > 590


def test_the_clock_plays_for_two_who_have_left_and_nobody_wins(either):
    ada, _ = mid_hand(either[0], turn_seconds=SECONDS)
    assert 0 <= ada.view()["seconds_left"] <= SECONDS
    with ada.socket(after=5) as here, ada.on(either[1]).socket(after=5) as there:
        events = here.until(10)
        assert there.until(10) == events
    missed = [event["type"] for event in events if event.get("timeout")]
    assert missed == ["knock", "knock", "ready", "ready", "resign"]
    view = ada.view()
    assert (view["phase"], view["winner"], view["seconds_left"]) == ("finished", None, None)
    *until_ready, dealt, resigned = times_of(ada)[4:]
    assert all(b - a >= SECONDS for a, b in [*pairwise(until_ready), (dealt, resigned)])


def test_one_players_ready_buys_the_other_no_time(site):
    ada, bo = mid_hand(site, turn_seconds=600)
    for player in (ada, bo):
        player.play("knock")
    wait_until(lambda: ada.view()["seconds_left"] < 599.5, "the clock to run")
    assert ada.play("ready")["view"]["seconds_left"] < 599.5
    assert bo.play("ready")["view"]["seconds_left"] > 599.5


def test_a_move_just_as_the_clock_runs_out_gives_one_of_the_two(two_nodes):
    def race(lateness):
        mover, _ = mid_hand(two_nodes[0], turn_seconds=SECONDS)
        elsewhere = mover.on(two_nodes[1])
        swap = elsewhere.a_swap()
        due = times_of(mover)[-1] + SECONDS + lateness
        wait_until(lambda: time.time() > due, "the deadline")
        accepted = elsewhere.attempt("swap", version=5, **swap).is_success
        turns = [each for each in mover.events(after=4) if each["type"] in ("swap", "knock")]
        (turn,) = [each for each in turns if each["seat"] == mover.seat]
        assert (turn["version"], "timeout" in turn) == (6, not accepted)

    at_once(*(partial(race, tenths / 10) for tenths in range(10)))


def test_nobody_loses_a_turn_to_a_server_that_was_down(start_node, database):
    node = start_node(database)
    mover, _ = mid_hand(node, turn_seconds=SECONDS)
    node.kill()
    (version,) = sql(database, "SELECT max(version) FROM moves")
    outlast_the_clock()
    back_at = time.time()
    node.start()
    # Nobody looks at the room: the server must find the clock by itself.
    wait_until(lambda: len(times_of(mover)) > int(version), "the clock to run again")
    assert times_of(mover)[int(version)] >= back_at + SECONDS


def test_nobody_loses_a_turn_to_a_database_that_was_away(start_node, database):
    node = start_node(database)
    mover, _ = mid_hand(node, turn_seconds=SECONDS + 1)
    with mover.socket() as socket:
        with writes_locked(database):
            assert mover.attempt("knock").status_code == 503
            back_at = time.time()
        assert socket.next("clock")["version"] == 5
        assert socket.until(6)[0]["timeout"]
    assert times_of(mover)[5] >= back_at + SECONDS + 1


def test_nobody_loses_a_turn_to_their_node_dying(start_node, postgres):
    database = postgres.new_database()
    dying, staying = start_node(database), start_node(database)
    mover, dealer = mid_hand(dying, turn_seconds=SECONDS + 1)
    with dealer.on(staying).socket() as socket:
        dying.kill()
        restarted = socket.next("clock", "update")
        assert (restarted["type"], restarted["version"]) == ("clock", 5)
        assert kinds(mover.on(staying).play("knock")["events"]) == ["knock"]


def test_a_slow_bot_is_not_on_the_clock(start_node):
    node = start_node(env={"BUSSA_BOT_DELAY": "3"})
    ada = host(node, bot="easy", rules={"turn_seconds": SECONDS})
    with ada.socket() as socket:
        ada.play("ready")
        while (view := socket.next("update")["view"])["turn"] != 1:
            pass
        assert view["seconds_left"] is None
        assert "timeout" not in socket.next("update")["events"][0]
