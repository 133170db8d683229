"""What three cards are worth."""

from functools import cache
from typing import Literal, NamedTuple

from domain.petrangola.cards import Cards, height, points, suit

Kind = Literal["punti", "scala", "tris"]

_ACE_TWO_THREE = (9, 1, 0)
_WITH_THE_ACE_LOW = (1, 0, -1)


class Value(NamedTuple):
    kind: Kind
    points: int


def value_of(cards: Cards) -> Value:
    return _appraise(cards)[0]


def strength(cards: Cards) -> tuple[int, ...]:
    """Orders hands: the greater wins, and equal ones tie."""
    return _appraise(cards)[1]


def is_three_aces(cards: Cards) -> bool:
    return all(card[0] == "A" for card in cards)


@cache
def _appraise(cards: Cards) -> tuple[Value, tuple[int, ...]]:
    heights = tuple(sorted(map(height, cards), reverse=True))
    by_suit: dict[str, int] = {}
    for card in cards:
        by_suit[suit(card)] = by_suit.get(suit(card), 0) + points(card)
    total = sum(by_suit.values())
    if heights[0] == heights[2]:
        return Value("tris", total), (1, total, *heights)
    if len(by_suit) == 1:
        if heights == _ACE_TWO_THREE:
            return Value("scala", 6), (1, 6, *_WITH_THE_ACE_LOW)
        if heights[0] - heights[2] == 2:
            return Value("scala", total), (1, total, *heights)
    best = max(by_suit.values())
    return Value("punti", best), (0, best)
