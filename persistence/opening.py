"""From the URL that an operator has at hand to an open, migrated database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from persistence.database import CannotOpen, Database, DatabaseError
from persistence.postgres.database import Postgres
from persistence.sqlite import SQLite

_FORMS = "Write it as sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME."


async def open_database(address: str) -> Database:
    try:
        url = make_url(address.strip())
    except (ArgumentError, ValueError):
        raise CannotOpen(f"The database's address is not a URL. {_FORMS}") from None
    kind = url.drivername.partition("+")[0]
    if kind == "sqlite":
        if url.host or not url.database or url.database == ":memory:":
            raise CannotOpen(f"The SQLite URL names no file to keep the matches in. {_FORMS}")
        return _open_file(Path(url.database))
    if kind not in ("postgres", "postgresql"):
        raise CannotOpen(f"Bussa does not run on {kind}. {_FORMS}")
    database = Postgres(url)
    try:
        await database.open()
    except CannotOpen as error:
        raise CannotOpen(f"Cannot use the database {database.description}: {error}.") from None
    return database


@asynccontextmanager
async def opened_database(address: str) -> AsyncIterator[Database]:
    database = await open_database(address)
    try:
        yield database
    finally:
        with suppress(DatabaseError):
            await database.close()


def _open_file(path: Path) -> SQLite:
    path = path.expanduser().resolve()
    try:
        return SQLite(path)
    except CannotOpen as error:
        raise CannotOpen(f"Cannot use the database {path}: {error}.") from None
