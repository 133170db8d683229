"""Finding a name, and changing it everywhere that it is stored."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, bindparam, select, tuple_, union

from domain.petrangola.events import Joined
from persistence import codec
from persistence.histories import LAST_SEATING_VERSION
from persistence.matches import SEAT_AND_OWNER
from persistence.people import profiles
from persistence.revisions import revise
from persistence.tables import matches, moves, people, person_matches, players

_REWRITE = moves.update().where(
    moves.c.match_id == bindparam("match"), moves.c.version == bindparam("number")
)


class Found(NamedTuple):
    people: Sequence[Row[*tuple[Any, ...]]]
    seats: Sequence[Row[*tuple[Any, ...]]]


def find(connection: Connection, text: str, at_most: int) -> Found:
    """Those whose name holds the text, newest first. SQLite would fold only ASCII's case."""
    every_name = connection.scalars(union(select(people.c.name), select(players.c.name)))
    names = [name for name in every_name if text.casefold() in name.casefold()]
    names = sorted(names, key=len)[:at_most]
    persons = select(people).where(people.c.name.in_(names)).order_by(people.c.created_at.desc())
    seats = (
        select(
            *matches.c["room_id", "created_at", "status"],
            *players.c["seat", "name"],
            person_matches.c.person_id,
        )
        .join_from(players, matches)
        .outerjoin(person_matches, SEAT_AND_OWNER)
        .where(players.c.name.in_(names))
        .order_by(matches.c.id.desc())
    )
    return Found(*(connection.execute(query.limit(at_most)).all() for query in (persons, seats)))


def rename_person(connection: Connection, person_id: str, name: str) -> bool:
    """With all their seats. Says whether there is such a person."""
    theirs = person_matches.c.person_id == person_id
    revise(connection, select(person_matches.c.match_id).where(theirs))
    owned = select(person_matches.c.match_id, person_matches.c.seat).where(theirs)
    _rename_seats(connection, tuple_(players.c.match_id, players.c.seat).in_(owned), name)
    return profiles.rename(connection, person_id, name)


def rename_seat(connection: Connection, match_id: int, seat: int, name: str) -> None:
    revise(connection, [match_id])
    _rename_seats(connection, (players.c.match_id == match_id) & (players.c.seat == seat), name)


def _rename_seats(connection: Connection, which: ColumnElement[bool], name: str) -> None:
    connection.execute(players.update().where(which).values(name=name))
    seatings = (
        select(players.c.seat, *moves.c["match_id", "version", "events"])
        .join_from(players, moves, moves.c.match_id == players.c.match_id)
        .where(which, moves.c.version <= LAST_SEATING_VERSION)
    )
    rewritten = [
        {"match": match_id, "number": version, "events": renamed}
        for seat, match_id, version, events in connection.execute(seatings).all()
        if (renamed := _renamed(events, seat, name)) != events
    ]
    if rewritten:
        connection.execute(_REWRITE, rewritten)


def _renamed(stored: str, seat: int, name: str) -> str:
    with suppress(codec.UNREADABLE):  # one damaged match must not keep a name in all the others
        events = list(codec.decode(stored))
        for at, event in enumerate(events):
            if isinstance(event, Joined) and event.seat == seat:
                events[at] = replace(event, name=name)
                return codec.encode(tuple(events))
    return stored
