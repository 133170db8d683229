"""Reading a tournament that is over, from the API and from the tables."""

from collections.abc import Mapping, Sequence
from itertools import count

from benchmarks.database import Database
from benchmarks.faults.history import Stored
from benchmarks.tournament.asking import Asker
from benchmarks.tournament.evening import tables_in, wins_in
from benchmarks.tournament.evidence import Answered, Change, Rated, Rows, Table
from domain.club.rating import Skill
from domain.petrangola.events import MatchOver


async def read_answers(visitor: Asker, path: str, players: Sequence[str]) -> Answered:
    tournament = await visitor.ask(path)
    ladder: list[Rated] = []
    for number in count(1):
        page = await visitor.ask(f"/ladder?page={number}")
        ladder += [Rated(x["player_id"], x["rating"], x["matches"]) for x in page["players"]]
        if not page["more"]:
            break
    histories = {
        player: [point["rating"] for point in (await visitor.ask(f"/players/{player}"))["history"]]
        for player in players
    }
    points = {line["player_id"]: line["points"] for line in tournament["standings"]}
    return Answered(
        tournament["state"], tables_in(tournament), wins_in(tournament), points, ladder, histories
    )


async def read_rows(database: Database, matches: Mapping[str, Stored]) -> Rows:
    """The database holds this one tournament."""
    tables = await database.rows(
        "SELECT round, room_id, first_id, second_id FROM pairings "
        "LEFT JOIN matches ON id = match_id"
    )
    rooms = await database.rows("SELECT room_id FROM matches WHERE tournament_id IS NOT NULL")
    changes = await database.rows(
        "SELECT room_id, person_id, rating_before, rating_after FROM rating_changes "
        "JOIN matches ON id = match_id"
    )
    skills = await database.rows("SELECT person_id, mu, sigma FROM ratings")
    return Rows(
        tables=[Table(*row) for row in tables],
        rooms=[room_id for (room_id,) in rooms],
        winning_seats={
            room_id: event.winner
            for room_id, match in matches.items()
            for change in match.changes
            for event in change.events
            if isinstance(event, MatchOver) and event.winner is not None
        },
        changes=[Change(*row) for row in changes],
        skills={player: Skill(mu, sigma) for player, mu, sigma in skills},
    )
