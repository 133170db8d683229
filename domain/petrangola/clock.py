"""The turn clock's rules. Times are passed in, as seconds."""

from collections.abc import Sequence

from domain.petrangola.match import Match
from domain.petrangola.rules import LONGEST_LIVE_TURN


def on_the_clock(match: Match, people: Sequence[int]) -> list[int]:
    """`people` are the seats without a bot. The clock starts with the first deal."""
    if not match.rules.turn_seconds or match.hand.number == 0:
        return []
    return [seat for seat in people if match.awaits(seat)]


def next_deadline(
    match: Match, people: Sequence[int], deadline: float | None, now: float
) -> float | None:
    """The deadline after the change that made `match`. One `ready` buys the other no time."""
    allowed = match.rules.turn_seconds
    if not allowed or not on_the_clock(match, people):
        return None
    one_is_ready = match.phase == "ready" and any(player.ready for player in match.players)
    return deadline if one_is_ready else now + allowed


def deadline_after_outage(match: Match, deadline: float, resumed_at: float) -> float:
    """A turn that an outage cut into starts again in full. A slow one gets ten minutes."""
    return max(deadline, resumed_at + min(match.rules.turn_seconds or 0, LONGEST_LIVE_TURN))
