"""The top of the ladder, with few rated players and with many."""

from contextlib import closing
from functools import partial

from benchmarks.database import Database
from benchmarks.growth.comparison import Comparison, compare, microseconds_each
from benchmarks.load.bussa import Bussa
from benchmarks.load.server import Spent
from benchmarks.wire.http import Http

FEW, A_PAGE, LOOKS = 100, 50, 100


async def compare_ladders(small: Bussa, large: Bussa, many: int, rounds: int) -> Comparison:
    cases = []
    for server, count in ((small, FEW), (large, many)):
        await _fill(server.database, count)
        cases.append((f"{count:,} players", partial(_look, server)))
    return await compare("the ladder", cases, rounds)


async def _fill(database: Database, count: int) -> None:
    """Ratings are scattered from 1200 to 1799, and two in three are provisional."""
    numbers = (
        f"WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers "
        f"WHERE n < {count})"
    )
    await database.rows(
        f"{numbers} INSERT INTO people (id, name, created_at) "
        "SELECT 'rated-' || n, 'Player ' || n, 0 FROM numbers"
    )
    rating = "1200 + n * 79 % 600"
    await database.rows(
        f"{numbers} INSERT INTO ratings "
        "(person_id, mu, sigma, rating, wins, losses, opponents, established) "
        f"SELECT 'rated-' || n, {rating}, 60, {rating}, 30, 30, 4 + n % 3 / 2, n % 3 = 2 "
        "FROM numbers"
    )
    if database.postgres:
        await database.rows("VACUUM ANALYZE people, ratings")


async def _look(server: Bussa) -> float:
    with closing(Http(server.port)) as http, server.charging(spent := Spent()):
        for _ in range(LOOKS):
            if (listed := len((await http.json("/ladder"))["players"])) != A_PAGE:
                raise RuntimeError(f"the ladder lists {listed} players of {A_PAGE}")
    return microseconds_each(spent, LOOKS)
