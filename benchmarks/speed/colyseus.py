"""Colyseus: a seat reserved over HTTP, then its binary messages."""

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
        guest = await http.json(f"/matchmake/joinById/{host['roomId']}", {"seat": 1})
        for seat, reserved in enumerate((host, guest)):
            path = "/{processId}/{roomId}?sessionId={sessionId}".format_map(reserved)
            await ColyseusClient(table, seat).socket.open(self.port, path)
