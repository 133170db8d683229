"""From the URL that a host has at hand to an open, migrated database."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from persistence import schema, sqlite
from persistence.database import CannotOpen, Database, DatabaseError, T, Work
from persistence.postgres import database as postgres
from persistence.postgres.address import Address

_FORMS = "Write it as sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME."


async def open_database(address: str) -> Database:
    location = locate(address)
    with naming(location):
        if isinstance(location, Path):
            return sqlite.SQLite(location)
        database = postgres.Postgres(location)
        await database.open()
        return database


@asynccontextmanager
async def opened_database(address: str) -> AsyncIterator[Database]:
    database = await open_database(address)
    try:
        yield database
    finally:
        with suppress(DatabaseError):
            await database.close()


@asynccontextmanager
async def opened_beside_the_server(location: Path | Address) -> AsyncIterator[Database]:
    """For a tool that writes. It makes, migrates and locks nothing."""
    await read_only(location, schema.require_latest)
    with naming(location):
        database = (
            sqlite.SQLite(location, as_server=False)
            if isinstance(location, Path)
            else postgres.Postgres(location)
        )
    try:
        yield database
    finally:
        await database.close()


async def read_only(location: Path | Address, work: Work[T]) -> T:
    """For a tool that runs beside the server. It makes, migrates and locks nothing."""
    with naming(location):
        if isinstance(location, Path):
            return sqlite.read_only(location, work)
        return await postgres.read_only(location, work)


def locate(address: str) -> Path | Address:
    """A SQLite file, or a PostgreSQL server."""
    address = address.strip()
    kind = address.partition("://")[0].partition("+")[0]
    try:
        if kind in ("postgres", "postgresql"):
            return Address.parse(address)
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise CannotOpen(f"The database's address is not a URL. {_FORMS}") from None
    if kind != "sqlite":
        raise CannotOpen(f"Bussa does not run on {kind}. {_FORMS}")
    if url.host or not url.database or url.database == ":memory:":
        raise CannotOpen(f"The SQLite URL names no file to keep the matches in. {_FORMS}")
    try:
        return Path(url.database).expanduser().resolve()
    except (RuntimeError, ValueError, OSError) as error:
        raise CannotOpen(f"Cannot use the database {url.database!r}: {error}") from None


@contextmanager
def naming(location: Path | Address) -> Iterator[None]:
    try:
        yield
    except CannotOpen as error:
        raise CannotOpen(f"Cannot use the database {location}: {error}.") from None
