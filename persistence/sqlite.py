"""SQLite: one process, with one thread that writes and one that reads."""

import asyncio
import sqlite3
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

from sqlalchemy import Connection, Insert, NullPool, Update, bindparam, create_engine
from sqlalchemy.exc import DBAPIError

from persistence import codec, nodes, schema
from persistence.database import (
    TIMEOUT_SECONDS,
    CannotOpen,
    DatabaseRejected,
    DatabaseUnavailable,
    Listener,
    T,
    Work,
    cause_of,
)
from persistence.rows import Rows, Write

_DURABLE = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON")
_LOCK_WAIT_SECONDS = 3
_REJECTIONS = (sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG)


class SQLite:
    def __init__(self, path: Path) -> None:
        self.description = str(path)
        try:
            if path.exists():
                with _connect(path, "ro") as connection:
                    schema.check(connection, may_share=False)
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock_file = _lock_file(path)
            # Without foreign keys, or a migration that rebuilds a table would empty the others.
            with _connect(path, "rwc", _DURABLE) as connection, connection.begin():
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                schema.migrate(connection)
            writer = _connect(path, "rw", [*_DURABLE, "foreign_keys = ON"])
            self._writer = _ConnectionThread(writer, begin="BEGIN IMMEDIATE")
            self._writer.transact(nodes.clear)  # with the lock file held, no other node is alive
            self._reader = _ConnectionThread(
                _connect(path, "rw", ["query_only = ON"]), begin="BEGIN"
            )
        except (DBAPIError, sqlite3.Error, OSError) as error:
            raise CannotOpen(cause_of(error)) from error
        self._lock = asyncio.Lock()

    async def read(self, work: Work[T]) -> T:
        return await self._reader.run(work)

    async def write(self, work: Work[T], notifications: Sequence[str] = ()) -> T:
        return await self._writer.run(work)

    async def append(
        self, rows: Rows, notifications: Iterable[str], then: Sequence[Work[None]]
    ) -> None:
        await self._writer.run(partial(_append, rows=rows, then=then))

    async def notify(self, notification: str) -> None:
        """There is no other node to tell."""

    def now(self, connection: Connection) -> float:
        return time.time()

    def lock(self) -> asyncio.Lock:
        return self._lock

    async def listen(self, listener: Listener) -> None:
        """There is no other node to hear from."""

    async def close(self) -> None:
        self._reader.close()
        self._writer.close()
        self._lock_file.close()


def read_only(path: Path, work: Work[T]) -> T:
    if not path.is_file():
        raise CannotOpen("there is no such file. Name it with --database sqlite:///PATH")
    try:
        with _connect(path, "ro") as connection:
            return work(connection)
    except DBAPIError as error:
        raise CannotOpen(cause_of(error)) from error


class _ConnectionThread:
    """A connection, and the one thread that uses it."""

    def __init__(self, connection: Connection, begin: str) -> None:
        self._connection = connection
        self._begin = begin
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def run(self, work: Work[T]) -> T:
        """Work that has not begun in time is dropped, and work that has is always awaited.

        So the outcome of a write is never in doubt.
        """
        start_by = time.monotonic() + TIMEOUT_SECONDS
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._run_in_time, work, start_by)

    def _run_in_time(self, work: Work[T], start_by: float) -> T:
        if time.monotonic() > start_by:
            raise DatabaseUnavailable("earlier work took too long")
        try:
            return self.transact(work)
        except DBAPIError as error:
            primary_code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            kind = DatabaseRejected if primary_code in _REJECTIONS else DatabaseUnavailable
            raise kind(cause_of(error)) from None

    def transact(self, work: Work[T]) -> T:
        with self._connection.begin():
            self._connection.exec_driver_sql(self._begin)
            return work(self._connection)

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()


def _append(connection: Connection, rows: Rows, then: Sequence[Work[None]]) -> None:
    for write, some in rows.items():
        # SQLAlchemy keeps the columns' own names for its parameters.
        given = [{f"given_{name}": value for name, value in row.items()} for row in some]
        connection.execute(_statement(write, tuple(some[0])), given)
    for work in then:
        work(connection)


@cache
def _statement(write: Write, names: tuple[str, ...]) -> Insert | Update:
    row = {name: bindparam(f"given_{name}", type_=write.type_of(name)) for name in names}
    return write.update(row) if write.where else write.table.insert().values(write.values(row))


def _connect(path: Path, mode: str, pragmas: Sequence[str] = ()) -> Connection:
    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{path.as_uri()}?mode={mode}",
            uri=True,
            timeout=_LOCK_WAIT_SECONDS,
            isolation_level=None,  # we say BEGIN ourselves, so that it covers migrations too
            check_same_thread=False,
        )
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    options = {"poolclass": NullPool, "json_serializer": codec.to_json, "hide_parameters": True}
    return create_engine("sqlite://", creator=connect, **options).connect()


def _lock_file(path: Path) -> sqlite3.Connection:
    """SQLite's own lock, on a file beside the database: portable, and it ends with the process."""
    claim = sqlite3.connect(
        f"{path}-lock", timeout=1, isolation_level=None, check_same_thread=False
    )
    try:
        claim.execute("PRAGMA journal_mode = OFF")
        claim.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise CannotOpen(
            "another Bussa server is using it, and SQLite cannot tell one server of the other's "
            "moves. Stop that one, or run both on PostgreSQL"
        ) from None
    return claim
