"""The room that follows a finished match."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, select
from typing_extensions import TypedDict

from persistence.tables import matches

_OFFERS = select(*matches.c["rematch_of", "room_id", "offered_by", "status"]).where(
    matches.c.rematch_of.in_(bindparam("ids"))
)


class Rematch(TypedDict):
    room_id: str
    offered_by: int
    accepted: bool


def offers(connection: Connection, match_ids: Sequence[int]) -> dict[int, Rematch]:
    rows = connection.execute(_OFFERS, {"ids": match_ids}) if match_ids else ()
    return {
        match_id: Rematch(room_id=room_id, offered_by=offered_by, accepted=status != "waiting")
        for match_id, room_id, offered_by, status in rows
    }
