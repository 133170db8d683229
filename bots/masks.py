"""Sets of cards as bits, so that NumPy can value thousands of hands at once.

A mask has a lane of ten bits for each suit. A hand's strength is one number, in the order that
the domain gives: its points, or 32 and up for a petrangola.
"""

from collections.abc import Iterable
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from domain.petrangola.cards import DECK, RANKS, SUITS, Card, Cards, points
from domain.petrangola.value import strength

Ints = NDArray[np.int64]
Floats = NDArray[np.floating]

LANE = (1 << len(RANKS)) - 1
EVERY_LANE = np.arange(LANE + 1)
LANE_SHIFTS = np.arange(len(SUITS)) * len(RANKS)
CARD_BITS = 1 << np.arange(len(DECK))
WHOLE_DECK = (1 << len(DECK)) - 1
MOST_POINTS = 31


def mask_of(cards: Iterable[Card | None]) -> int:
    """Of the cards that can be seen."""
    return sum(1 << DECK.index(card) for card in cards if card)


def cards_of(mask: int) -> Cards:
    return tuple(card for place, card in enumerate(DECK) if mask >> place & 1)


def count(masks: Ints) -> Ints:
    return np.bitwise_count(masks).astype(np.int64)


def lanes_of(masks: Ints) -> Ints:
    """Adds a first axis, of suits."""
    return masks >> LANE_SHIFTS.reshape(-1, *[1] * masks.ndim) & LANE


def paired_ranks(lanes: Ints) -> Ints:
    """The ranks held at least twice, as a lane."""
    a, b, c, d = lanes
    return np.asarray(a & b | c & d | (a | b) & (c | d))


def strength_of_lanes(lanes: Ints) -> Ints:
    a, b, c, d = lanes
    tripled = a & b & (c | d) | c & d & (a | b)
    return np.asarray(
        np.maximum(SUIT_STRENGTH.take(lanes).max(axis=0), TRIS_STRENGTH.take(tripled))
    )


def best_strength(masks: Ints) -> Ints:
    """Of the best three cards in each set, or of all if there are fewer."""
    return strength_of_lanes(lanes_of(masks))


def result(mine: Ints, theirs: Ints) -> Floats:
    """1, a half or 0, when each shows the best three of their set."""
    return np.asarray((np.sign(best_strength(mine) - best_strength(theirs)) + 1) / 2)


def best_in_lane(worths: dict[Cards, int]) -> Ints:
    """For every lane, the most that any group of ranks within it is worth."""
    best = np.zeros_like(EVERY_LANE)
    for cards, worth in worths.items():
        group = sum({1 << RANKS.index(card[0]) for card in cards})
        best = np.maximum(best, np.where(EVERY_LANE & group == group, worth, 0))
    return best


def suit_sums(most_cards: int) -> dict[Cards, int]:
    sizes = range(1, most_cards + 1)
    groups = (cards for size in sizes for cards in combinations(DECK[: len(RANKS)], size))
    return {cards: sum(map(points, cards)) for cards in groups}


_SCALE = [cards for cards in combinations(DECK[: len(RANKS)], 3) if strength(cards)[0]]
_TRISES = [tuple(rank + suit for suit in SUITS[:3]) for rank in RANKS]
_PETRANGOLE = {
    cards: place
    for place, cards in enumerate(sorted(_SCALE + _TRISES, key=strength), start=MOST_POINTS + 1)
}
TRIS_STRENGTH = best_in_lane({cards: _PETRANGOLE[cards] for cards in _TRISES})
SUIT_STRENGTH = best_in_lane(suit_sums(3) | {cards: _PETRANGOLE[cards] for cards in _SCALE})
STRONGEST = max(_PETRANGOLE.values())
