"""Reading matches back, and dropping those that never began."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import JSON, BigInteger, Connection, RowMapping, bindparam, exists, func, select
from sqlalchemy import column as named

from domain.petrangola.rules import Rules
from persistence import codec
from persistence.records import Change, History, RoomSetup, Seat
from persistence.tables import matches, moves, players, presence

VERSIONS_A_PAGE = 100  # so that no read holds up the event loop for long

_BY_ROOM = select(matches).where(matches.c.room_id.in_(bindparam("room_ids")))
_SEATS = (
    select(*players.c["match_id", *Seat._fields])
    .where(players.c.match_id.in_(bindparam("match_ids")))
    .order_by(*players.primary_key)
)

# A batch of reads is passed as one JSON object, which both databases can join as a table.
_wanted = func.json_each(bindparam("wanted", type_=JSON)).table_valued("key", named("value", JSON))
_match_id, _first = (_wanted.c.value[at].as_string().cast(BigInteger) for at in (0, 1))
_later = moves.alias()
_latest = select(func.max(_later.c.version)).where(_later.c.match_id == moves.c.match_id)
_PAGES = select(_wanted.c.key, _latest.scalar_subquery(), *moves.c[*Change._fields]).join_from(
    _wanted,
    moves,
    (moves.c.match_id == _match_id) & moves.c.version.between(_first, _first + VERSIONS_A_PAGE - 1),
)


def find(connection: Connection, room_ids: Sequence[str]) -> list[RoomSetup | None]:
    rows = connection.execute(_BY_ROOM, {"room_ids": room_ids}).mappings()
    found = {row["room_id"]: _setup(row) for row in rows}
    return [found.get(room_id) for room_id in room_ids]


def histories(connection: Connection, wanted: Sequence[tuple[int, int]]) -> list[History]:
    """For each match's id and first version, a page of changes from that version on."""
    keyed = {str(at): each for at, each in enumerate(wanted)}
    changes, latest = defaultdict(list), {}
    for key, latest_version, *fields, events in connection.execute(_PAGES, {"wanted": keyed}):
        changes[key].append(Change._make([*fields, codec.decode(events)]))
        latest[key] = latest_version
    # After the changes, so that whoever joined in one of them has a seat.
    seats = _seats(connection, [match_id for match_id, first in wanted if first == 1])
    return [
        History(sorted(changes[key]), latest.get(key, 0), tuple(seats[match_id]))
        for key, (match_id, _) in keyed.items()
    ]


def drop_unjoined(connection: Connection, made_before: float) -> int:
    """A room that somebody has open stays. A match that began is never deleted."""
    watched = exists().where(presence.c.match_id == matches.c.id)
    unjoined = (matches.c.status == "waiting") & (matches.c.created_at < made_before)
    return connection.execute(matches.delete().where(unjoined, ~watched)).rowcount


def _seats(connection: Connection, match_ids: list[int]) -> dict[int, list[Seat]]:
    seats = defaultdict(list)
    if match_ids:
        for match_id, *fields in connection.execute(_SEATS, {"match_ids": match_ids}):
            seats[match_id].append(Seat._make(fields))
    return seats


def _setup(row: RowMapping) -> RoomSetup:
    fields = {**row, "match_id": row["id"], "rules": Rules(**row["rules"])}
    return RoomSetup(**{name: fields[name] for name in RoomSetup._fields})
