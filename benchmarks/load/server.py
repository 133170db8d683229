"""A running server as the load generator sees it, and what a piece of work costs it."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass

from benchmarks.database import Database
from benchmarks.load.heat import PATIENCE, Heat
from benchmarks.load.script import LIVES, MIXED_HANDS, Script, steps
from benchmarks.load.table import Table
from benchmarks.meters import cpu_seconds, postmaster
from benchmarks.wire.http import Http

SEATED_AT_ONCE = 25


@dataclass
class Spent:
    """Seconds on the wall, and seconds of CPU. SQLite's are part of the server's."""

    wall: float = 0
    server: float = 0
    database: float = 0
    generator: float = 0


class Server(ABC):
    def __init__(self, pids: list[int], ports: list[int], database: Database | None) -> None:
        self.pids, self.ports = pids, ports  # of each node
        self.pid, self.port = pids[0], ports[0]
        self.database = database

    @abstractmethod
    async def seat(self, table: Table, http: Http) -> None:
        """Makes a match, and opens both of its clients."""

    async def stored_versions(self) -> int | None:
        """How many changes the database holds, over all matches. None if there is no database."""
        return None

    @asynccontextmanager
    async def tables(
        self, count: int, script: Script = MIXED_HANDS, lives: int = LIVES
    ) -> AsyncIterator[list[Table]]:
        tables = [Table(steps(script, number % len(script)), lives) for number in range(count)]
        unseated = iter(tables)
        try:
            await asyncio.gather(*(self._seat_each(unseated) for _ in range(SEATED_AT_ONCE)))
            await self.come_to_rest()
            yield tables
        finally:
            for table in tables:
                if table.seated.is_set():
                    table.leave()
        await self.come_to_rest()

    async def whole_match(self, number: int) -> None:
        """Makes and joins it, opens two sockets, reconnects one, and plays to the last life."""
        table = Table(steps(MIXED_HANDS, number % len(MIXED_HANDS), hands=100), lives=3)
        with closing(Http(self.port)) as http:
            await self._seat(table, http)
        await Heat([table], most=5).flat_out()
        await asyncio.wait_for(table.reconnect(number % 2), PATIENCE)
        await Heat([table]).flat_out()
        if table.views[0]["phase"] != "finished":
            raise RuntimeError("a match outlasted its script")
        table.leave()

    async def come_to_rest(self, seconds: float = 2) -> None:
        """Waits for what is left of earlier work, so that it is not charged to the next."""
        for _ in range(int(seconds / 0.05)):
            before = self._cpu()
            await asyncio.sleep(0.05)
            if self._cpu() - before < 0.005:
                return

    @contextmanager
    def charging(self, spent: Spent) -> Iterator[None]:
        """Adds to `spent` what is used inside the block."""
        server, database = self._cpu(), self._database_cpu()
        wall, generator = time.perf_counter(), time.process_time()
        yield
        spent.wall += time.perf_counter() - wall
        spent.generator += time.process_time() - generator
        spent.server += self._cpu() - server
        spent.database += self._database_cpu() - database

    def _cpu(self) -> float:
        return sum(map(cpu_seconds, self.pids))

    def _database_cpu(self) -> float:
        postgres = self.database and self.database.postgres
        return cpu_seconds(postmaster(postgres)) if postgres else 0

    async def _seat_each(self, tables: Iterator[Table]) -> None:
        with closing(Http(self.port)) as http:
            for table in tables:
                await self._seat(table, http)

    async def _seat(self, table: Table, http: Http) -> None:
        async with asyncio.timeout(PATIENCE):
            await self.seat(table, http)
            await table.seated.wait()
        if table.failure:
            raise RuntimeError(table.failure)
