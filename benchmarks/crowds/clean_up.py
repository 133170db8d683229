"""What deleting a mass of abandoned tables does to the other tables' moves."""

import asyncio
from typing import NamedTuple

from benchmarks.crowds.neighbours import delays
from benchmarks.growth.archive import PLAYED, abandon, fill
from benchmarks.load.bussa import Bussa
from benchmarks.load.heat import PATIENCE

ENV = {"BUSSA_UNJOINED_SECONDS": "4"}  # so that the node looks for them every two seconds
_WAITING = "SELECT count(*) FROM matches WHERE status = 'waiting'"


class CleanUp(NamedTuple):
    quiet: list[float]  # each move's delay
    meanwhile: list[float]
    deleted: int  # in that time


async def clean_up(server: Bussa, tables: int) -> CleanUp:
    await fill(server, tables + PLAYED)
    quiet = await delays(server)
    await abandon(server.database, tables)
    async with asyncio.timeout(PATIENCE):
        while (left := await server.database.number(_WAITING)) == tables:  # noqa: ASYNC110 (in another process)
            await asyncio.sleep(0.1)
    meanwhile = await delays(server)
    return CleanUp(quiet, meanwhile, left - await server.database.number(_WAITING))
