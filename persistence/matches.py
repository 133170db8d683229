"""Reading matches back, and the few writes to them that are no move."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Connection,
    Row,
    RowMapping,
    bindparam,
    exists,
    func,
    select,
)
from sqlalchemy import column as named

from domain.petrangola.rules import Rules
from persistence import codec
from persistence.records import Change, History, RoomSetup, Seat
from persistence.tables import matches, moves, person_matches, players, presence

VERSIONS_A_PAGE = 100  # so that no read holds up the event loop for long
LAST_SEATING_VERSION = 2
OFFER_SECONDS = 14 * 24 * 3600  # for which a challenge, or a player's offer of a rematch, waits


class DamagedHistory(Exception):
    """A row of `moves` is missing or cannot be read. The message says which."""


_BY_ROOM = select(matches).where(matches.c.room_id.in_(bindparam("room_ids")))
SEAT_AND_OWNER = (person_matches.c.match_id == players.c.match_id) & (
    person_matches.c.seat == players.c.seat
)
_SEATS = (
    select(*players.c["match_id", "token_hash", "earlier_wins"], person_matches.c.person_id)
    .outerjoin_from(players, person_matches, SEAT_AND_OWNER)
    .where(players.c.match_id.in_(bindparam("match_ids")))
    .order_by(*players.primary_key)
)
_BETWEEN_HANDS = select(matches.c.id, matches.c.room_id).where(
    matches.c.between_hands_since.is_not(None)
)

# A batch of reads is passed as one JSON object, which both databases can join as a table.
_wanted = func.json_each(bindparam("wanted", type_=JSON)).table_valued("key", named("value", JSON))
_match_id, _after = (_wanted.c.value[at].as_string().cast(BigInteger) for at in (0, 1))
_later = moves.alias()
_latest = select(func.max(_later.c.version)).where(_later.c.match_id == moves.c.match_id)
_revision = select(matches.c.revision).where(matches.c.id == moves.c.match_id)
_PAGES = select(
    _wanted.c.key, _latest.scalar_subquery(), _revision.scalar_subquery(), *moves.c[*Change._fields]
).join_from(
    _wanted,
    moves,
    (moves.c.match_id == _match_id) & moves.c.version.between(_after, _after + VERSIONS_A_PAGE),
)


def find(connection: Connection, room_ids: Sequence[str]) -> list[RoomSetup | None]:
    rows = connection.execute(_BY_ROOM, {"room_ids": room_ids}).mappings()
    found = {row["room_id"]: _setup(row) for row in rows}
    return [found.get(room_id) for room_id in room_ids]


def histories(connection: Connection, wanted: Sequence[tuple[int, int]]) -> list[History]:
    """For each match's id and version, a page of the changes after that version."""
    keyed = {str(at): each for at, each in enumerate(wanted)}
    rows = defaultdict(list)
    for row in connection.execute(_PAGES, {"wanted": keyed}).all():
        rows[row[0]].append(row)
    # After the changes, so that whoever joined in one of them has a seat.
    seating = [
        match_id
        for key, (match_id, after) in keyed.items()
        if after < LAST_SEATING_VERSION and any(row.version > after for row in rows[key])
    ]
    seats = _seats(connection, seating)
    return [_page(rows[key], after, seats[match_id]) for key, (match_id, after) in keyed.items()]


def drop_unjoined(connection: Connection, now: float, seconds: float, at_most: int) -> int:
    """A room that somebody has open stays. A match that began is never deleted."""
    watched = exists().where(presence.c.match_id == matches.c.id)
    unjoined = (matches.c.status == "waiting") & (matches.c.created_at < now - seconds)
    is_owned = exists().where(person_matches.c.match_id == matches.c.id)
    is_offer = matches.c.invited.is_not(None) | (matches.c.rematch_of.is_not(None) & is_owned)
    waits_on = is_offer & (matches.c.created_at >= now - OFFER_SECONDS)
    some = select(matches.c.id).where(unjoined, ~watched, ~waits_on).order_by(matches.c.created_at)
    ids = connection.scalars(some.limit(at_most).with_for_update(skip_locked=True)).all()
    return connection.execute(matches.delete().where(matches.c.id.in_(ids))).rowcount


def between_hands(connection: Connection) -> dict[int, str]:
    """The room of each slow match that waits for a `ready`, by the match's id."""
    return dict(connection.execute(_BETWEEN_HANDS).all())


def stop_clock(connection: Connection, room_id: str) -> None:
    """Until the match's next move."""
    stop = matches.update().values(clock_due_at=None, between_hands_since=None)
    connection.execute(stop.where(matches.c.room_id == room_id))


def store_and_drop_moves(connection: Connection) -> None:
    """Fails if no move could be stored now. They fill over a page, so `moves` must grow."""
    match_id = -1 - secrets.randbits(62)
    flags = dict.fromkeys(("default_rules", "public", "host_arrived"), False)
    match = {"id": match_id, "room_id": str(match_id), "created_at": 0, "status": "finished"}
    move = {"match_id": match_id, "seat": 0, "made_at": 0, "events": secrets.token_hex(900)}
    connection.execute(matches.insert(), {**match, "rules": {}, **flags})
    connection.execute(moves.insert(), [{**move, "version": version} for version in range(5)])
    connection.execute(matches.delete().where(matches.c.id == match_id))


def _page(rows: list[Row[*tuple[Any, ...]]], after: int, seats: list[Seat]) -> History:
    previous_made_at, changes = None, []
    latest, revision = rows[0][1:3] if rows else (0, None)
    for *_, version, seat, move_id, made_at, clock_due_at, events, uptime in rows:
        if version == after:
            previous_made_at = made_at
            continue
        try:
            changes.append(
                Change(version, seat, move_id, made_at, clock_due_at, codec.decode(events), uptime)
            )
        except codec.UNREADABLE:
            raise DamagedHistory(f"version {version} cannot be read") from None
    due = range(after + 1, min(after + VERSIONS_A_PAGE, latest) + 1)
    if len(changes) < len(due):
        missing = min(set(due) - {change.version for change in changes})
        raise DamagedHistory(f"version {missing} is missing")
    return History(previous_made_at, sorted(changes), latest, tuple(seats), revision)


def _seats(connection: Connection, match_ids: list[int]) -> dict[int, list[Seat]]:
    seats = defaultdict(list)
    if match_ids:
        for match_id, *fields in connection.execute(_SEATS, {"match_ids": match_ids}):
            seats[match_id].append(Seat._make(fields))
    return seats


def _setup(row: RowMapping) -> RoomSetup:
    fields = {**row, "match_id": row["id"], "rules": Rules(**row["rules"])}
    return RoomSetup(**{name: fields[name] for name in RoomSetup._fields})
