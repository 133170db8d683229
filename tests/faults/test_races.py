import asyncio
import socket as sockets
from collections import Counter
from functools import partial

from sqlalchemy import func, select

from persistence.opening import opened_database
from testbed.processes import wait_until
from tests.support.client import at_once, host, kinds, metric, mid_hand, pair, refusal, swap_on
from tests.support.databases import writes_locked
from tests.support.loops import run


def test_of_two_writes_that_deadlock_both_are_stored_in_the_end(postgres):
    def lock_both(first, second, connection):
        connection.execute(select(func.pg_advisory_xact_lock(first)))
        tries.append(first)
        while len(tries) < 2:
            connection.execute(select(func.pg_sleep(0.01)))
        connection.execute(select(func.pg_advisory_xact_lock(second)))
        return first

    async def write_both():
        async with opened_database(postgres.new_database()) as database:
            orders = ((1, 2), (2, 1))
            return await asyncio.gather(
                *(database.write(partial(lock_both, *each)) for each in orders)
            )

    tries = []
    assert (run(write_both()), len(tries)) == ([1, 2], 3)


def outcome(reply):
    return "accepted" if reply.is_success else refusal(reply)[1]


def test_of_twenty_who_join_at_once_one_gets_the_seat(either):
    room = host(either[0]).spectator()
    replies = at_once(*(partial(room.on(node).post, "/join", name="Bo") for node in either * 10))
    assert Counter(map(outcome, replies)) == {"accepted": 1, "room_full": 19}
    assert room.view()["version"] == 2


def test_both_saying_ready_twice_at_once_gives_one_deal(either):
    for _ in range(5):
        players = pair(either[0])
        calls = [partial(each.on(node).attempt, "ready") for each in players for node in either]
        assert Counter(map(outcome, at_once(*calls))) == {"accepted": 2, "illegal_move": 2}
        assert kinds(players[0].events(after=2)) == ["ready", "ready", "draw", "deal"]


def test_joining_again_with_the_same_key_gives_the_same_seat(either):
    ada = host(either[0])
    first, second = at_once(*(partial(ada.on(node).invite, key="secret") for node in either))
    assert (first.seat, first.token) == (second.seat, second.token)
    assert second.view()["seat"] == 1
    assert refusal(ada.post("/join", name="Bo", key="guess")) == (409, "room_full")
    assert host(either[0]).invite(key="secret").token != first.token


def test_of_several_moves_for_one_version_one_is_accepted(either):
    for _ in range(5):
        mover, _ = mid_hand(either[0])
        here, there = (mover.on(node) for node in either)
        swaps = [mover.a_swap(table_card) for table_card in range(3)]

        def by_socket(socket, name, swap):
            socket.send("move", move="swap", id=name, version=5, **swap)
            while name not in ((frame := socket.receive()).get("id"), frame.get("ack")):
                pass
            return frame.get("code", "accepted")

        def by_http(player, move, **fields):
            return outcome(player.attempt(move, version=5, **fields))

        with here.socket() as near, there.socket() as far:
            outcomes = at_once(
                partial(by_socket, near, "near", swaps[0]),
                partial(by_socket, far, "far", swaps[1]),
                partial(by_http, here, "swap", **swaps[2]),
                partial(by_http, there, "knock"),
            )
            assert Counter(outcomes) == {"accepted": 1, "stale_version": 3}
            assert near.until(6) == far.until(6) == mover.events(after=5)


def test_one_move_sent_many_times_at_once_is_played_once(either):
    mover, _ = mid_hand(either[0])
    replies = at_once(*(partial(mover.on(node).play, "knock", id="k") for node in either * 4))
    assert sorted(len(reply["events"]) for reply in replies) == [0] * 7 + [1]


def test_a_move_made_on_one_node_is_in_the_next_read_and_move_on_another(two_nodes):
    mover, waiter = mid_hand(two_nodes[0])
    waiter = waiter.on(two_nodes[1])
    for _ in range(20):
        version = mover.play("swap", **mover.a_swap())["view"]["version"]
        assert waiter.view()["version"] == version
        mover, waiter = waiter, mover
    mover.play("knock")
    assert "showdown" in kinds(waiter.play("knock")["events"])


def test_a_move_is_played_once_across_a_crash_and_the_match_plays_on(start_node, database):
    node = start_node(database)
    mover, dealer = mid_hand(node)
    swap = mover.a_swap()
    view = mover.play("swap", id="lost reply", version=5, **swap)["view"]
    history = mover.events()
    node.kill()
    node.start()
    assert mover.play("swap", id="lost reply", version=5, **swap) == {"events": [], "view": view}
    assert mover.events() == history
    assert dealer.play("knock")["view"]["version"] == 7


def test_a_move_whose_sender_drops_during_the_commit_is_stored_and_pushed(start_node, database):
    node = start_node(database)
    mover, dealer = mid_hand(node)
    with dealer.socket() as opponent, mover.socket() as dropping:
        with writes_locked(database):
            dropping.send("move", move="knock")
            dropping.line.socket.shutdown(sockets.SHUT_RDWR)
            assert dealer.view()["version"] == 5
        assert kinds(opponent.until(6)) == kinds(dealer.events(after=5)) == ["knock"]
    wait_until(lambda: metric(node, "bussa_sockets") == 0, "both sockets to be let go")


def test_connecting_while_moves_are_played_skips_and_repeats_nothing(either):
    mover, dealer = mid_hand(either[0])
    guest, last = mover.spectator().on(either[1]), 65

    def connect_again_and_again():
        events = []
        while not events or events[-1]["version"] < last:
            after = events[-1]["version"] if events else 0
            with guest.socket(after=after) as socket:
                events += socket.until(min(after + 2, last))
        return events

    _, *seen = at_once(partial(swap_on, mover, dealer, last - 5), *[connect_again_and_again] * 3)
    assert seen == [guest.events()] * 3
