from functools import partial

import httpx
import pytest

from tests.support.client import Viewer, at_once, host, ok, refusal
from tests.support.databases import everything_in, sql
from tests.support.players import Player, link, player

BY_COOKIE = {"Authorization": "Bearer cookie"}


@pytest.fixture
def browser(site):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=30) as client:
        yield client


def test_a_code_adds_one_device_however_it_is_typed(either):
    ada = player(either[0])
    code = ok(ada.post("/me/links"))["code"]
    typed = " " + code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert ok(ada.post("/players/link/preview", code=typed)) == ada.get("/me")
    replies = at_once(*(partial(link, server, typed) for server in either))
    replies.sort(key=lambda reply: reply.status_code)
    second = Player(either[1], **ok(replies[0]))
    assert refusal(replies[1]) == (401, "bad_code")
    assert (second.get("/me"), second.key != ada.key) == (ada.get("/me"), True)
    assert [each["current"] for each in second.get("/me/devices")["devices"]] == [False, True]


def test_a_code_lasts_ten_minutes(node):
    ada = player(node)
    for seconds, status in ((570, 200), (601, 401)):
        code = ok(ada.post("/me/links"))["code"]
        theirs = f"person_id = '{ada.player_id}'"
        sql(
            node.database,
            f"UPDATE link_codes SET expires_at = expires_at - {seconds} WHERE {theirs}",
        )
        assert link(node, code).status_code == status


def test_a_recovery_code_works_until_it_is_replaced_or_revoked(node):
    ada = player(node)
    old, new = (ok(ada.post("/me/recovery"))["code"] for _ in range(2))
    assert [link(node, code).status_code for code in (old, new, new)] == [401, 200, 200]
    assert ada.get("/me/devices")["recovery"]
    assert ada.request("DELETE", "/me/recovery").status_code == 204
    assert (link(node, new).status_code, ada.get("/me/devices")["recovery"]) == (401, False)


def test_signing_a_device_out_ends_its_key_tokens_codes_and_sockets_but_keeps_the_seats(either):
    ada = player(either[0])
    lost = ada.second_device().on(either[1])
    made, adopted = lost.host(), host(either[1])
    code = ok(lost.post("/me/links"))["code"]
    with (
        adopted.socket() as old,
        made.socket() as by_token,
        lost.at(made.room_id).socket() as by_key,
        ada.on(either[1]).at(made.room_id).socket() as kept,
    ):
        ok(lost.adopt(adopted))
        path = f"/me/devices/{lost.device_id()}"
        assert refusal(player(either[0], "Eve").request("DELETE", path)) == (404, "not_found")
        assert ada.request("DELETE", path).status_code == 204
        for reply in (
            lost.request("GET", "/me"),
            made.get(),
            adopted.get(),
            adopted.attempt("resign"),
        ):
            assert refusal(reply) == (401, "bad_token")
        for socket in (old, by_token, by_key):
            assert (socket.next("error")["code"], socket.close_code()) == ("bad_token", 1008)
        made.spectator().invite()
        assert kept.next("update")["view"]["seat"] == 0
    assert refusal(link(either[0], code)) == (401, "bad_code")
    assert ada.at(adopted.room_id).view()["seat"] == 0


def test_no_key_or_code_is_stored_or_logged(start_node, database):
    node = start_node(database, env={"BUSSA_LOG_LEVEL": "debug"})
    ada = player(node)
    codes = [ok(ada.post(path))["code"] for path in ("/me/links", "/me/recovery")]
    seat = ada.host()
    with ada.at(seat.room_id).socket() as socket:
        told = str(socket.frames) + str(ada.get("/me/matches")) + str(ada.get("/me/devices"))
    kept = everything_in(database) + node.log() + told
    assert ada.key.startswith("bk_")
    assert ada.player_id in kept
    for secret in (ada.key[3:], seat.token, *codes, *(code.replace("-", "") for code in codes)):
        assert secret not in kept


def test_the_cookie_counts_only_when_it_is_asked_for(site, browser):
    assert ok(browser.get("/whoami", headers=BY_COOKIE)) == {"player": None}
    made = browser.post("/players", json={"name": "Ada"})
    assert made.status_code == 201
    flags = made.headers["set-cookie"].lower()
    assert "httponly" in flags
    assert "samesite=strict" in flags
    room_id = ok(browser.post("/rooms", headers=BY_COOKIE))["room_id"]
    seats = [ok(browser.get(f"/rooms/{room_id}", headers=asks))["seat"] for asks in ({}, BY_COOKIE)]
    assert seats == [None, 0]
    assert refusal(browser.get("/me")) == (401, "bad_token")
    assert browser.get("/me", headers=BY_COOKIE).headers["set-cookie"].lower() == flags
    known = browser.get("/whoami", headers=BY_COOKIE)
    assert (ok(known)["player"]["name"], known.headers["set-cookie"].lower()) == ("Ada", flags)
    by_key = {"Authorization": f"Bearer {made.json()['key']}"}
    assert "set-cookie" not in browser.get("/me", headers=by_key).headers

    def greeted(token, origin):
        cookie = {"Cookie": f"bussa_key={browser.cookies['bussa_key']}"}
        with Viewer(site, room_id).dial(origin=origin, additional_headers=cookie) as socket:
            socket.send("hello", token=token)
            frame = socket.receive()
        return frame["code"] if frame["type"] == "error" else frame["view"]["seat"]

    assert [greeted(None, site.url), greeted("cookie", site.url)] == [None, 0]
    assert greeted("cookie", "http://127.0.0.1:1") == "other_origin"


@pytest.mark.parametrize(
    "foreign",
    [{"Origin": "http://example.org"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_another_origin_can_neither_make_the_cookie_nor_use_it(site, browser, foreign):
    code = ok(player(site).post("/me/links"))["code"]
    ok(browser.post("/players", json={"name": "Bo"}, headers={"Origin": site.url}))
    for reply in (
        browser.post("/players", json={"name": "Eve"}, headers=foreign),
        browser.post("/players/link", json={"code": code}, headers=foreign),
        browser.delete("/me", headers=foreign | BY_COOKIE),
    ):
        assert refusal(reply) == (403, "other_origin")
        assert "set-cookie" not in reply.headers
    assert ok(browser.get("/me", headers=BY_COOKIE))["name"] == "Bo"


def test_a_link_replaces_who_a_browser_is_only_when_told_to(site, browser):
    code = ok(player(site).post("/me/links"))["code"]
    ok(browser.post("/players", json={"name": "Bo"}, headers=BY_COOKIE))
    for path, body in (("/players", {"name": "Eve"}), ("/players/link", {"code": code})):
        assert refusal(browser.post(path, json=body, headers=BY_COOKIE)) == (409, "signed_in")
    ok(browser.post("/players/link", json={"code": code, "replace": True}, headers=BY_COOKIE))
    assert ok(browser.get("/me", headers=BY_COOKIE))["name"] == "Ada"
