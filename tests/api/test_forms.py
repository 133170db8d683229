import json

import pytest

from tests.support.client import host, http, mid_hand, refusal
from tests.support.databases import match_id, sql


def make_room(server, body, **options):
    content = body if isinstance(body, bytes) else json.dumps(body)
    return http.post(f"{server.url}/rooms", content=content, **options)


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", "'; --", "Niccolò", "\u200fאדה", "👩‍🦰" * 13, "x" * 40]
)
def test_an_odd_name_stays_plain_text(node, name):
    ada = host(node, name)
    assert ada.view()["players"][0]["name"] == ada.events()[0]["name"] == name
    assert sql(node.database, f"SELECT name FROM players WHERE match_id={match_id(ada)}") == [name]


@pytest.mark.parametrize(
    "name",
    [
        "",
        "   ",
        "x" * 41,
        "a\0b",
        "a\nb",
        "\ud800",
        "a\u202eb",
        "\u200f",
        "\u3164",
        "\u2800 \uffa0",
        7,
        None,
    ],
)
def test_a_name_that_cannot_be_shown_is_refused(node, name):
    assert refusal(make_room(node, {"name": name})) == (422, "bad_request")
    assert refusal(host(node).post("/join", name=name)) == (422, "bad_request")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "name: Field required"),
        ({"name": "A", "rules": {"livez": 3}}, "rules.livez"),
        ({"name": "A", "rules": {"lives": 0}}, "rules.lives"),
        ({"name": "A", "rules": {"lives": 10}}, "rules.lives"),
        ({"name": "A", "rules": {"lives": True}}, "rules.lives"),
        ({"name": "A", "rules": {"knock": "twice"}}, "'last_turn' or 'at_once'"),
        ({"name": "A", "rules": {"turn_seconds": 1}}, "rules.turn_seconds"),
        ({"name": "A", "rules": {"turn_seconds": 259_201}}, "rules.turn_seconds"),
        ({"name": "A", "bot": "god"}, "'easy', 'medium' or 'master'"),
        ([], "JSON object"),
        (b"", "not valid JSON"),
        (b"name=Ada", "not valid JSON"),
        (b'{"name": "\xe8"}', "UTF-8"),
        pytest.param(b"[" * 16000, "not valid JSON", id="deeply nested"),
    ],
)
def test_a_bad_room_is_refused_by_its_cause(site, body, cause):
    reply = make_room(site, body)
    assert refusal(reply) == (422, "bad_request")
    assert cause in reply.json()["detail"]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ({}, "move: Field required"),
        ({"move": "pass"}, "'knock'"),
        ({"move": ["knock"]}, "move"),
        ({"move": "swap"}, "give"),
        ({"move": "swap", "give": ["8b"], "take": ["Ad"]}, "'8b' is no card"),
        ({"move": "swap", "give": ["2b", "3b"], "take": ["Ad"]}, "as many"),
        ({"move": "ready", "entropy": "a:b"}, "entropy"),
        ({"move": "ready", "entropy": "a\n"}, "entropy"),
        ({"move": "ready", "entropy": "a" * 65}, "entropy"),
        ({"move": "knock", "id": "a" * 65}, "id"),
        ({"move": "knock", "id": "\0"}, "NUL"),
        ({"move": "knock", "version": "5"}, "version"),
    ],
)
def test_a_bad_move_is_refused_by_its_cause_and_changes_nothing(site, move, cause):
    mover, _ = mid_hand(site)
    reply = mover.post("/moves", **move)
    assert refusal(reply) == (422, "bad_request")
    assert cause in reply.json()["detail"]
    assert mover.view()["version"] == 5


@pytest.mark.parametrize("field", ["move", "id", "type"])
def test_a_field_nested_a_thousand_deep_is_refused_in_a_line(site, field):
    mover, _ = mid_hand(site)
    text = f'{{"type": "move", "move": "knock", "{field}": {"[" * 1000}{"]" * 1000}}}'
    assert "nested over 100" in mover.request("POST", "/moves", content=text).json()["detail"]
    with mover.socket() as socket:
        socket.line.send(text)
        assert "nested over 100" in socket.next("error")["detail"]


def test_a_bad_query_is_refused(site):
    assert refusal(host(site).get("/events", after="soon")) == (422, "bad_request")


def test_json_is_read_as_curl_and_notepad_send_it(site):
    as_a_form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert make_room(site, b'\xef\xbb\xbf{"name": "Ada"}\r\n', headers=as_a_form).status_code == 201
