"""A move, a reconnect and the lobby, beside few stored matches and beside many."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, closing
from functools import partial
from itertools import islice
from random import Random

import orjson

from benchmarks.growth.archive import PLAYED, abandon, fill
from benchmarks.growth.comparison import Comparison, compare, microseconds_each, move_cost
from benchmarks.load.bussa import Bussa
from benchmarks.load.heat import PATIENCE
from benchmarks.load.server import Spent
from benchmarks.markdown import progress
from benchmarks.wire.http import Http
from benchmarks.wire.websocket import WebSocket

FEW = 100
MOST_ROUNDS = 15  # each round reconnects to rooms of its own, and the few have only so many
HOSTS, LOOKS, TABLES = 20, 100, 10


async def compare_archives(small: Bussa, large: Bussa, many: int, rounds: int) -> list[Comparison]:
    cases = []
    for server, count in ((small, FEW), (large, many)):
        rooms = await fill(server, count)
        Random(0).shuffle(rooms)
        progress(f"{count:,} matches stored, in {await server.stored_versions():,} versions")
        cases.append((f"{count:,} stored matches", server, iter(rooms)))
    visits = (FEW - PLAYED) // (rounds + 1)
    reconnects = [(name, partial(_reconnect, node, rooms, visits)) for name, node, rooms in cases]
    lobbies = [(name, partial(_lobby, node)) for name, node, _ in cases]
    moves = [(name, partial(_move, node)) for name, node, _ in cases]
    comparisons = [await compare("a reconnect", reconnects, rounds)]
    async with _hosts_waiting(small), _hosts_waiting(large):
        lobby = f"the lobby, with {HOSTS} rooms"
        comparisons.append(await compare(lobby, lobbies, rounds))
        await abandon(large.database, many // 2)
        lobbies = [("none abandoned", lobbies[0][1]), (f"{many // 2:,} abandoned", lobbies[1][1])]
        comparisons.append(await compare(lobby, lobbies, rounds))
    return [await compare("a move", moves, rounds), *comparisons]


async def _move(server: Bussa) -> float:
    async with server.tables(TABLES) as tables:
        return await move_cost(server, tables)


async def _reconnect(server: Bussa, rooms: Iterator[str], visits: int) -> float:
    """Each room is one that the node has to fetch from the database, as after a restart."""
    with server.charging(spent := Spent()):
        for room_id in islice(rooms, visits):
            (await _greet(server, room_id, {"after": 2})).close()
        await server.come_to_rest()
    return microseconds_each(spent, visits)


async def _lobby(server: Bussa) -> float:
    with closing(Http(server.port)) as http, server.charging(spent := Spent()):
        for _ in range(LOOKS):
            if (listed := len((await http.json("/lobby"))["rooms"])) != HOSTS:
                raise RuntimeError(f"the lobby lists {listed} rooms of {HOSTS}")
    return microseconds_each(spent, LOOKS)


@asynccontextmanager
async def _hosts_waiting(server: Bussa) -> AsyncIterator[None]:
    with closing(Http(server.port)) as http, ExitStack() as sockets:
        for _ in range(HOSTS):
            host = await http.json("/rooms", {"name": "Ada", "public": True})
            sockets.callback(
                (await _greet(server, host["room_id"], {"token": host["token"]})).close
            )
        await server.come_to_rest()
        yield


async def _greet(server: Bussa, room_id: str, hello: dict[str, object]) -> WebSocket:
    inbox: asyncio.Queue[bytes] = asyncio.Queue()
    socket = WebSocket(inbox.put_nowait, lambda: None)
    await socket.open(server.port, f"/rooms/{room_id}/ws")
    socket.send(orjson.dumps({"type": "hello", **hello}))
    answer = orjson.loads(await asyncio.wait_for(inbox.get(), PATIENCE))
    if answer["type"] != "update":
        raise RuntimeError(f"hello was answered with {answer}")
    return socket
