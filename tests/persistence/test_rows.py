"""Scripted events of every kind go into the journal, and the plain rows must say the same."""

import json
from typing import get_args

from domain.petrangola import events as e
from domain.petrangola.dealing import deal_from
from domain.petrangola.evolve import advanced
from domain.petrangola.match import Match
from domain.petrangola.play import join, play
from domain.petrangola.rules import Rules
from persistence.journal import Journal
from persistence.opening import opened_database
from persistence.records import Change, Entry, RoomSetup, Seat
from tests.support.databases import sql
from tests.support.loops import run
from tests.support.positions import SEED, cards, move_from

RULES = Rules(lives=2, dealer_looks=True, turn_seconds=30)
SETUP = RoomSetup(7, "room", RULES, public=True, rematch_of=6, offered_by=1, reserved_for="Bo's")
SEATS = (Seat("hash 0", 4), Seat("hash 1", 5))


class Script:
    def __init__(self):
        self.match, self.entries = Match(RULES), []

    def add(self, seat, events):
        self.match = match = advanced(self.match, events)
        due_at = None if match.phase in ("waiting", "finished") else match.version + 30.5
        change = Change(match.version, seat, f"id {match.version}", match.version, due_at, events)
        self.entries.append(
            Entry(SETUP, change, match, SEATS[: len(match.players)], match.version - 1)
        )

    def play(self, seat, move):
        self.add(seat, play(self.match, seat, move_from(move), SEED))

    def deal(self, dealer, nine_cards):
        self.add(
            dealer,
            (e.Drew((("Ad", "2b"),), dealer), deal_from(cards(nine_cards), self.match, dealer)),
        )

    def store(self, database):
        async def append(entries):
            async with opened_database(database) as opened:
                journal = Journal(opened, lambda *_: None)
                for entry in entries:
                    await journal.append(entry)
                return await journal.find("room"), await journal.read(SETUP.match_id, 0)

        stored = len(sql(database, "SELECT 1 FROM moves")) if len(self.entries) > 1 else 0
        setup, history = run(append(self.entries[stored:]))
        assert (setup, history.seats) == (SETUP, self.entries[-1].seats)
        assert history.changes == [entry.change for entry in self.entries]


def test_the_plain_rows_follow_every_kind_of_event(database):
    def rows():
        return (
            sql(database, "SELECT status, winner, clock_due_at FROM matches"),
            sql(
                database,
                "SELECT seat, name, lives, token_hash, earlier_wins FROM players ORDER BY 1",
            ),
        )

    script = Script()
    script.add(0, join(script.match, "Ada", SEED))
    script.store(database)
    assert rows() == (["waiting||"], ["0|Ada|2|hash 0|4"])
    assert json.loads(*sql(database, "SELECT rules FROM matches")) == RULES._asdict()

    script.add(1, join(script.match, "Bo", SEED))
    script.play(0, "ready")
    script.deal(0, "Ab Ac 2s  3b 4c 6d  Ad 5s 7s")
    for seat, move in [(0, "keep"), (1, "2s for Ad"), (0, "knock"), (1, "knock")]:
        script.play(seat, move)
    script.store(database)
    assert rows() == (["playing||38.5"], ["0|Ada|1|hash 0|4", "1|Bo|3|hash 1|5"])

    script.deal(1, "Fb 2c 3d  Ad 5s 7s  Rs 2d 3c")
    for seat, move in [(1, "take"), (0, "knock"), (1, "resign")]:
        script.play(seat, move)
    script.store(database)
    assert rows() == (["finished|0|"], ["0|Ada|1|hash 0|4", "1|Bo|3|hash 1|5"])
    assert sql(database, "SELECT * FROM hands ORDER BY number") == [
        "7|1|0|3b 4c 6d|Ab Ac Ad|punti 6|tris 33|0",
        "7|2|1|Fb 2c 3d|3c 2d Rs|punti 10|punti 10|",
    ]
    stored = {type(event) for entry in script.entries for event in entry.change.events}
    assert stored == set(get_args(e.Event))
