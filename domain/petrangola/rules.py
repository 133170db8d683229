"""The house rules, and the numbers that no house may change."""

from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval

from domain.doc import Doc

KnockRule = Literal["last_turn", "at_once"]

MOST_TURNS = 100  # in one hand
MISSES_FORGIVEN = 2  # in a row; the next one resigns
LONGEST_LIVE_TURN = 600  # seconds; with a longer one the match is slow
LONGEST_TURN = 3 * 24 * 3600


class Rules(NamedTuple):
    """Storage, requests, views, OpenAPI and matchmaking all follow from these fields.

    A new field goes last. Older matches take its default, so that must be the game as it was.
    """

    lives: Annotated[int, Interval(ge=1, le=9), Doc("Each player's, at the start.")] = 3
    knock: Annotated[KnockRule, Doc("Whether a knock leaves the other a last turn.")] = "last_turn"
    dealer_looks: Annotated[bool, Doc("The dealer sees their cards before choosing.")] = False
    turn_seconds: Annotated[int | None, Interval(ge=2, le=LONGEST_TURN), Doc("The turn clock.")] = (
        None
    )

    def is_slow(self) -> bool:
        """Whether the players are expected to come and go between turns."""
        return (self.turn_seconds or 0) > LONGEST_LIVE_TURN

    def may_be_rated(self) -> bool:
        return self._replace(turn_seconds=None) == Rules()
