"""`bussa close`."""

import argparse

from api.hub.intents import CloseTable
from api.hub.rooms import Rooms
from api.moderation.service import moderate, room_named
from api.operations.reporting import reports_failures
from api.server.settings import add_flag
from persistence.database import Database


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("room", metavar="ROOM", help="a room's id, or a link to it")
    add_flag(parser, "database")


@reports_failures
def run(args: argparse.Namespace) -> int:
    return moderate(args, _close)


async def _close(args: argparse.Namespace, database: Database, rooms: Rooms) -> str:
    room = await room_named(rooms, args.room)
    was_running = await room.change(CloseTable())
    return "The table is closed, and nobody won." if was_running else "That match was over already."
