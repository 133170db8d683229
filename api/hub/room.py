"""A room: one change at a time, committed first and pushed after."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from api.hub.clock import Clock
from api.hub.intents import Intent
from api.hub.state import RoomState
from api.hub.subscriber import Subscriber, to_frame
from api.problems import NoSuchRoom, Problem
from domain.petrangola.evolve import advanced
from domain.petrangola.match import Match
from domain.petrangola.view import SeenEvent, Viewer, events_seen_by
from persistence.database import DatabaseRejected, DatabaseUnavailable
from persistence.journal import Journal
from persistence.records import Change, History, RoomSetup


@dataclass(frozen=True)
class RoomContext:
    journal: Journal
    clock: Clock
    on_change: Callable[["Room"], None]
    refresh_later: Callable[["Room"], None]


class Room:
    def __init__(self, setup: RoomSetup, context: RoomContext) -> None:
        self.setup = setup
        self.state = RoomState(setup, context.clock)
        self.subscribers: list[Subscriber] = []
        self.idle_rounds = 0
        self.host_has_connected = False
        self._context = context
        self._lock = asyncio.Lock()

    async def change(self, intent: Intent, sender: Subscriber | None = None) -> Change | None:
        """The way of every move, join and timeout. None means that there was nothing to do."""
        journal = self._context.journal
        outages = journal.outages
        async with self._lock:
            if journal.outages != outages:  # or each in the queue would wait out its own timeout
                raise DatabaseUnavailable("it did not answer the request ahead of this one")
            while True:
                try:
                    if entry := intent.decide(self.state):
                        await journal.append(entry)
                        self.state.advance(entry.change, entry.match, entry.seats)
                        self._push(entry.change, sender)
                        self._context.on_change(self)
                        return entry.change
                    if not await self._read_and_apply():
                        return None
                except (Problem, DatabaseRejected):
                    # Another node may have moved first. If so, decide again on the new state.
                    if not await self._read_and_apply():
                        raise
                except (DatabaseUnavailable, asyncio.CancelledError):
                    self._context.refresh_later(self)  # the change may have been stored
                    raise

    async def catch_up(self) -> None:
        """After this the state is at least as new as the database was on the call."""
        history = await self._read(self.state.match.version)
        if history.latest_version > self.state.match.version:
            async with self._lock:
                await self._apply(history)

    async def subscribe(self, subscriber: Subscriber, after: int | None) -> None:
        """The first update and the subscription are one step, so no change falls between."""
        async with self._lock:
            await self._read_and_apply()
            missed = [] if after is None else await self.changes(after, self.state.match.version)
            subscriber.push(self.update_for(subscriber.seat, events_for(subscriber.seat, missed)))
            self.subscribers.append(subscriber)
            self.host_has_connected |= subscriber.seat == 0

    def is_watched(self) -> bool:
        """A socket counts from before its first read, or a move during that read would be lost."""
        return bool(self.subscribers) or self._lock.locked()

    async def changes(self, after: int, last: int) -> list[Change]:
        changes: list[Change] = []
        while after + len(changes) < last:
            changes += (await self._read(after + len(changes) + 1)).changes
        return changes[: max(last - after, 0)]

    async def hand_seen_by(self, seat: int, match: Match) -> list[SeenEvent]:
        """The events that led to `match`, from the deal on."""
        return events_for(seat, await self.changes(match.version_of_the_deal() - 1, match.version))

    def update_for(self, viewer: Viewer, events: list[SeenEvent], ack: str | None = None) -> str:
        update = {"type": "update", "events": events, "view": self.state.view(viewer)}
        if ack is not None:
            update["ack"] = ack
        return to_frame(update)

    def broadcast(self, frame: str) -> None:
        for subscriber in self.subscribers:
            subscriber.push(frame)

    async def _read(self, first_version: int) -> History:
        """Callers ask for a version that is known to exist, so none means no room."""
        history = await self._context.journal.read(self.setup.match_id, max(first_version, 1))
        if not history.changes:
            raise NoSuchRoom
        return history

    async def _read_and_apply(self) -> bool:
        return await self._apply(await self._read(self.state.match.version))

    async def _apply(self, history: History) -> bool:
        """Applies this page and those after it. Says whether any change was new."""
        before = self.state.match.version
        while True:
            for change in history.changes:
                if change.version > self.state.match.version:
                    match = advanced(self.state.match, change.events)
                    self.state.advance(change, match, history.seats)
                    self._push(change)
            if self.state.match.version >= history.latest_version:
                break
            history = await self._read(self.state.match.version)
        if is_new := self.state.match.version > before:
            self._context.on_change(self)
        return is_new

    def _push(self, change: Change, sender: Subscriber | None = None) -> None:
        frames: dict[tuple[Viewer, str | None], str] = {}  # spectators all share one
        for subscriber in self.subscribers:
            seat, ack = key = subscriber.seat, change.move_id if subscriber is sender else None
            if key not in frames:
                events = events_seen_by(seat, change.events, change.version)
                frames[key] = self.update_for(seat, events, ack)
            subscriber.push(frames[key])


def events_for(viewer: Viewer, changes: Iterable[Change]) -> list[SeenEvent]:
    events: list[SeenEvent] = []
    for change in changes:
        events += events_seen_by(viewer, change.events, change.version)
    return events
