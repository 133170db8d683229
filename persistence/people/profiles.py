"""A person's own row."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from persistence.club import tournaments
from persistence.tables import people

ERASED_NAME = "(erased)"


def add(connection: Connection, person_id: str, name: str, now: float) -> None:
    connection.execute(people.insert().values(id=person_id, name=name, created_at=now))


def name_of(connection: Connection, person_id: str) -> str | None:
    name: str | None = connection.scalar(select(people.c.name).where(people.c.id == person_id))
    return name


def rename(connection: Connection, person_id: str, name: str) -> bool:
    """Says whether there is such a person."""
    for tournament_id in tournaments.ids_involving(connection, person_id):
        tournaments.touch(connection, tournament_id)  # its standings hold the name
    renaming = people.update().where(people.c.id == person_id).values(name=name)
    return bool(connection.execute(renaming).rowcount)


def lock(connection: Connection, person_ids: Collection[str]) -> None:
    """Until the transaction ends, no other changes these people's tallies or ratings."""
    these = select(people.c.id).where(people.c.id.in_(person_ids)).order_by(people.c.id)
    connection.execute(these.with_for_update(key_share=True))


def hold(connection: Connection, person_id: str) -> bool:
    """Says whether they exist. If so, they cannot be erased until the transaction ends."""
    person = select(people.c.id).where(people.c.id == person_id)
    return connection.scalar(person.with_for_update(read=True, key_share=True)) is not None
