"""One match, from making its room to its last life, with two players and a spectator."""

import asyncio
from contextlib import closing, suppress
from random import Random
from typing import Any

import orjson

from benchmarks.faults.client import Client, GaveUp
from benchmarks.faults.history import History, Witness
from benchmarks.faults.rest_client import RestClient
from benchmarks.faults.socket_client import SocketClient
from benchmarks.faults.stage import Grapevine, Stage
from benchmarks.wire.http import Http
from domain.petrangola.rules import Rules

PATIENCE = 45  # seconds that a match may stand still, or a client stay behind
ON_REST = 0.2


async def play_match(stage: Stage, random: Random) -> History:
    rules = Rules(
        lives=random.randint(1, 5),
        knock="at_once" if random.random() < 0.25 else "last_turn",
        dealer_looks=random.random() < 0.25,
        # Far longer than any wait, so a move made by the clock is a fault, and is found as one.
        turn_seconds=600 if random.random() < 0.25 else None,
    )
    host = await _insist(stage, random, "/rooms", {"name": "Ada", "rules": rules._asdict()})
    history = History(host["room_id"], rules, [Witness(0, host["token"]), Witness(None, None)])
    try:
        joining = {"name": "Bo", "key": random.randbytes(16).hex()}
        guest = await _insist(stage, random, f"/rooms/{history.room_id}/join", joining)
        history.witnesses.insert(1, Witness(1, guest["token"]))
        await _play_out(stage, random, history)
    except* GaveUp as failures:
        history.gave_up = str(failures.exceptions[0])
    return history


async def _play_out(stage: Stage, random: Random, history: History) -> None:
    grapevine = Grapevine(newest=2)  # the join has been acknowledged
    playing: dict[asyncio.Task[None], Client] = {}
    async with asyncio.TaskGroup() as group:
        for witness in history.witnesses:
            kind = RestClient if random.random() < ON_REST else SocketClient
            client = kind(stage, history.room_id, grapevine, witness, Random(random.random()))
            playing[group.create_task(client.play())] = client
        while unfinished := (await asyncio.wait(playing, timeout=1))[1]:
            for task in unfinished:
                _check_progress(playing[task])


def _check_progress(client: Client) -> None:
    if client.grapevine.waited(client.after) > PATIENCE:
        raise GaveUp(
            f"{client.witness} ({type(client).__name__}) waited {PATIENCE} s at version "
            f"{client.after} of {client.grapevine.newest}, with {client.pending}"
        )


async def _insist(stage: Stage, random: Random, path: str, body: object) -> dict[str, Any]:
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(OSError), closing(Http(random.choice(stage.ports))) as http:
                    status, reply = await http.request(path, body)
                    if status < 300:
                        return dict(orjson.loads(reply))
                    if status != 503:
                        raise GaveUp(f"{path} gave {status} {reply!r}")
                await asyncio.sleep(0.1)
    raise GaveUp(f"{path} had no answer in {PATIENCE} s")
