"""Between the hands of a slow match, says ready for whoever is not at the table."""

import asyncio
from functools import partial

from sqlalchemy import Connection

from api.hub.hub import Hub
from api.hub.intents import ReadyInAbsence
from api.problems import DamagedMatch
from domain.petrangola.match import SEATS
from persistence import matches, presence

_LAST_MOVERS_SECONDS = 5  # they were just here, and a program with no socket shows no other sign


class Readier:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._absent: set[tuple[str, int]] = set()

    async def look(self) -> None:
        """It takes two looks in a row to be absent, so reloading the page costs nothing."""
        is_known = self._hub.knows_who_is_present()
        absent = await self._hub.database.read(_absent_seats) if is_known else set()
        still_absent, self._absent = absent & self._absent, absent
        await asyncio.gather(*(self._ready(room_id, seat) for room_id, seat in still_absent))

    async def _ready(self, room_id: str, seat: int) -> None:
        try:
            room = await self._hub.rooms.get(room_id)
            await room.catch_up()
            last = room.state.recent_changes[-1]
            is_recent = abs(self._hub.clock.now() - last.made_at) < _LAST_MOVERS_SECONDS
            if room.state.match.awaits(seat) and not (is_recent and last.seat == seat):
                await room.change(ReadyInAbsence(seat, room.state.match.hand.number))
        except DamagedMatch:
            await self._hub.database.write(partial(matches.stop_clock, room_id=room_id))


def _absent_seats(connection: Connection) -> set[tuple[str, int]]:
    waiting = matches.between_hands(connection)
    present = presence.on_all_nodes(connection, list(waiting)) if waiting else {}
    return {(waiting[each], seat) for each in waiting for seat in SEATS if not present[each][seat]}
