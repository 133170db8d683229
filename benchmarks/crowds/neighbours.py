"""What one client's heavy requests, within its limits, do to the other tables' moves."""

import asyncio
import statistics
from contextlib import closing

from benchmarks.load.bussa import Bussa
from benchmarks.load.heat import Heat
from benchmarks.wire.http import Http

_A_SECOND = 10  # the limit on such requests
HEAVY: dict[str, tuple[str, object]] = {
    "decks of 120 KB": ("/dinosauri/simulate", b"Rossa\nVerde\n" * 10_000),
    "QR codes of 500 emoji": ("/qr", {"text": "\N{PLAYING CARD ACE OF SPADES}" * 500}),
}


async def delay_ratio(server: Bussa, path: str, body: object, rounds: int) -> float:
    """The mean delay of a move with such a neighbour against without, as a median over rounds."""
    ratios = []
    for _ in range(rounds):
        alone = statistics.mean(await delays(server))
        neighbour = asyncio.create_task(_keep_asking(server, path, body))
        try:
            ratios.append(statistics.mean(await delays(server)) / alone)
        finally:
            neighbour.cancel()
        await server.come_to_rest(seconds=10)
    return statistics.median(ratios)


async def delays(server: Bussa) -> list[float]:
    async with server.tables(10) as tables:
        return await Heat(tables, seconds=3).paced(100)


async def _keep_asking(server: Bussa, path: str, body: object) -> None:
    with closing(Http(server.port)) as http:
        while True:
            reply, _ = await asyncio.gather(http.request(path, body), asyncio.sleep(1 / _A_SECOND))
            if reply.status != 200:
                raise RuntimeError(f"{path} gave {reply.status}")
