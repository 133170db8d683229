"""The values that go into the database and come out of it."""

from typing import NamedTuple

from domain.petrangola.events import Events
from domain.petrangola.match import Match
from domain.petrangola.rules import Rules


class RoomSetup(NamedTuple):
    """What is fixed when a room is made."""

    match_id: int
    room_id: str
    rules: Rules
    bot: str | None = None
    public: bool = False
    rematch_of: int | None = None
    offered_by: int | None = None
    reserved_for: str | None = None  # who alone may take seat 1, such as a token's hash


class Seat(NamedTuple):
    token_hash: str | None  # a bot has none
    earlier_wins: int = 0  # in the matches that this is a rematch of


class Change(NamedTuple):
    """One version of a match."""

    version: int
    seat: int
    move_id: str | None
    made_at: float
    clock_due_at: float | None
    events: Events


class Entry(NamedTuple):
    """A change on its way into the journal, with the state that it leads to."""

    setup: RoomSetup
    change: Change
    match: Match
    seats: tuple[Seat, ...]


class History(NamedTuple):
    """A page of a match's changes."""

    changes: list[Change]
    latest_version: int
    seats: tuple[Seat, ...]  # read only with the first version, since they never change later
