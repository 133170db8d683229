import json
import socket as sockets
import time
from collections import Counter
from contextlib import ExitStack, suppress
from http.client import HTTPConnection

import pytest
from fastapi.testclient import TestClient
from websockets.exceptions import ConnectionClosed

from api import limits
from api.app import create_app
from api.dependencies import Client
from testbed.processes import wait_until
from tests.support.client import (
    at_once,
    finish,
    host,
    http,
    metric,
    mid_hand,
    pair,
    refusal,
)
from tests.support.databases import sql

LIMITED = {"BUSSA_RATE_LIMITS": "on"}
BEHIND_A_PROXY = ["--trusted-proxies", "127.0.0.1"]


def raw(node):
    return sockets.create_connection(("127.0.0.1", node.port), timeout=30)


def test_a_body_is_taken_up_to_16_kib_and_no_further(site):
    def make_room(size):
        return http.post(f"{site.url}/rooms", content='{"name": "Ada"}'.ljust(size))

    assert make_room(16 * 1024).status_code == 201
    assert refusal(make_room(16 * 1024 + 1)) == (413, "too_large")


@pytest.mark.parametrize(
    ("start", "piece"),
    [
        (b"POST /rooms HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", b"400\r\n%1024b\r\n" % b""),
        (b"POST /lobby HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", b"400\r\n%1024b\r\n" % b""),
        (b"GET / HTTP/1.1\r\nX: ", b"x" * 1024),
    ],
    ids=["body", "body that nobody asked for", "header"],
)
def test_an_endless_request_is_cut_off(site, start, piece):
    with raw(site) as line:
        line.sendall(start)
        with pytest.raises(ConnectionError):
            line.sendall(piece * 100_000)


def test_a_client_that_sends_all_of_a_large_body_first_still_hears_why(site):
    connection = HTTPConnection("127.0.0.1", site.port)
    connection.request("POST", "/dinosauri/simulate", b"Rossa\n" * 1_000_000)
    assert json.load(connection.getresponse())["code"] == "too_large"
    connection.close()


def test_a_huge_body_is_refused_before_it_is_sent(site):
    with raw(site) as line:
        line.sendall(b"POST /rooms HTTP/1.1\r\nContent-Length: 9999999999\r\n\r\n")
        assert line.recv(100).startswith(b"HTTP/1.1 413")


def test_a_large_frame_is_refused_and_a_huge_one_is_not_read(site):
    with host(site).socket() as socket:
        socket.line.send("è" * (8 * 1024 + 1))
        assert socket.next("error")["code"] == "too_large"
        socket.line.send("[" * 16_000)
        assert socket.next("error")["code"] == "bad_request"
        with suppress(ConnectionClosed):
            socket.line.send("x" * (limits.FRAME_CUTOFF_BYTES + 1))
        assert socket.close_code() == 1009


def test_a_line_that_never_speaks_is_closed(site):
    with raw(site) as line, host(site).dial() as socket:
        assert socket.close_code() == 1008
        assert [frame["code"] for frame in socket.frames] == ["too_slow"]
        assert line.recv(1) == b""


def test_a_hello_sent_while_the_server_stood_still_is_not_too_slow(start_node):
    node = start_node()
    with host(node).dial() as socket:
        wait_until(lambda: metric(node, "bussa_sockets"), "the server to await the hello")
        with node.frozen():
            socket.send("hello")
            until = time.monotonic() + limits.HELLO_SECONDS
            wait_until(lambda: time.monotonic() > until, "its time to be up")
        assert socket.receive()["type"] == "update"


def flood_with_rooms(node, claimed_address):
    connection = HTTPConnection("127.0.0.1", node.port)
    for count in range(1000):
        headers = {"X-Forwarded-For": claimed_address(count)}
        connection.request("POST", "/rooms", '{"name": "Eve"}', headers)
        reply = connection.getresponse()
        body = json.load(reply)
        if reply.status != 201:
            connection.close()
            return count, body["code"], reply.headers["Retry-After"]
    return None


def test_a_flood_of_rooms_is_refused_whatever_address_it_claims(start_node):
    count, code, wait = flood_with_rooms(start_node(env=LIMITED), lambda n: f"192.0.2.{n % 250}")
    assert (count >= 200, code, wait) == (True, "too_fast", "1")


def test_behind_a_named_proxy_one_clients_flood_is_their_own(start_node):
    node = start_node(env=LIMITED, args=BEHIND_A_PROXY)
    assert flood_with_rooms(node, lambda n: f"2001:db8::{n:x}")[1] == "too_fast"
    for _ in range(30):
        assert host(node).view()["phase"] == "waiting"


