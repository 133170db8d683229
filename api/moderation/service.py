"""Changes the database from outside the server, by the same steps that a node would take."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable

from api.hub.clock import Clock
from api.hub.room import Room
from api.hub.rooms import ROOM_ID, Rooms
from api.problems import BadRequest
from api.server.settings import read_settings
from persistence.database import Database
from persistence.journal import Journal
from persistence.opening import locate, opened_beside_the_server

WHO = "a player's id, or a seat as ROOM:0 or ROOM:1. `bussa find` gives both"

Job = Callable[[argparse.Namespace, Database, Rooms], Awaitable[str]]


def moderate(args: argparse.Namespace, job: Job) -> int:
    async def run() -> str:
        location = locate(read_settings(vars(args)).database)
        async with opened_beside_the_server(location) as database:
            return await job(args, database, Rooms(Journal(database, lambda *_: None), Clock()))

    print(asyncio.run(run()))
    return 0


async def room_named(rooms: Rooms, text: str) -> Room:
    """By its id, or by a link to it."""
    found = ROOM_ID.findall(text.lower())
    return await rooms.get(found[-1] if found else text)


async def seat_named(rooms: Rooms, who: str) -> tuple[Room, int] | None:
    """None if it names no room, and so a player."""
    if not ROOM_ID.search(who.lower()):
        return None
    room_name, _, seat = who.rpartition(":")
    if seat not in ("0", "1"):
        raise BadRequest("Name the seat too, as ROOM:0 or ROOM:1.")
    room = await room_named(rooms, room_name)
    if int(seat) >= len(room.state.seats):
        raise BadRequest("That seat is empty.")
    return room, int(seat)
