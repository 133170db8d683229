"""What several kinds of query share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, Connection, Dialect, Select, Table
from sqlalchemy.dialects import postgresql, sqlite


class Page(NamedTuple):
    rows: Sequence[dict[str, Any]]
    more: bool


def page_of(
    connection: Connection, query: Select[*tuple[Any, ...]], number: int, size: int = 50
) -> Page:
    """The first page is number 1."""
    result = connection.execute(query.limit(size + 1).offset((number - 1) * size))
    names = tuple(result.keys())
    rows = [dict(zip(names, row, strict=True)) for row in result.all()]
    return Page(rows[:size], len(rows) > size)


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that takes `on_conflict_do_update` and `on_conflict_do_nothing`."""
    is_sqlite = connection.dialect.name == "sqlite"
    return sqlite.insert(table) if is_sqlite else postgresql.insert(table)


def as_sql(statement: ClauseElement, dialect: type[Dialect]) -> str:
    """For the driver to run. Placeholders are literal columns, and constants are written out."""
    return str(statement.compile(dialect=dialect(), compile_kwargs={"literal_binds": True}))
