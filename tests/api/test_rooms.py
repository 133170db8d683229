import pytest
from pydantic import TypeAdapter

from api.hub.state import View
from api.rooms.schemas import EventPage
from domain.petrangola.rules import Rules
from tests.support.client import Viewer, finish, host, http, kinds, mid_hand, ok, pair, refusal
from tests.support.databases import match_id, sql


def test_a_new_room_waits_at_version_1(node):
    reply = http.post(f"{node.url}/rooms", json={"name": "  Ada "})
    assert (reply.status_code, reply.json()["seat"]) == (201, 0)
    ada = Viewer(node, **reply.json())
    assert ada.events() == [{"type": "joined", "seat": 0, "name": "Ada", "version": 1}]
    assert ada.view() == {
        "room_id": ada.room_id,
        "version": 1,
        "seat": 0,
        "phase": "waiting",
        "rules": Rules()._asdict(),
        "players": [
            {"name": "Ada", "lives": 3, "ready": False, "cards": [], "shown": [], "value": None}
        ],
        "hand_number": 0,
        "dealer": None,
        "turn": None,
        "turns_played": 0,
        "table": [],
        "closed_by": None,
        "actions": [],
        "winner": None,
        "commitment": None,
        "seconds_left": None,
        "bot": None,
        "public": False,
        "score": [0, 0],
    }


def test_a_whole_match_is_played_and_stored_as_plain_rows(node):
    ada, bo = pair(node, lives=2)
    end = finish(ada, bo)
    TypeAdapter(View).validate_python(end, extra="forbid")
    events = ok(ada.get("/events"))
    EventPage.model_validate(events, extra="forbid")
    assert kinds(events["events"])[:6] == ["joined", "joined", "ready", "ready", "draw", "deal"]
    assert kinds(events["events"])[-1] == "match_over"

    def rows(columns, table, order):
        where = f"match_id = {match_id(ada)}"
        return sql(node.database, f"SELECT {columns} FROM {table} WHERE {where} ORDER BY {order}")

    showdowns = [event for event in events["events"] if event["type"] == "showdown"]
    assert rows("name, lives", "players", "seat") == [
        f"{player['name']}|{player['lives']}" for player in end["players"]
    ]
    assert rows("cards_0", "hands", "number") == [" ".join(each["cards"][0]) for each in showdowns]
    assert rows("version", "moves", "version") == [str(v + 1) for v in range(end["version"])]
    match = sql(node.database, f"SELECT status, winner FROM matches WHERE id = {match_id(ada)}")
    assert match == [f"finished|{end['winner']}"]


def test_each_sees_their_own_cards_and_a_spectator_neither(node):
    mover, dealer = mid_hand(node)
    for viewer in (mover, dealer, mover.spectator()):
        for seat, player in enumerate(viewer.view()["players"]):
            assert player["cards"].count(None) == (0 if seat == viewer.seat else 3)
            assert (player["value"] is None) == (seat != viewer.seat)


def test_a_move_answers_with_its_events_and_the_new_view(node):
    mover, _ = mid_hand(node)
    swap = mover.a_swap()
    reply = mover.play("swap", version=5, **swap)
    assert reply["events"] == [{"type": "swap", "seat": mover.seat, "version": 6, **swap}]
    assert reply["events"] == mover.events(after=5)
    assert reply["view"] == mover.view()
    assert mover.events(after=6) == mover.events(after=10**30) == []


def test_the_swaps_on_offer_come_with_their_values(site):
    mover, dealer = mid_hand(site)
    assert ok(dealer.get("/swaps")) == {"version": 5, "swaps": []}
    swap = ok(mover.get("/swaps"))["swaps"][12]
    after = mover.play("swap", give=swap["give"], take=swap["take"])["view"]
    assert after["players"][mover.seat]["value"] == swap["value"]


def test_ready_and_resign_ignore_the_version_but_ready_may_name_its_commitment(node):
    ada, bo = pair(node)
    commitment = ada.view()["commitment"]
    assert refusal(ada.attempt("ready", commitment="0" * 64)) == (409, "stale_version")
    (event,) = ada.play("ready", version=99, commitment=commitment, entropy="x_-9")["events"]
    assert (event["entropy"], event["commitment"]) == ("x_-9", commitment)
    assert bo.play("resign", version=0)["view"]["winner"] == 0


def test_an_id_belongs_to_its_seat_and_only_once_accepted(node):
    mover, dealer = mid_hand(node)
    assert refusal(dealer.attempt("knock", id="a")) == (409, "illegal_move")
    assert kinds(mover.play("knock", id="a")["events"]) == ["knock"]
    assert "showdown" in kinds(dealer.play("knock", id="a")["events"])


def test_refusals_come_in_the_order_room_token_form_id_version_legality(node):
    mover, dealer = mid_hand(node)
    mover.play("knock", id="done")
    before = mover.view()

    def garbled(viewer):
        return refusal(viewer.request("POST", "/moves", content="{"))

    assert garbled(Viewer(node, "a" * 24, token="wrong")) == (404, "no_such_room")
    assert garbled(Viewer(node, mover.room_id, token="wrong")) == (401, "bad_token")
    assert garbled(mover.spectator()) == (401, "bad_token")
    assert refusal(mover.attempt("fly", id="done")) == (422, "bad_request")
    assert mover.play("keep", id="done", version=1) == {"events": [], "view": before}
    assert refusal(dealer.attempt("keep", version=1)) == (409, "stale_version")
    assert refusal(dealer.attempt("keep", version=6)) == (409, "illegal_move")
    assert mover.view() == before


@pytest.mark.parametrize("route", ["", "/events", "/company", "/swaps", "/record", "/replay"])
def test_another_rooms_token_is_never_a_spectator(site, route):
    stranger = Viewer(site, host(site).room_id, token=host(site).token)
    assert refusal(stranger.get(route)) == (401, "bad_token")


@pytest.mark.parametrize("header", ["", "Bearer", "Basic abc", b"Bearer \xff"])
def test_nor_is_a_garbled_authorization_header(site, header):
    reply = http.get(f"{site.url}/rooms/{host(site).room_id}", headers={"Authorization": header})
    assert refusal(reply) == (401, "bad_token")


@pytest.mark.parametrize("room_id", ["nope", "%00", "%ff", "';--", "a" * 24, "a" * 3000])
def test_any_unknown_id_is_no_such_room(node, room_id):
    assert refusal(Viewer(node, room_id).get()) == (404, "no_such_room")


def test_unknown_routes_and_methods_are_problems_too(site):
    assert refusal(http.get(f"{site.url}/nowhere")) == (404, "not_found")
    assert refusal(http.get(f"{site.url}/static/%2e%2e/pages/docs/start.js")) == (404, "not_found")
    assert refusal(http.delete(f"{site.url}/rooms")) == (405, "method_not_allowed")
