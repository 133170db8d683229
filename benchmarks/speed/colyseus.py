"""Colyseus: a seat reserved over HTTP, then its binary messages."""

from contextlib import closing
from typing import Any

import orjson

from benchmarks.load.script import Move
from benchmarks.load.server import Server
from benchmarks.load.table import Client, Table
from benchmarks.wire.http import Http
from benchmarks.wire.websocket import BINARY

JOIN_ROOM, ERROR = b"\x0a", b"\x0b"
# ROOM_DATA_BYTES, then the message's type as a MessagePack string.
MOVE, UPDATE = b"\x11\xa4move", b"\x11\xa6update"


class ColyseusClient(Client):
    def __init__(self, table: Table, seat: int, reserved: dict[str, Any], port: int) -> None:
        super().__init__(table, seat)
        self._room_id = reserved["roomId"]
        self._reserved: dict[str, Any] | None = reserved
        self._port = port

    async def connect(self) -> None:
        """A reservation serves once, so a reconnect asks for a new one."""
        reserved, self._reserved = self._reserved, None
        if reserved is None:
            with closing(Http(self._port)) as http:
                reserved = await _join(http, self._room_id, self.seat)
        path = "/{processId}/{roomId}?sessionId={sessionId}".format_map(reserved)
        await self.open(self._port, path)

    def send(self, move: Move, version: int) -> None:
        self.socket.send(MOVE + orjson.dumps({"version": version, **move}), BINARY)

    def receive(self, message: bytes) -> None:
        if message.startswith(UPDATE):
            self.table.see(self.seat, orjson.loads(message.removeprefix(UPDATE))["view"])
        elif message.startswith(JOIN_ROOM):
            self.socket.send(JOIN_ROOM, BINARY)
        elif message.startswith(ERROR):
            self.table.fail(f"Colyseus refused: {message!r}")


class Colyseus(Server):
    async def seat(self, table: Table, http: Http) -> None:
        host = await http.json("/matchmake/create/petrangola", {"lives": table.lives, "seat": 0})
        guest = await _join(http, host["roomId"], seat=1)
        for seat, reserved in enumerate((host, guest)):
            await ColyseusClient(table, seat, reserved, self.port).connect()


async def _join(http: Http, room_id: str, seat: int) -> dict[str, Any]:
    return await http.json(f"/matchmake/joinById/{room_id}", {"seat": seat})
