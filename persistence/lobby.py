"""Public rooms whose host is there."""

from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from domain.petrangola.rules import Rules
from persistence.tables import matches, players, presence

HOST_GRACE_SECONDS = 10  # between making a public room and opening its socket
LOBBY_SIZE = 50


class OpenRoom(NamedTuple):
    room_id: str
    name: str
    rules: Rules


def open_rooms(connection: Connection, now: float, default_rules_only: bool) -> list[OpenRoom]:
    """Oldest first."""
    host_is_there = exists().where(presence.c.match_id == matches.c.id, presence.c.seat_0)
    host_is_coming = ~matches.c.host_arrived & (matches.c.created_at > now - HOST_GRACE_SECONDS)
    query = (
        select(matches.c.room_id, players.c.name, matches.c.rules)
        .join(players)
        .where(matches.c.status == "waiting", matches.c.public, host_is_there | host_is_coming)
        .order_by(matches.c.created_at)
        .limit(LOBBY_SIZE)
    )
    if default_rules_only:
        query = query.where(matches.c.default_rules)
    rows = connection.execute(query)
    return [OpenRoom(room_id, name, Rules(**rules)) for room_id, name, rules in rows]
