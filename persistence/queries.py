"""What several kinds of query share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, Table
from sqlalchemy.dialects import postgresql, sqlite

PAGE_SIZE = 50


class Page(NamedTuple):
    rows: Sequence[dict[str, Any]]
    more: bool


def page_of(connection: Connection, query: Select[*tuple[Any, ...]], number: int) -> Page:
    """The first page is number 1."""
    result = connection.execute(query.limit(PAGE_SIZE + 1).offset((number - 1) * PAGE_SIZE))
    names = tuple(result.keys())
    rows = [dict(zip(names, row, strict=True)) for row in result.all()]
    return Page(rows[:PAGE_SIZE], len(rows) > PAGE_SIZE)


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that takes `on_conflict_do_update` and `on_conflict_do_nothing`."""
    is_sqlite = connection.dialect.name == "sqlite"
    return sqlite.insert(table) if is_sqlite else postgresql.insert(table)
