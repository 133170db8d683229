"""Removes a person, or an anonymous seat, and leaves the matches whole."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from persistence.club import entrants, tournaments
from persistence.people import names
from persistence.people.profiles import ERASED_NAME
from persistence.tables import matches, people, person_matches, players


def erase_person(
    connection: Connection, person_id: str, now: float, damaged: Collection[str]
) -> list[tuple[str, int]]:
    """If they still have running seats, this only takes them out of tournaments, and gives those.

    The `damaged` rooms cannot be ended, and are not waited for.
    """
    for tournament_id in tournaments.ids_involving(connection, person_id):
        tournaments.locked(connection, tournament_id)  # before the person, as a match's end does
    # From here on they can take no new seat, and enter no tournament.
    connection.execute(select(people.c.id).where(people.c.id == person_id).with_for_update())
    for tournament_id in tournaments.ids_involving(connection, person_id):
        tournament = tournaments.locked(connection, tournament_id)
        entrants.set_status(connection, tournament_id, person_id, "removed")
        ending = (
            {"state": "finished"} if tournament and tournament.organiser_id == person_id else {}
        )
        tournaments.touch(connection, tournament_id, due_since=now, **ending)
    theirs = person_matches.c.person_id == person_id
    unfinished = (
        select(matches.c.room_id, person_matches.c.seat)
        .join_from(person_matches, matches)
        .where(theirs, person_matches.c.urgency > 0)
    )
    rows = connection.execute(unfinished)
    if running := [(room_id, seat) for room_id, seat in rows if room_id not in damaged]:
        return running
    names.rename_person(connection, person_id, ERASED_NAME)
    in_their_rooms = matches.c.id.in_(select(person_matches.c.match_id).where(theirs))
    invited = matches.update().where(in_their_rooms, matches.c.invited == person_id)
    connection.execute(invited.values(invited=None))
    connection.execute(people.delete().where(people.c.id == person_id))
    return []


def erase_seat(connection: Connection, match_id: int, seat: int) -> None:
    names.rename_seat(connection, match_id, seat, ERASED_NAME)
    this_seat = (players.c.match_id == match_id) & (players.c.seat == seat)
    connection.execute(players.update().where(this_seat).values(token_hash=None))
