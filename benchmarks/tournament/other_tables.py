"""The delay of other tables' moves while the largest field is paired, and while it is not."""

import asyncio
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from benchmarks.load.bussa import Bussa
from benchmarks.load.heat import Heat
from benchmarks.load.table import Table
from benchmarks.tournament.asking import Asker, Json
from domain.club.pairing import MOST_PLAYERS

TABLES, MOVES_A_SECOND, SECONDS = 30, 100, 2
MOST_HEATS = 8  # the tables' scripts last for no more


class Delays(NamedTuple):
    """Of each move, in seconds, beside one round's pairing and for as long again after it."""

    pairing: list[float]
    quiet: list[float]


async def delays_by_round(server: Bussa, rounds: int, random: Random) -> list[Delays]:
    """Of each round but the first, which has no scores to pair by."""
    organiser = Asker(server.ports, random)
    await organiser.sign_up("Organiser")
    made = await organiser.ask("/tournaments", {"name": "Open", "rounds": rounds})
    path = f"/tournaments/{made['tournament_id']}"
    for number in range(MOST_PLAYERS):
        player = Asker(server.ports, random)
        await player.sign_up(f"Player {number}")
        await player.ask(f"{path}/join", {})
    await organiser.ask(f"{path}/start", {})

    async def settle(table: Json) -> None:
        result = {"room_id": table["room_id"], "winner": random.choice(table["players"])}
        await organiser.ask(f"{path}/settle", result)

    measured = []
    for number in range(2, rounds + 1):
        last, *others = (await organiser.ask(f"{path}/tables"))["tables"]
        for table in others:
            await settle(table)
        async with server.tables(TABLES) as tables:
            settling = asyncio.create_task(settle(last))
            pairing = await _heats_until(server, number, tables)
            await settling
            await server.come_to_rest()
            quiet = [await Heat(tables, SECONDS).paced(MOVES_A_SECOND) for _ in pairing]
        measured.append(Delays(_joined(pairing), _joined(quiet)))
    return measured


async def _heats_until(
    server: Bussa, round_number: int, tables: Sequence[Table]
) -> list[list[float]]:
    heats = []
    for _ in range(MOST_HEATS // 2):
        heats.append(await Heat(tables, SECONDS).paced(MOVES_A_SECOND))
        if await server.database.number("SELECT round FROM tournaments") == round_number:
            return heats
    raise RuntimeError(f"round {round_number} was not paired in {len(heats) * SECONDS} s")


def _joined(heats: list[list[float]]) -> list[float]:
    return [delay for heat in heats for delay in heat]
