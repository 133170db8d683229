"""One whole run: start the nodes, play through the storm, and gather the evidence."""

import asyncio
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random

from benchmarks.database import Database
from benchmarks.faults.forked_node import ForkedNode
from benchmarks.faults.history import History
from benchmarks.faults.match import play_match
from benchmarks.faults.stage import Stage
from benchmarks.faults.stored import stored_matches
from benchmarks.faults.storm import Storm
from testbed.wall_clock import WallClock


@dataclass(frozen=True)
class Run:
    histories: list[History]
    tally: Counter[str]
    longest_wait: float
    seconds: float


async def run_storm(
    database: Database, clock: WallClock, seed: int, matches: int, kills: int, moves: int
) -> Run:
    """Two nodes on PostgreSQL, one on SQLite. After the storm, each match is played to its end."""
    start = time.monotonic()
    histories: list[History] = []
    with ExitStack() as stack:
        count = 2 if database.postgres else 1
        nodes = [
            stack.enter_context(ForkedNode(database.url, database.folder, clock.env))
            for _ in range(count)
        ]
        stage = Stage([node.port for node in nodes])
        async with asyncio.TaskGroup() as group:
            for table in range(matches):
                group.create_task(_keep_playing(stage, f"{seed}:{table}", histories))
            await Storm(stage, nodes, database, clock, Random(seed)).blow(kills, moves)
            stage.over = True
    # The nodes have just been killed once more, so nothing can be saved on the way out.
    stored = await stored_matches(database)
    for history in histories:
        history.stored = stored[history.room_id]
    return Run(histories, stage.tally, stage.longest_wait, time.monotonic() - start)


async def _keep_playing(stage: Stage, seed: str, histories: list[History]) -> None:
    seeds = Random(seed)
    while not stage.over:
        histories.append(await play_match(stage, Random(seeds.random())))
