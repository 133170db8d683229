"""However a client cuts its frames up, the server reads the same messages."""

import json
import socket as sockets

import pytest
from websockets.frames import Frame, Opcode

from tests.support.client import mid_hand, pair


def from_client(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


def as_frame(**fields):
    return from_client(json.dumps(fields).encode())


def test_a_move_in_fragments_with_a_ping_between_is_one_move(site):
    mover, _ = mid_hand(site)
    with mover.socket() as socket:

        def fragments():
            yield '{"type": "move", "id": "k", '
            assert socket.line.ping().wait(30)
            yield '"move": "knock"}'

        socket.line.send(fragments())
        assert socket.next("update")["ack"] == "k"


def test_the_rest_of_a_frame_is_never_taken_for_a_frame_of_its_own(site):
    mover, dealer = mid_hand(site)
    smuggled = as_frame(type="move", move="resign")
    head = bytes([0x82, 0x80 | len(smuggled), 0, 0, 0, 0])
    with mover.socket() as socket:
        socket.line.socket.setsockopt(sockets.IPPROTO_TCP, sockets.TCP_NODELAY, 1)
        socket.line.socket.sendall(head)
        dealer.view()  # so that the server has read the head by itself
        socket.line.socket.sendall(smuggled)
        assert "binary" in socket.next("error", "update")["detail"]
    assert mover.view()["phase"] == "turn"


def test_frames_sent_in_one_piece_are_answered_in_their_order(site):
    first, _ = pair(site)
    with first.dial() as socket:
        moves = [("a", "knock"), ("b", "ready"), ("b", "ready"), ("c", "what"), ("d", "resign")]
        frames = [as_frame(type="move", id=name, move=move) for name, move in moves]
        socket.line.socket.sendall(as_frame(type="hello", token=first.token) + b"".join(frames))
        _, *answers = (socket.next("update", "error") for _ in range(6))
    assert [(each.get("ack") or each["id"], each.get("code")) for each in answers] == [
        ("a", "illegal_move"),
        ("b", None),
        ("b", None),
        ("c", "bad_request"),
        ("d", None),
    ]


def test_text_that_is_not_utf_8_closes_the_socket_with_1007(site):
    with pair(site)[0].socket() as socket:
        socket.line.socket.sendall(from_client(b'{"type": "\xff"}'))
        assert socket.close_code() == 1007
    assert "Traceback" not in site.log()


def test_a_client_that_pings_without_ever_reading_is_cut_off(site):
    with pair(site)[0].deaf_socket() as deaf, pytest.raises(ConnectionError):
        deaf.sendall(from_client(b"x" * 125, Opcode.PING) * 200_000)
