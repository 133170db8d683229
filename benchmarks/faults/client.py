"""A player or spectator on a bad connection, who writes down all that they send and hear."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress
from random import Random
from typing import Any

import orjson

from benchmarks.faults.history import Heard, Sent, Witness
from benchmarks.faults.stage import Grapevine, Stage
from benchmarks.load.script import Move, View

# Chances: of hanging up after an update, before a move's reply, and of repeating an old move.
DROP, DROP_MID_MOVE, ECHO = 0.03, 0.04, 0.02
WEIGHTS = {"ready": 1, "keep": 3, "take": 1, "swap": 4, "knock": 1, "resign": 0.01}


class GaveUp(Exception):
    """The server did something that no fault excuses."""


class Client(ABC):
    def __init__(
        self, stage: Stage, room_id: str, grapevine: Grapevine, witness: Witness, random: Random
    ) -> None:
        self.stage = stage
        self.path = f"/rooms/{room_id}"
        self.grapevine = grapevine
        self.witness = witness
        self.random = random
        self.view: View = {"version": 0, "phase": None, "actions": []}
        self.after = 0  # the last version in this client's log of events
        self.pending: Sent | None = None

    @abstractmethod
    async def visit(self, port: int) -> None:
        """Plays on one connection, until it is dropped or the match is over."""

    async def play(self) -> None:
        while not self.done():
            with suppress(OSError):
                await self.visit(self.random.choice(self.stage.ports))
                continue
            await asyncio.sleep(self.random.uniform(0.05, 0.4))

    def done(self) -> bool:
        caught_up = self.after == self.view["version"]
        return self.view["phase"] == "finished" and caught_up and not self.pending

    def hear(self, heard: Heard) -> dict[str, Any]:
        """Raises ConnectionError on the one refusal that a fault excuses."""
        self.witness.heard.append(heard)
        message: dict[str, Any] = orjson.loads(heard.body)
        if message.get("code") == "unavailable":
            self.stage.tally["refusals as `unavailable`"] += 1
            raise ConnectionError
        if "code" in message:
            raise GaveUp(f"{self.witness} got {message} with {self.pending} at {self.view}")
        self.view = message if "phase" in message else message.get("view", self.view)
        if heard.in_stream and message.get("events"):
            if self.after < self.grapevine.newest:
                waited = self.grapevine.waited(self.after)
                self.stage.longest_wait = max(self.stage.longest_wait, waited)
            self.after = message["events"][-1]["version"]
        self.grapevine.spread(max(self.after, self.view["version"]))
        return message

    def confirm(self, reply: dict[str, Any]) -> None:
        if self.pending and self.pending.acknowledged_at is None:
            self.pending.acknowledged_at = reply["view"]["version"]
            self.pending.found_stored = not reply["events"]
            self.stage.tally["moves"] += 1
        self.pending = None

    async def next_move(self) -> Move | None:
        """The move that has had no answer yet, or else a new one if play is waiting for us."""
        if not self.pending and len(self.view["actions"]) > 1:
            if self.stage.mending:
                await asyncio.sleep(self.random.uniform(0, 0.6))
            if self.witness.sent and self.random.random() < ECHO:
                self.pending = self.random.choice(self.witness.sent)
            else:
                self.pending = Sent(self._choose())
                self.witness.sent.append(self.pending)
        if not self.pending:
            return None
        self.pending.times += 1
        return self.pending.move

    def hangs_up(self, chance: float) -> bool:
        dropping = self.random.random() < chance
        self.stage.tally["connections dropped by clients"] += dropping
        return dropping

    def _choose(self) -> Move:
        view, random = self.view, self.random
        # Only on a turn, when the opponent can have no move of their own under way.
        actions = [a for a in view["actions"] if a != "resign" or view["phase"] == "turn"]
        [action] = random.choices(actions, [WEIGHTS[action] for action in actions])
        move: Move = {"id": random.randbytes(8).hex(), "move": action}
        if random.random() < 0.5:  # without a version, only the id stands against a double
            move["version"] = view["version"]
        if action == "ready":
            move["entropy"] = random.randbytes(8).hex()
        if action == "swap":
            count = random.choice((1, 1, 1, 1, 1, 2, 2, 3))
            move["give"] = random.sample(view["players"][view["seat"]]["cards"], count)
            move["take"] = random.sample(view["table"], count)
        return move
