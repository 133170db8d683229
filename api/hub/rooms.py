"""The rooms that this node has in memory."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Iterator

from api.hub.clock import Clock
from api.hub.history import HistoryReader
from api.hub.room import Room, RoomContext, ignore
from api.problems import NoSuchRoom, Problem
from persistence.database import DatabaseUnavailable
from persistence.journal import Journal
from persistence.records import Entry, History

log = logging.getLogger("bussa")

ROOM_ID = re.compile(r"[a-z2-7]{24}")
_IDLE_ROUNDS = 2  # of `evict_idle`; together they outlast any request that holds a room


class Rooms:
    def __init__(
        self,
        journal: Journal,
        clock: Clock,
        on_change: Callable[[Room], None] = ignore,
        on_revision: Callable[[Room], None] = ignore,
    ) -> None:
        history = HistoryReader(journal)
        self._context = RoomContext(
            journal, history, clock, on_change, on_revision, self.refresh_later
        )
        self._by_id: dict[str, Room] = {}
        self._stale: set[Room] = set()
        self._behind: set[Room] = set()
        self._some_are_behind = asyncio.Event()

    def __len__(self) -> int:
        return len(self._by_id)

    def __iter__(self) -> Iterator[Room]:
        return iter(self._by_id.values())

    def in_memory(self, room_id: str) -> Room | None:
        return self._by_id.get(room_id)

    def watched(self) -> Iterator[Room]:
        return (room for room in self._by_id.values() if room.is_watched())

    async def get(self, room_id: str) -> Room:
        """The room as this node last saw it, which may be behind the database."""
        room = self._by_id.get(room_id) or await self._load(room_id)
        room.idle_rounds = 0
        return room

    async def create(self, first: Entry) -> None:
        await self._context.journal.append(first)
        room = Room(first.setup, self._context)
        room.state.advance(first.change, first.match, first.seats)
        self._keep(room)

    def refresh_later(self, room: Room) -> None:
        """The database may soon hold a change that the room has not seen, or is out of reach."""
        self._stale.add(room)

    async def refresh_stale(self) -> None:
        while self._stale:
            self.refresh_soon(self._stale.pop())

    def refresh_soon(self, room: Room) -> None:
        self._behind.add(room)
        self._some_are_behind.set()

    async def keep_fresh(self) -> None:
        """One task for all rooms. Those that fall behind during one read share the next."""
        read = self._context.journal.read
        while await self._some_are_behind.wait():
            versions = {room: room.state.match.version for room in self._behind}
            self._behind.clear()
            self._some_are_behind.clear()
            reads = {room: read(room.setup.match_id, versions[room]) for room in versions}
            try:
                for room, version in versions.items():
                    await self._refresh(room, version, reads[room])
            finally:
                for unwanted in reads.values():
                    unwanted.cancel()

    async def evict_idle(self) -> None:
        for room_id, room in list(self._by_id.items()):
            room.idle_rounds = 0 if room.is_watched() else room.idle_rounds + 1
            if room.idle_rounds > _IDLE_ROUNDS:
                del self._by_id[room_id]

    async def _refresh(self, room: Room, version: int, read: Awaitable[History]) -> None:
        try:
            page = await self._context.history.checked(room.setup.match_id, read)
            if room.is_busy():  # the other rooms must not wait for it
                self.refresh_later(room)
            else:
                await room.catch_up_with(page, after=version)
        except Problem:
            pass  # whoever next asks for the room is told
        except DatabaseUnavailable:
            self.refresh_later(room)
        except Exception:  # it must not keep the others behind
            log.exception("a room could not catch up", extra={"match": room.setup.match_id})

    async def _load(self, room_id: str) -> Room:
        setup = await self._context.journal.find(room_id) if ROOM_ID.fullmatch(room_id) else None
        if setup is None:
            raise NoSuchRoom
        room = Room(setup, self._context)
        await room.load()
        return self._keep(room)

    def _keep(self, room: Room) -> Room:
        kept = self._by_id.setdefault(room.setup.room_id, room)  # two may have loaded it at once
        self._context.on_change(kept)
        return kept
