"""Plays for the bots. A bot gets its seat's view and events, and moves as a person does.

Every node that holds the room may try; each move names its version, so one of them counts.
"""

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from functools import partial

from api.hub.intents import Play
from api.hub.room import Room
from api.hub.state import BOT_SEAT
from api.problems import DamagedMatch, IllegalMove, NoSuchRoom, StaleVersion, Unavailable
from api.tasks import Tasks
from api.workers import Pool
from bots.levels import choose
from domain.petrangola.moves import Ready
from domain.petrangola.view import view_of
from persistence.database import DatabaseUnavailable

log = logging.getLogger("bussa")

_RETRY_SECONDS = 1


class Bots:
    def __init__(self, pool: Pool, delay: float, tasks: Tasks) -> None:
        self._pool = pool
        self._delay = delay
        self._tasks = tasks
        self._playing: set[Room] = set()

    def prompt(self, room: Room) -> None:
        if room.setup.bot and room.state.match.awaits(BOT_SEAT) and room not in self._playing:
            self._playing.add(room)
            self._tasks.start(partial(self._play_on, room, room.setup.bot))

    async def _play_on(self, room: Room, level: str) -> None:
        try:
            while room.state.match.awaits(BOT_SEAT):
                try:
                    await self._move(room, level)
                except (NoSuchRoom, DamagedMatch):
                    return
                except (DatabaseUnavailable, Unavailable):
                    await asyncio.sleep(_RETRY_SECONDS)
                except Exception:
                    log.exception("a bot could not move", extra={"match": room.setup.match_id})
                    await asyncio.sleep(10 * _RETRY_SECONDS)
        finally:
            self._playing.discard(room)

    async def _move(self, room: Room, level: str) -> None:
        match = room.state.match
        view = view_of(match, BOT_SEAT)
        if match.phase == "ready":
            # No entropy: the server would be steering its own deal.
            with suppress(StaleVersion, IllegalMove):  # another node's bot said it first
                await room.change(Play(BOT_SEAT, Ready(), commitment=view["commitment"]))
            return
        not_before = time.monotonic() + self._delay
        events = await room.hand_seen_by(BOT_SEAT, match)
        move = await self._pool.run(choose, level, view, events, secrets.randbits(63))
        await asyncio.sleep(not_before - time.monotonic())
        with suppress(StaleVersion):
            await room.change(Play(BOT_SEAT, move, version=match.version))
