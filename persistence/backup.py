"""A checked copy of a database, taken while the server runs."""

import asyncio
import os
import subprocess
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, text

from persistence import schema
from persistence.opening import read_only
from persistence.postgres.address import Address


class BackupFailed(Exception):
    pass


async def back_up(location: Path | Address, folder: Path) -> Path:
    """The file gets its name only once it is whole, checked and on the disk."""
    await read_only(location, schema.revision_of)
    stamp = datetime.now(UTC).strftime("%Y-%m-%dT%H-%M-%S.%f")[:-3]
    name = f"bussa-{stamp}Z.{'db' if isinstance(location, Path) else 'dump'}"
    unfinished = folder / f".{name}.part"
    await asyncio.to_thread(folder.mkdir, mode=0o700, parents=True, exist_ok=True)
    unfinished.touch(mode=0o600, exist_ok=False)  # it will hold the cards of running hands
    try:
        if isinstance(location, Path):
            await read_only(location, partial(_vacuum_into, unfinished))
            await read_only(unfinished, _check_integrity)
        else:
            _dump(location, unfinished)
        with unfinished.open("r+b") as file:
            os.fsync(file)
        return unfinished.rename(folder / name)
    finally:
        unfinished.unlink(missing_ok=True)


def _vacuum_into(path: Path, connection: Connection) -> None:
    connection.execute(text("VACUUM INTO :path"), {"path": str(path)})


def _check_integrity(connection: Connection) -> None:
    schema.revision_of(connection)
    if (verdict := connection.scalar(text("PRAGMA integrity_check"))) != "ok":
        raise BackupFailed(f"The copy is damaged: {verdict}.")


def _dump(address: Address, path: Path) -> None:
    url, password = address.for_libpq()
    _run(["pg_dump", "--no-password", "--format=custom", f"--file={path}", url], password)
    _run(["pg_restore", f"--file={os.devnull}", str(path)], {})  # reads all of it back


def _run(command: list[str], env: dict[str, str]) -> None:
    try:
        subprocess.run(command, env=os.environ | env, check=True, capture_output=True, text=True)
    except FileNotFoundError:
        raise BackupFailed(f"{command[0]} is missing. Install postgresql-client.") from None
    except subprocess.CalledProcessError as error:
        raise BackupFailed(" ".join(error.stderr.split())) from None
