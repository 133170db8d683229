"""The house rules, and the numbers that no house may change."""

from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval

from domain.doc import Doc

KnockRule = Literal["last_turn", "at_once"]

MOST_TURNS = 100  # in one hand
MISSES_FORGIVEN = 2  # in a row; the next one resigns


class Rules(NamedTuple):
    """Storage, requests, views, OpenAPI and matchmaking all follow from these fields.

    A new field goes last. Older matches take its default, so that must be the game as it was.
    """

    lives: Annotated[int, Interval(ge=1, le=9), Doc("Each player's, at the start.")] = 3
    knock: Annotated[KnockRule, Doc("Whether a knock leaves the other a last turn.")] = "last_turn"
    dealer_looks: Annotated[bool, Doc("The dealer sees their cards before choosing.")] = False
    turn_seconds: Annotated[int | None, Interval(ge=2, le=600), Doc("The turn clock.")] = None
