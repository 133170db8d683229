"""boardgame.io: its lobby API, then Socket.IO events over a WebSocket."""

import orjson

from benchmarks.load.script import Move
from benchmarks.load.server import Server
from benchmarks.load.table import Client, Table
from benchmarks.wire.http import Http

OPENED, PING, PONG = b"0", b"2", b"3"
CONNECT, EVENT = b"40/petrangola,", b"42/petrangola,"


class BoardgameClient(Client):
    def __init__(self, table: Table, seat: int, match_id: str, credentials: str, port: int) -> None:
        super().__init__(table, seat)
        self._match_id = match_id
        self._credentials = credentials
        self._port = port

    async def connect(self) -> None:
        await self.open(self._port, "/socket.io/?EIO=4&transport=websocket")

    def send(self, move: Move, version: int) -> None:
        player = str(self.seat)
        call = {
            "type": "play",
            "args": [move],
            "playerID": player,
            "credentials": self._credentials,
        }
        self._emit(
            "update", {"type": "MAKE_MOVE", "payload": call}, version, self._match_id, player
        )

    def receive(self, message: bytes) -> None:
        if message.startswith(EVENT):
            name, _, content, *_ = orjson.loads(message.removeprefix(EVENT))
            if name == "update":
                self.table.see(self.seat, content["G"]["view"])
            elif name == "sync":
                self.table.see(self.seat, content["state"]["G"]["view"])
        elif message == PING:
            self.socket.send(PONG)
        elif message.startswith(OPENED):
            self.socket.send(CONNECT)
        elif message.startswith(CONNECT):
            self._emit("sync", self._match_id, str(self.seat), self._credentials, 2)

    def _emit(self, *event: object) -> None:
        self.socket.send(EVENT + orjson.dumps(event))


class Boardgame(Server):
    async def seat(self, table: Table, http: Http) -> None:
        setup = {"numPlayers": 2, "setupData": {"lives": table.lives}, "unlisted": True}
        match_id = (await http.json("/games/petrangola/create", setup))["matchID"]
        clients = []
        for seat, name in enumerate(("Ada", "Bo")):
            player = {"playerID": str(seat), "playerName": name}
            joined = await http.json(f"/games/petrangola/{match_id}/join", player)
            clients.append(
                BoardgameClient(table, seat, match_id, joined["playerCredentials"], self.port)
            )
        # Only now: a socket's arrival rewrites the match's metadata, and could undo a join.
        for client in clients:
            await client.connect()

    async def stored_versions(self) -> int | None:
        if self.database is None:
            return None
        return await self.database.number("""SELECT sum((state->>'_stateID')::int) FROM "Games" """)
