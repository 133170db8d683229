"""What docs/architecture.md offers to features that build on matches."""

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import text

from api.app import create_app
from api.problems import RoomFull
from api.rooms.service import join_room, make_room
from domain.petrangola.rules import Rules
from tests.support.databases import script, sql


def test_a_reserved_seat_goes_only_to_its_player_even_after_a_restart(database):
    app = create_app(database)
    with TestClient(app) as client:
        hub = app.state.services.hub
        ada = client.portal.call(lambda: make_room(hub, "Ada", Rules(), reserved_for="Bo's"))
    with TestClient(app) as client:
        refused = client.post(f"/rooms/{ada.room_id}/join", json={"name": "Eve"}).json()
        assert (refused["code"], "reserved" in refused["detail"]) == ("room_full", True)
        hub = app.state.services.hub
        room = client.portal.call(hub.rooms.get, ada.room_id)
        with pytest.raises(RoomFull):
            client.portal.call(lambda: join_room(hub, room, "Eve", reservation="Eve's"))
        assert client.portal.call(lambda: join_room(hub, room, "Bo", reservation="Bo's")).seat == 1


def test_a_write_at_the_end_of_a_match_stands_or_falls_with_the_last_move(database):
    def note_the_winner(connection, entry):
        connection.execute(text("INSERT INTO winners VALUES (:seat)"), {"seat": entry.match.winner})

    def resign(seat):
        ada = client.post("/rooms", json={"name": "Ada"}).json()
        room = f"/rooms/{ada['room_id']}"
        token = (ada, client.post(f"{room}/join", json={"name": "Bo"}).json())[seat]["token"]
        headers = {"Authorization": f"Bearer {token}"}
        status = client.post(f"{room}/moves", json={"move": "resign"}, headers=headers).status_code
        return status, client.get(room).json()["phase"]

    app = create_app(database)
    with TestClient(app) as client:
        script(database, "CREATE TABLE winners (seat INTEGER CHECK (seat = 1))")
        app.state.services.hub.journal.on_match_end.append(note_the_winner)
        assert [resign(1), resign(0)] == [(500, "ready"), (200, "finished")]
    assert sql(database, "SELECT seat FROM winners") == ["1"]
    assert sql(database, "SELECT status FROM matches ORDER BY id") == ["playing", "finished"]
    assert sql(database, "SELECT count(*) FROM moves") == ["5"]
