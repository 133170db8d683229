"""`bussa serve`, as it ships but for its rate limits."""

import random
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from typing import Any

import orjson

from benchmarks.database import Database
from benchmarks.load.script import Move
from benchmarks.load.server import Server
from benchmarks.load.table import Client, Table
from benchmarks.wire.http import Http
from testbed.node import THIS_CHECKOUT, Node


class BussaClient(Client):
    def __init__(self, table: Table, seated: dict[str, Any], port: int) -> None:
        super().__init__(table, seated["seat"])
        self._seated = seated
        self._port = port

    async def connect(self) -> None:
        await self.open(self._port, f"/rooms/{self._seated['room_id']}/ws")
        after = self.table.views.get(self.seat, {}).get("version", 0)  # as the page does
        hello = {"type": "hello", "token": self._seated["token"], "after": after}
        self.socket.send(orjson.dumps(hello))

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
        """With two nodes, the host is on one and the guest on the other."""
        host = await http.json("/rooms", {"name": "Ada", "rules": {"lives": table.lives}})
        with closing(Http(self.ports[-1])) as other_node:
            guests = http if len(self.ports) == 1 else other_node
            guest = await guests.json(f"/rooms/{host['room_id']}/join", {"name": "Bo"})
        await BussaClient(table, host, self.ports[0]).connect()
        await BussaClient(table, guest, self.ports[-1]).connect()

    async def stored_versions(self) -> int:
        return await self.database.number("SELECT count(*) FROM moves")


@contextmanager
def start_bussa(
    database: Database, nodes: int = 1, program: Sequence[str] = THIS_CHECKOUT
) -> Iterator[Bussa]:
    with ExitStack() as stack:
        running = [
            stack.enter_context(Node(database.url, database.folder, program=program))
            for _ in range(nodes)
        ]
        yield Bussa(
            [each.process.pid for each in running], [each.port for each in running], database
        )
