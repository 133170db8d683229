"""`bussa serve`, as it ships but for its rate limits."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

import orjson

from benchmarks.database import Database
from benchmarks.load.script import Move
from benchmarks.load.server import Server
from benchmarks.load.table import Client, Table
from benchmarks.wire.http import Http
from testbed.node import Node


class BussaClient(Client):
    def send(self, move: Move, version: int) -> None:
        frame = {"type": "move", "id": random.randbytes(8).hex(), "version": version, **move}
        self.socket.send(orjson.dumps(frame))

    def receive(self, message: bytes) -> None:
        frame = orjson.loads(message)
        if frame["type"] == "update":
            self.table.see(self.seat, frame["view"])
        elif frame["type"] == "error":
            self.table.fail(f"Bussa refused: {frame['detail']}")


class Bussa(Server):
    database: Database

    async def seat(self, table: Table, http: Http) -> None:
        host = await http.json("/rooms", {"name": "Ada", "rules": {"lives": table.lives}})
        room = f"/rooms/{host['room_id']}"
        for player in (host, await http.json(f"{room}/join", {"name": "Bo"})):
            socket = BussaClient(table, player["seat"]).socket
            await socket.open(self.port, f"{room}/ws")
            socket.send(orjson.dumps({"type": "hello", "token": player["token"]}))

    async def stored_versions(self) -> int:
        return await self.database.number("SELECT count(*) FROM moves")


@contextmanager
def start_bussa(database: Database) -> Iterator[Bussa]:
    with Node(database.url, database.folder) as node:
        yield Bussa(node.process.pid, node.port, database)
