"""A quick match when strangers come one by one, and when they all come at once."""

import asyncio
from contextlib import closing
from functools import partial

from benchmarks.growth.comparison import Comparison, compare, microseconds_each
from benchmarks.load.bussa import Bussa
from benchmarks.load.server import Spent
from benchmarks.wire.http import Http

STRANGERS = 100


async def compare_quick_matches(server: Bussa, rounds: int) -> Comparison:
    cases = [
        ("one at a time", partial(_cost, server, 1)),
        (f"{STRANGERS} at once", partial(_cost, server, STRANGERS)),
    ]
    return await compare("a quick match", cases, rounds)


async def _cost(server: Bussa, at_once: int) -> float:
    async def ask() -> None:
        with closing(Http(server.port)) as http:
            await http.json("/lobby/quick-match", {"name": "Cy"})

    with server.charging(spent := Spent()):
        for _ in range(STRANGERS // at_once):
            await asyncio.gather(*(ask() for _ in range(at_once)))
    return microseconds_each(spent, STRANGERS)
