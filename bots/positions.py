"""What the player on turn knows, for many hands at once.

A move is named by the three cards that it leaves the player, out of the six within reach. That
makes 20 moves: the knock, nine swaps of one, nine of two, and the swap of all three.
"""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.masks import Floats, Ints, result

# Places 0 to 2 are the cards held, and 3 to 5 those on the table.
_KEPT_PLACES = sorted(combinations(range(6), 3), key=lambda kept: sum(at > 2 for at in kept))
_KEEPS = np.array([[place in kept for kept in _KEPT_PLACES] for place in range(6)], np.int64)
_TURNS_RECALLED = 5  # enough for the opponent's last three moves

CARDS_SWAPPED = _KEEPS[3:].sum(axis=0)
MOVES = len(_KEPT_PLACES)
KNOCK, SWAP_ALL = 0, MOVES - 1
CLOSING = [KNOCK, SWAP_ALL]
GOING_ON = slice(1, SWAP_ALL)
GOES_ON = ~np.isin(np.arange(MOVES), CLOSING)


class Positions(NamedTuple):
    """Each field has one entry for each hand. None holds a card that the player cannot see."""

    hand: Ints  # empty for a dealer who may not look
    table: Ints
    at_once: Ints
    dealer_looks: Ints
    turns: Ints
    last_turn: Ints
    shown: Ints
    discarded: Ints  # the cards given up that nobody else had seen
    passed_over: Ints  # the cards left lying on the table, at any turn so far
    their_shown: Ints
    their_discarded: Ints
    their_passed_over: Ints
    earlier_tables: Ints  # a column for each turn back; before the first, the table as dealt

    @classmethod
    def opening(cls, hand: Ints, table: Ints, at_once: Ints, dealer_looks: Ints) -> "Positions":
        no_history = [np.zeros_like(hand)] * 8
        earlier_tables = table[:, None].repeat(_TURNS_RECALLED, axis=1)
        return cls._make([hand, table, at_once, dealer_looks, *no_history, earlier_tables])

    @classmethod
    def joined(cls, batches: Iterable["Positions"]) -> "Positions":
        return cls(*map(np.concatenate, zip(*batches, strict=True)))

    @property
    def size(self) -> int:
        return len(self.hand)

    @property
    def their_last_give(self) -> Ints:
        return self.table & ~self.earlier_tables[:, 0]

    @property
    def their_last_take(self) -> Ints:
        return self.earlier_tables[:, 0] & ~self.table

    def at(self, rows: Ints | NDArray[np.bool_] | slice) -> "Positions":
        return Positions(*(field[rows] for field in self))

    def holding(self, hands: Ints) -> "Positions":
        """A single position, once for each of the hands that its player might hold."""
        return self.at(np.zeros_like(hands))._replace(hand=hands)

    def options(self) -> Ints:
        """The hand that each move leaves: a row for each position, a column for each move."""
        cards = []
        for rest in (self.hand, self.table):
            for _ in range(3):
                cards.append(rest & -rest)
                rest = rest ^ cards[-1]
        return np.asarray(np.stack(cards, axis=1) @ _KEEPS)

    def passed_on(self, give: Ints, take: Ints, theirs: Ints) -> "Positions":
        """The positions of the other player, who holds `theirs`, after these swaps."""
        return self._replace(
            hand=theirs,
            table=self.table ^ give ^ take,
            turns=self.turns + 1,
            shown=self.their_shown,
            discarded=self.their_discarded,
            passed_over=self.their_passed_over,
            their_shown=self.shown & ~give | take,
            their_discarded=self.discarded | give & ~self.shown,
            their_passed_over=self.passed_over | self.table & ~take,
            earlier_tables=np.column_stack([self.table, self.earlier_tables[:, :-1]]),
        )

    def after(self, kept: Ints, theirs: Ints) -> "Positions":
        return self.passed_on(self.hand & ~kept, kept & ~self.hand, theirs)

    def closing_results(self, theirs: Ints) -> Floats:
        """Of the two closing moves. On a last turn, the best three of six is always right."""
        after_knock = np.where(self.at_once, theirs, theirs | self.table)
        both = result(self.hand, after_knock), result(self.table, theirs | self.hand)
        return np.stack(both, axis=1)
