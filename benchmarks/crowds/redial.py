"""The server is killed and started again, and every socket redials as the page does."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from random import Random
from typing import Any

import orjson

from benchmarks.wire.http import Http
from benchmarks.wire.websocket import WebSocket
from testbed.node import Node

PATIENCE = 120  # seconds for all to be back
_ANSWER_SECONDS, _LONGEST_PAUSE = 14, 4


class Redial:
    def __init__(self, node: Node, port: int) -> None:
        """`port` is the node's own, or a proxy's."""
        self.failed_tries = 0  # once the server was up
        self._node = node
        self._port = port
        self._sockets: list[WebSocket] = []

    async def seconds_until_all_are_back(self, players: int) -> float | None:
        """From the server's first answer, with no room in its memory. None if past `PATIENCE`."""
        matches = iter(range(players // 2))
        seated = await asyncio.gather(*(self._seat_some(matches) for _ in range(25)))
        self._node.kill()
        await asyncio.to_thread(self._node.start)
        began = time.perf_counter()
        try:
            async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as group:
                for seat in (seat for some in seated for seat in some):
                    group.create_task(self._dial_until_greeted(seat))
            return time.perf_counter() - began
        except TimeoutError:
            return None
        finally:
            for socket in self._sockets:
                socket.drop()

    async def _seat_some(self, matches: Iterator[int]) -> list[dict[str, Any]]:
        seats = []
        with closing(Http(self._node.port)) as http:
            for _ in matches:
                host = await http.json("/rooms", {"name": "Ada"})
                seats += [host, await http.json(f"/rooms/{host['room_id']}/join", {"name": "Bo"})]
        return seats

    async def _dial_until_greeted(self, seat: dict[str, Any]) -> None:
        random = Random(seat["token"])
        await asyncio.sleep(random.uniform(0, _LONGEST_PAUSE))
        while not await self._is_greeted(seat):
            self.failed_tries += 1
            await asyncio.sleep(_LONGEST_PAUSE * random.uniform(0.5, 1))

    async def _is_greeted(self, seat: dict[str, Any]) -> bool:
        inbox: asyncio.Queue[bytes] = asyncio.Queue()
        socket = WebSocket(inbox.put_nowait, lambda: inbox.put_nowait(b"{}"))
        with suppress(OSError):
            async with asyncio.timeout(_ANSWER_SECONDS):
                await socket.open(self._port, f"/rooms/{seat['room_id']}/ws")
                socket.send(orjson.dumps({"type": "hello", "token": seat["token"], "after": 2}))
                if orjson.loads(await inbox.get()).get("type") == "update":
                    self._sockets.append(socket)
                    return True
        socket.drop()
        return False
