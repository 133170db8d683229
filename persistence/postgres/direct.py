"""A connection of asyncpg's own, for the statements that every move makes.

Against SQLAlchemy's pool and asyncio bridge, it spares a third of a match's CPU on a quiet server.
"""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Any

import asyncpg

from persistence.database import TIMEOUT_SECONDS, DatabaseUnavailable
from persistence.postgres.connections import (
    DriverConnection,
    connect,
    past_deadlocks,
    translated_errors,
)


class DirectConnection:
    def __init__(self, target: Mapping[str, Any], name: str, settings: str) -> None:
        self._connect = partial(connect, target, name, settings)
        self._connection: DriverConnection | None = None

    async def fetch(self, sql: str, *arguments: object) -> list[asyncpg.Record]:
        """The statement is a transaction by itself. One caller at a time."""
        with translated_errors():
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    if self._connection is None or self._connection.is_closed():
                        self._connection = await self._connect()
                    return await past_deadlocks(partial(self._connection.fetch, sql, *arguments))
            except TimeoutError:
                self.close()  # or the next statement would wait for this one's cancel
                raise DatabaseUnavailable("no answer in time") from None

    def close(self) -> None:
        if self._connection:
            self._connection.terminate()
