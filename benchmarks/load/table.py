"""One match, with a socket for each player."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from benchmarks.load.script import Move, Step, View, awaited_seat, move_for
from benchmarks.wire.websocket import WebSocket


class Client(ABC):
    """A player's socket. Each server has a subclass that speaks its protocol."""

    def __init__(self, table: "Table", seat: int) -> None:
        self.table = table
        self.seat = seat
        table.clients[seat] = self

    async def open(self, port: int, path: str) -> None:
        self.socket = WebSocket(self.receive, lambda: self.table.fail("the server closed a socket"))
        await self.socket.open(port, path)

    @abstractmethod
    async def connect(self) -> None:
        """Opens a new socket, and asks for the view."""

    @abstractmethod
    def send(self, move: Move, version: int) -> None: ...

    @abstractmethod
    def receive(self, message: bytes) -> None:
        """Passes each view on to `Table.see`, and each refusal to `Table.fail`."""


class Table:
    """A move is done, and the next may follow, once both players have been pushed its version."""

    def __init__(self, steps: Iterator[Step], lives: int) -> None:
        self.lives = lives
        self.clients: dict[int, Client] = {}
        self.views: dict[int, View] = {}
        self.seated = asyncio.Event()
        self.failure: str | None = None
        self.on_done: Callable[[Table], None] = lambda _: None
        self.delay = 0.0  # from the last move's sending to the opponent's push
        self._steps = steps
        self._mover = self._version = self._waiting_for = 0
        self._sent_at = 0.0

    def move(self) -> bool:
        """Sends the next move, unless the match or its script is over."""
        if self.views[0]["phase"] == "finished" or (step := next(self._steps, None)) is None:
            return False
        self._mover = awaited_seat(self.views[0])
        view = self.views[self._mover]
        self._version, self._waiting_for = view["version"] + 1, 2
        self._sent_at = time.perf_counter()
        self.clients[self._mover].send(move_for(step, view), view["version"])
        return True

    def see(self, seat: int, view: View) -> None:
        self.views[seat] = view
        if not self._waiting_for:
            if len(self.views) == 2:
                self.seated.set()
            return
        if view["version"] != self._version:
            self.fail(f"version {view['version']} came in place of {self._version}")
            return
        if seat != self._mover:
            self.delay = time.perf_counter() - self._sent_at
        self._waiting_for -= 1
        if not self._waiting_for:
            self.on_done(self)

    def fail(self, why: str) -> None:
        self.failure = self.failure or why
        self.seated.set()
        self.on_done(self)

    async def reconnect(self, seat: int) -> None:
        self.clients[seat].socket.close()
        self.seated.clear()
        await self.clients[seat].connect()
        await self.seated.wait()

    def leave(self) -> None:
        for client in self.clients.values():
            client.socket.close()
