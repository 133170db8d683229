"""A player's list of matches, when they have few and when they have many."""

from contextlib import closing
from functools import partial

import orjson

from benchmarks.growth.comparison import Comparison, compare, microseconds_each
from benchmarks.load.bussa import Bussa
from benchmarks.load.server import Spent
from benchmarks.wire.http import Http

FEW, A_PAGE, LOOKS = 10, 20, 100


async def compare_own_matches(
    small: Bussa, large: Bussa, many: int, rounds: int
) -> list[Comparison]:
    """Ten matches make a shorter reply, so a full page is compared too."""
    cases = [
        (f"{count:,} of one's own", partial(_look, server, await _owner_of(server, count), count))
        for server, count in ((small, FEW), (small, A_PAGE), (large, many))
    ]
    return [await compare("your matches", (base, cases[-1]), rounds) for base in cases[:-1]]


async def _owner_of(server: Bussa, count: int) -> str:
    """Gives that many of the stored matches to two new players, and returns one's key."""
    database = server.database
    with closing(Http(server.port)) as http:
        players = [await http.json("/players", {"name": name}) for name in ("Ada", "Bo")]
    for seat, player in enumerate(players):
        await database.rows(
            "INSERT INTO person_matches (match_id, seat, person_id, state, urgency, changed_at) "
            f"SELECT id, {seat}, '{player['player_id']}', "
            f"CASE winner WHEN {seat} THEN 'won' ELSE 'lost' END, 0, created_at FROM matches "
            "WHERE status = 'finished' "
            f"AND NOT EXISTS (SELECT 1 FROM person_matches WHERE match_id = id AND seat = {seat}) "
            f"ORDER BY id LIMIT {count}"
        )
    if database.postgres:
        await database.rows("VACUUM ANALYZE person_matches")
    return str(players[0]["key"])


async def _look(server: Bussa, key: str, count: int) -> float:
    with closing(Http(server.port)) as http, server.charging(spent := Spent()):
        for _ in range(LOOKS):
            page = orjson.loads((await http.request("/me/matches", token=key)).body)
            if len(page.get("matches", ())) != min(count, A_PAGE):
                raise RuntimeError(f"a player with {count} matches was given {page}")
    return microseconds_each(spent, LOOKS)