def test_an_ipv4_proxy_is_trusted_when_it_is_seen_as_ipv6(tmp_path, monkeypatch):
    """That is how a server on `--host ::` sees it."""
    monkeypatch.setenv("BUSSA_TRUSTED_PROXIES", "127.0.0.0/8")
    app = create_app(f"sqlite:///{tmp_path}/bussa.db")

    @app.get("/client")
    def who_is_counted(client: Client):
        return client

    for peer, counted_as in [("::ffff:127.0.0.1", "192.0.2.7"), ("::ffff:128.0.0.1", "128.0.0.1")]:
        reply = TestClient(app, client=(peer, 1)).get(
            "/client", headers={"X-Forwarded-For": "192.0.2.7"}
        )
        assert reply.json() == counted_as


def test_a_flood_of_moves_is_refused_and_other_players_play_on(start_node):
    node = start_node(env=LIMITED, args=BEHIND_A_PROXY)
    _, flooder = mid_hand(node)

    def flood():
        with flooder.dial(additional_headers={"X-Forwarded-For": "192.0.2.1"}) as socket:
            socket.send("hello", token=flooder.token)
            codes = Counter()
            while not codes["too_fast"] and codes.total() < 50_000:
                for _ in range(100):
                    socket.send("move", move="fly")
                codes.update(socket.next("error")["code"] for _ in range(100))
            return codes

    codes, end = at_once(flood, lambda: finish(*pair(node)))
    assert codes["too_fast"]
    assert codes["bad_request"] >= 1999
    assert end["phase"] == "finished"
    assert metric(node, 'bussa_refusals_total{code="too_fast"}') == codes["too_fast"]


def test_a_class_of_thirty_at_one_address_notices_no_limit(start_node):
    node = start_node(env=LIMITED)

    def play():
        ada, bo = pair(node)
        with ada.socket(), bo.socket():
            return finish(ada, bo)["phase"]

    assert at_once(*[play] * 15) == ["finished"] * 15


def test_sockets_are_limited_by_room_and_client_and_hold_no_connection(start_node, database):
    node = start_node(database, env=LIMITED)

    def refused(viewer):
        with viewer.dial() as socket:
            with suppress(ConnectionClosed):
                socket.send("hello", token=viewer.token)
            assert socket.close_code() == 1008
        return socket.frames[0]["code"], socket.frames[0]["detail"]

    with ExitStack() as held:

        def hold(viewer, count):
            for _ in range(count):
                held.enter_context(viewer.socket())

        mover, dealer = mid_hand(node)
        hold(mover.spectator(), limits.SPECTATORS_A_ROOM)
        assert refused(mover.spectator())[0] == "too_fast"
        hold(mover, limits.SOCKETS_A_SEAT)
        assert "your seat" in refused(mover)[1]
        assert finish(mover, dealer)["phase"] == "finished"
        hold(host(node).spectator(), limits.SPECTATORS_A_ROOM)
        hold(host(node).spectator(), 100 - limits.SOCKETS_A_SEAT)
        assert "Your address" in refused(dealer)[1]


def test_a_spectator_who_never_reads_is_dropped_and_the_players_play_on(site):
    players = pair(site, lives=9)
    line = sockets.socket()
    line.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    line.connect(("127.0.0.1", site.port))
    guest = players[0].spectator()
    with (
        guest.dial(sock=line, max_queue=1) as deaf,
        players[0].socket() as first,
        players[1].socket() as second,
    ):
        deaf.send("hello")
        first.next("company", spectators=1)
        view = players[0].view()
        while view["phase"] != "finished":  # nine hands at the least, of a hundred turns each
            seat = view["turn"] if view["turn"] is not None else int(view["players"][0]["ready"])
            own = (first, second)[seat].updates()[-1]["view"]
            swap = {"give": own["players"][seat]["cards"][:1], "take": own["table"][:1]}
            (first, second)[seat].send("move", move=own["actions"][0], **swap)
            view, _ = (socket.next("update")["view"] for socket in (first, second))
        assert deaf.close_code() == 1013
    heard = [update["view"]["version"] for update in deaf.updates()]
    assert heard == list(range(2, heard[-1] + 1))
    assert heard[-1] < view["version"] - limits.FRAMES_BEHIND


def test_unjoined_rooms_expire_and_idle_ones_leave_memory_but_a_match_stays(start_node, database):
    node = start_node(database, env={"BUSSA_UNJOINED_SECONDS": "3", "BUSSA_IDLE_SECONDS": "1"})
    patient = host(node)
    with patient.socket():
        mover, dealer = mid_hand(node)
        unjoined = host(node)
        wait_until(lambda: sql(database, "SELECT count(*) FROM matches") == ["2"], "the expiry")
        wait_until(lambda: metric(node, "bussa_rooms") == 1, "idle rooms to leave memory")
        assert refusal(unjoined.get()) == (404, "no_such_room")
        assert patient.invite().seat == 1
    assert finish(mover, dealer)["phase"] == "finished"
