"""The trials: whole matches, moves flat out and paced, and many players at once."""

import asyncio
import statistics
import time
from itertools import count

from benchmarks.load.heat import Heat
from benchmarks.load.server import Server, Spent
from benchmarks.meters import resident_bytes

Figures = dict[str, float]

PACE = 500  # moves a second
OPENING = 3  # ready, ready and the dealer's choice


async def whole_matches(server: Server, matches: int, seconds: float) -> Figures:
    """Keeps `matches` going for `seconds`, and charges all of each, from making it to leaving."""
    numbers, ends_at = count(), time.perf_counter() + seconds

    async def one_after_another() -> None:
        await server.whole_match(next(numbers))
        while time.perf_counter() < ends_at:
            await server.whole_match(next(numbers))

    with server.charging(spent := Spent()):
        await asyncio.gather(*(one_after_another() for _ in range(matches)))
        await server.come_to_rest()
    played = next(numbers)
    return {
        "matches": played,
        "server_ms": spent.server / played * 1e3,
        "database_ms": spent.database / played * 1e3,
    }


async def play(server: Server, matches: int, seconds: float, rate: float | None = None) -> Figures:
    """Plays heats on fresh tables for `seconds` in all. Seating them is not charged."""
    spent, delays, stored = Spent(), list[float](), 0
    while len(delays) < 2 or spent.wall < seconds * 0.9:
        async with server.tables(matches) as tables:
            before = await server.stored_versions()
            with server.charging(spent):
                heat = Heat(tables, max(seconds - spent.wall, seconds * 0.1))
                heard = await (heat.paced(rate) if rate else heat.flat_out())
            delays += heard
            if before is not None:
                stored += await _confirm_stored(server, before, len(heard))
    percentiles = statistics.quantiles(delays, n=100, method="inclusive")
    return {
        "moves": len(delays),
        "stored": stored,
        "moves_per_s": len(delays) / spent.wall,
        "server_us": spent.server / len(delays) * 1e6,
        "database_us": spent.database / len(delays) * 1e6,
        "p50_ms": percentiles[49] * 1e3,
        "p99_ms": percentiles[98] * 1e3,
        "server_share": (spent.server + spent.database) / spent.wall,
        "generator_share": spent.generator / spent.wall,
    }


async def kb_per_player(server: Server, players: int) -> float:
    """What a new server grows by, once all those players are connected and hold cards."""
    async with server.tables(10) as tables:
        await Heat(tables, most=200).flat_out()  # loads the code that a move needs
    before = resident_bytes(server.pid)
    async with server.tables(players // 2) as tables:
        for _ in range(OPENING):
            for start in range(0, len(tables), 100):
                some = tables[start : start + 100]
                await Heat(some, most=len(some)).flat_out()
        grown = resident_bytes(server.pid) - before
        if failure := next((table.failure for table in tables if table.failure), None):
            raise RuntimeError(failure)
        return grown / (2 * len(tables)) / 1000


async def _confirm_stored(server: Server, before: int, counted: int) -> int:
    """boardgame.io stores a move after pushing it, so its last writes get a little time."""
    for _ in range(100):
        stored = (await server.stored_versions() or 0) - before
        if stored == counted:
            return stored
        await asyncio.sleep(0.05)
    raise RuntimeError(f"{counted} moves were counted, but the database gained {stored}")
