"""What may be asked of a room. Each looks at its state and gives a journal entry, or refuses.

None means that there is nothing to do. A room may ask more than once, as it learns of changes made
on other nodes.
"""

from dataclasses import dataclass
from typing import Protocol

from api import problems
from api.hub.state import RoomState
from domain.petrangola import refusals
from domain.petrangola.claim import claim
from domain.petrangola.clock import on_the_clock
from domain.petrangola.moves import Move
from domain.petrangola.play import call_off, check_current, join, play, time_out
from persistence.records import Entry, Seat


class Intent(Protocol):
    def decide(self, state: RoomState) -> Entry | None: ...


@dataclass(slots=True)
class Play:
    seat: int
    move: Move
    move_id: str | None = None
    version: int | None = None
    commitment: str | None = None

    def decide(self, state: RoomState) -> Entry | None:
        if state.has_accepted(self.seat, self.move_id):
            return None
        try:
            check_current(state.match, self.move, self.version, self.commitment)
            events = play(state.match, self.seat, self.move, state.next_seed)
        except refusals.StaleMove as refusal:
            raise problems.StaleVersion(str(refusal), version=state.match.version) from None
        except refusals.IllegalMove as refusal:
            raise problems.IllegalMove(str(refusal)) from None
        return state.entry_for(self.seat, events, self.move_id)


@dataclass(slots=True)
class Join:
    name: str
    token_hash: str
    earlier_wins: int = 0
    reservation: str | None = None  # must be the room's `reserved_for`, if it has one

    def decide(self, state: RoomState) -> Entry | None:
        if state.seat_with(self.token_hash) is not None:
            return None
        try:
            events = join(state.match, self.name, state.next_seed)
        except refusals.CalledOff:
            raise problems.RoomFull("This table was called off. Make a room of your own.") from None
        except refusals.SeatsTaken:
            raise problems.RoomFull from None
        if state.setup.reserved_for not in (None, self.reservation):
            raise problems.RoomFull("The free seat is reserved for another player. You can watch.")
        seat = Seat(self.token_hash, self.earlier_wins)
        return state.entry_for(len(state.match.players), events, new_seats=(seat,))


@dataclass(slots=True)
class TimeOut:
    all_up_until: float  # every node is known to have been up until then

    def decide(self, state: RoomState) -> Entry | None:
        deadline = state.deadline()
        if deadline is None or deadline > self.all_up_until:
            return None
        seat = on_the_clock(state.match, state.people)[0]
        return state.entry_for(seat, time_out(state.match, seat, state.next_seed))


@dataclass(slots=True)
class CallOff:
    seat: int

    def decide(self, state: RoomState) -> Entry | None:
        if state.match.is_called_off():
            return None
        try:
            return state.entry_for(self.seat, call_off(state.match))
        except refusals.IllegalMove as refusal:
            raise problems.TooLate(str(refusal)) from None


@dataclass(slots=True)
class ClaimWin:
    seat: int
    seconds_allowed: float

    def decide(self, state: RoomState) -> Entry | None:
        if state.setup.bot:
            raise problems.IllegalMove("A bot never leaves. Wait for its move.")
        try:
            events = claim(state.match, self.seat, state.seconds_to_claim(self.seconds_allowed))
        except refusals.TooEarly as refusal:
            raise problems.TooEarly(str(refusal)) from None
        except refusals.IllegalMove as refusal:
            raise problems.IllegalMove(str(refusal)) from None
        return state.entry_for(self.seat, events)
