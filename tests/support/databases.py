"""A database as its operator sees it, from outside the server."""

import sqlite3
import subprocess
from contextlib import closing, contextmanager

from persistence.tables import metadata
from testbed.processes import program


def is_sqlite(database):
    return database.startswith("sqlite")


def path_of(database):
    return database.removeprefix("sqlite:///")


def _psql(database):
    return [program("psql", "postgresql"), database, "-qAtX", "-v", "ON_ERROR_STOP=1"]


def sql(database, statement):
    """Rows as lines of text, with `|` between the columns."""
    if is_sqlite(database):
        with closing(sqlite3.connect(path_of(database))) as connection, connection:
            rows = connection.execute(statement).fetchall()
        return ["|".join("" if cell is None else str(cell) for cell in row) for row in rows]
    return subprocess.check_output([*_psql(database), "-c", statement], text=True).splitlines()


def script(database, statements):
    if is_sqlite(database):
        with closing(sqlite3.connect(path_of(database))) as connection:
            connection.executescript(statements)
    else:
        subprocess.run(_psql(database), input=statements, text=True, check=True)


def match_id(player):
    (found,) = sql(
        player.server.database, f"SELECT id FROM matches WHERE room_id='{player.room_id}'"
    )
    return found


@contextmanager
def writes_locked(database):
    if is_sqlite(database):
        with closing(sqlite3.connect(path_of(database), isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield
        return
    pipe = subprocess.PIPE
    with subprocess.Popen(_psql(database), stdin=pipe, stdout=pipe, text=True) as psql:
        psql.stdin.write("BEGIN; LOCK moves IN EXCLUSIVE MODE; SELECT 'locked';\n")
        psql.stdin.flush()
        assert psql.stdout.readline() == "locked\n"
        yield


def everything_in(database):
    """Every row of every table, as text."""
    tables = (sql(database, f"SELECT * FROM {table}") for table in metadata.tables)
    return "\n".join(row for rows in tables for row in rows)
