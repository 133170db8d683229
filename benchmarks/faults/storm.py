"""The faults: their seeded order, and how each is done."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from random import Random

from benchmarks.database import Database
from benchmarks.faults.match import PATIENCE
from benchmarks.faults.stage import Stage
from benchmarks.markdown import progress
from testbed.node import Node
from testbed.postgres import Postgres
from testbed.wall_clock import WallClock

Fault = Callable[[], Awaitable[None]]

KILLS = "nodes killed with -9"
LISTENERS = "FROM pg_stat_activity WHERE application_name = 'bussa-listen'"


class Storm:
    def __init__(
        self,
        stage: Stage,
        nodes: Sequence[Node],
        database: Database,
        clock: WallClock,
        random: Random,
    ) -> None:
        self._stage = stage
        self._nodes = nodes
        self._database = database
        self._clock = clock
        self._random = random

    async def blow(self, kills: int, moves: int) -> None:
        """Spreads the faults over that many moves, and returns when both numbers are reached."""
        faults, tally = self._plan(kills), self._stage.tally
        for done, fault in enumerate(faults):
            share = max((moves - tally["moves"]) / (len(faults) - done), moves / len(faults) / 3)
            await self._let_play(tally["moves"] + share * self._random.uniform(0.5, 1.5))
            self._stage.mending = True
            await fault()
            self._stage.mending = False
            if done % 10 == 9:
                progress(f"{tally[KILLS]} kills, {tally['moves']:,} moves")
        await self._let_play(moves)

    def _plan(self, kills: int) -> list[Fault]:
        faults: list[Fault] = []
        left = kills
        while left:
            count = min(left, len(self._nodes), self._random.choice((1, 1, 2)))
            faults.append(partial(self._kill, self._random.sample(self._nodes, count)))
            left -= count
        faults += [self._freeze] * max(1, kills // 25) + [self._step_clock] * max(1, kills // 5)
        self._random.shuffle(faults)
        if postgres := self._database.postgres:
            for mode in ("immediate", "fast"):
                faults += [partial(self._restart, postgres, mode)] * max(1, kills // 10)
            faults += [self._cut_listeners] * (kills // 4)
            self._random.shuffle(faults)
            # Last, so that no later kill brings the stranded sockets back by reconnecting them.
            faults.append(self._cut_listeners)
        return faults

    async def _let_play(self, until_moves: float) -> None:
        loop, tally = asyncio.get_running_loop(), self._stage.tally
        moves, since = tally["moves"], loop.time()
        while tally["moves"] < until_moves:
            await asyncio.sleep(0.005)
            if tally["moves"] > moves:
                moves, since = tally["moves"], loop.time()
            elif loop.time() - since > 2 * PATIENCE:
                raise TimeoutError(f"no move was accepted in {2 * PATIENCE} s")

    async def _kill(self, victims: Sequence[Node]) -> None:
        for node in victims:
            if node.process.poll() is not None:
                raise RuntimeError(f"a node ended by itself:\n{node.log()[-4000:]}")
            node.kill()
            self._stage.tally[KILLS] += 1
        await asyncio.gather(*(asyncio.to_thread(node.start) for node in victims))

    async def _freeze(self) -> None:
        """Sometimes for long enough that the other node, and PostgreSQL, give this one up."""
        with self._random.choice(self._nodes).frozen():
            await asyncio.sleep(self._random.choice((0.5, 1, 3, 6, 12)))
        self._stage.tally["nodes frozen"] += 1

    async def _step_clock(self) -> None:
        self._clock.step(self._random.choice((-1, 1)) * self._random.choice((5, 700, 3600)))
        self._stage.tally["steps of the wall clock"] += 1

    async def _restart(self, postgres: Postgres, mode: str) -> None:
        await asyncio.to_thread(postgres.stop, mode)
        await asyncio.to_thread(postgres.start)
        self._stage.tally[f"PostgreSQL {'fast restarts' if mode == 'fast' else 'crashes'}"] += 1

    async def _cut_listeners(self) -> None:
        self._stage.mending = False  # the more moves go unannounced, the better
        cut = f"SELECT count(pg_terminate_backend(pid)) {LISTENERS}"
        async with asyncio.timeout(PATIENCE):
            while not (count := await self._database.number(cut)):  # noqa: ASYNC110 (in another process)
                await asyncio.sleep(0.1)
        self._stage.tally["LISTEN connections cut"] += count
