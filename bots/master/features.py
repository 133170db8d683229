"""Turns a position, and each hand that a move could leave, into the rating networks' inputs.

Suits are put in a fixed order, the opponent's favourite first, so that what is learnt about one
suit holds for all. Lanes are indexed by suit, then option, then position.
"""

import numpy as np

from bots import masks
from bots.masks import EVERY_LANE, LANE, MOST_POINTS, Floats, Ints
from bots.master.beliefs import SUITED_SUMS, Beliefs
from bots.master.network import Inputs
from bots.master.tables import (
    COARSE,
    COUNT,
    DOUBLE_OUTS,
    FINE,
    OUTS,
    POINTS,
    RANKS_HELD,
    SCALA_OUTS,
    TOP,
    TOP_TWO,
    TRIS_OUTS,
    Rows,
    stacked,
)
from bots.policy import PATIENCE
from bots.positions import Positions

_MILESTONES = np.array([10, 14, 17, 20, 24, MOST_POINTS])[:, None]
_HALF_LANES = RANKS_HELD[:32, :5].T
_BEST_CARD = masks.best_in_lane(masks.suit_sums(1))
_SUMS = len(SUITED_SUMS)


def inputs_for(positions: Positions, kept: Ints, beliefs: Beliefs) -> Inputs:
    """`kept` has a row for each position, and a column for each option."""
    reach = positions.hand | positions.table
    interest = 8 * POINTS[masks.lanes_of(positions.their_shown)] + POINTS[masks.lanes_of(reach)]
    order = np.argsort(-interest, axis=0, kind="stable")
    shifts, kept = masks.LANE_SHIFTS[order], np.ascontiguousarray(kept.T)
    hidden = _HiddenCards(Beliefs._make(each[order, np.arange(positions.size)] for each in beliefs))
    position = _about_position(positions, shifts) + _believed_of_position(positions, shifts, hidden)
    options = _about_options(positions, kept, shifts, hidden)
    return Inputs(stacked(position, reach.shape), stacked(options, kept.shape))


class _HiddenCards:
    """Adds up beliefs about the opponent's hidden cards. A lane is looked up in two halves."""

    def __init__(self, beliefs: Beliefs) -> None:
        suits, positions, _ = beliefs.held.shape
        self.beliefs = beliefs
        self._rows = np.arange(suits * positions).reshape(suits, 1, positions)
        self._held = beliefs.held.reshape(-1, 5) @ _HALF_LANES
        self._paired = beliefs.paired.sum(axis=0).reshape(-1, 5) @ _HALF_LANES / 2

    def among(self, lanes: Ints) -> Floats:
        """How many of them are expected in each lane."""
        return _summed(self._held, self._rows, lanes)

    def outs(self, lanes: Ints, paired: Ints, strength: Ints | int) -> Floats:
        """How many of them are expected to lift these cards over a strength, each by itself."""
        in_suit = OUTS.take(strength * len(EVERY_LANE) + lanes)
        return np.asarray(self.among(in_suit | paired & TRIS_OUTS.take(strength)).sum(axis=0))

    def pair_among(self, ranks: Ints) -> Floats:
        """The chance that they are a pair of one of these ranks."""
        return _summed(self._paired, self._rows[0], ranks)

    def suited_over(self, lanes: Ints, strength: Ints) -> Floats:
        """The chance that they are of one suit, and beat a strength with its best card here."""
        needed = (strength + 1 - SUITED_SUMS[0] - _BEST_CARD.take(lanes)).clip(0, _SUMS - 1)
        return np.asarray(self.beliefs.suited.take(_SUMS * self._rows + needed).sum(axis=0))


def _summed(halves: Floats, rows: Ints, lanes: Ints) -> Floats:
    low, high = 64 * rows + (lanes & 31), 64 * rows + 32 + (lanes >> 5)
    return np.asarray(halves.take(low) + halves.take(high))


def _believed_of_position(positions: Positions, shifts: Ints, hidden: _HiddenCards) -> Rows:
    known = positions.their_shown >> shifts[:, None] & LANE
    held, paired, suited = hidden.beliefs
    return [
        2 * held.transpose(0, 2, 1),
        held.sum(axis=2),
        paired.sum(axis=(0, 2)),
        suited[:, :, 0],
        hidden.outs(known, masks.paired_ranks(known), _MILESTONES),
        hidden.suited_over(known, _MILESTONES),
    ]


def _about_position(positions: Positions, shifts: Ints) -> Rows:
    def lanes(cards: Ints) -> Ints:
        return cards >> shifts & LANE

    known, reach = lanes(positions.their_shown), lanes(positions.hand | positions.table)
    passed_over, discarded = lanes(positions.their_passed_over), lanes(positions.their_discarded)
    gave, took = lanes(positions.their_last_give), lanes(positions.their_last_take)
    mine = lanes(positions.shown), lanes(positions.discarded), lanes(positions.passed_over)
    their_ranks = np.bitwise_or.reduce(known)
    return [
        *map(POINTS.take, (known, reach | known, discarded, gave, took, *mine)),
        COUNT.take(known),
        TOP.take(known),
        TOP.take(passed_over),
        TOP.take(LANE ^ (reach | known)),
        COUNT.take(SCALA_OUTS.take(known) & ~reach).sum(axis=0),
        COUNT.take(masks.paired_ranks(known) & ~(reach | known)).sum(axis=0),
        COUNT.take(np.bitwise_or.reduce(took) & ~(reach | known)).sum(axis=0),
        TOP.take(took).max(axis=0),
        TOP.take(gave).max(axis=0),
        TOP.take(discarded).max(axis=0),
        TOP.take(passed_over).max(axis=0),
        COARSE.take(masks.strength_of_lanes(known | passed_over | gave), axis=1),
        COARSE.take(masks.strength_of_lanes(known), axis=1),
        COARSE.take(masks.strength_of_lanes(reach), axis=1),
        masks.paired_ranks(known) > 0,
        their_ranks & np.bitwise_or.reduce(passed_over) > 0,
        masks.count(positions.their_shown) == np.arange(4)[:, None],
        masks.count(positions.their_last_take) == 2,
        positions.their_last_give & ~positions.their_discarded > 0,
        positions.their_last_take & positions.their_passed_over > 0,
        positions.turns == np.arange(6)[:, None],
        positions.turns % 2 == 1,
        np.minimum(positions.turns / PATIENCE, 1),
        positions.turns >= PATIENCE - 2,
        positions.at_once > 0,
        positions.dealer_looks > 0,
    ]


def _about_options(positions: Positions, kept: Ints, shifts: Ints, hidden: _HiddenCards) -> Rows:
    def lanes(cards: Ints) -> Ints:
        return cards >> shifts[:, None] & LANE

    held, known = lanes(kept), lanes(positions.their_shown)
    reach = lanes(positions.hand | positions.table)
    unseen = LANE ^ (reach | known)
    left = reach ^ held
    offered = left | known  # what the opponent is sure to choose from
    fresh = left & ~lanes(
        positions.their_passed_over | positions.their_discarded | positions.their_last_give
    )
    exposed = held & ~lanes(positions.hand & ~positions.shown)
    mine, theirs = masks.strength_of_lanes(held), masks.strength_of_lanes(offered)
    level = mine * len(EVERY_LANE)
    threat = level + offered
    their_outs = COUNT.take(OUTS.take(threat) & unseen)
    my_pair, their_pair = masks.paired_ranks(held), masks.paired_ranks(offered)
    concealed = held ^ exposed
    revealed = left & lanes(positions.hand & ~positions.shown)
    beaten = np.maximum(hidden.outs(offered, their_pair, mine).clip(max=1), mine < theirs)
    return [
        FINE.take(mine, axis=1),
        COARSE.take(theirs, axis=1),
        COARSE.take(masks.strength_of_lanes(held | known), axis=1),
        mine > theirs,
        mine < theirs,
        mine == masks.strength_of_lanes(reach),
        POINTS.take(held),
        POINTS.take(offered),
        TOP_TWO.take(offered),
        POINTS.take(fresh),
        (fresh & np.bitwise_or.reduce(known)).any(axis=0),
        (fresh & np.bitwise_or.reduce(lanes(positions.their_last_take))).any(axis=0),
        COUNT.take(SCALA_OUTS.take(fresh | known) & unseen).sum(axis=0),
        (held & np.bitwise_or.reduce(left)).any(axis=0),
        TOP.take(left & (COUNT.take(held) >= 1) * LANE).max(axis=0),
        their_outs / 3,
        DOUBLE_OUTS.take(threat),
        COUNT.take(their_pair & unseen).sum(axis=0),
        COUNT.take(SCALA_OUTS.take(offered) & unseen).sum(axis=0) / 2,
        COUNT.take(my_pair & unseen).sum(axis=0),
        TOP.take(my_pair),
        COUNT.take(SCALA_OUTS.take(held) & unseen).sum(axis=0),
        COUNT.take(OUTS.take(level + held) & unseen).sum(axis=0) / 6,
        COUNT.take(held).max(axis=0),
        TOP_TWO.take(held).max(axis=0),
        COUNT.take(exposed).sum(axis=0),
        POINTS.take(exposed).max(axis=0),
        masks.paired_ranks(exposed) > 0,
        # What the move tells the opponent, and what it keeps from them.
        POINTS.take(concealed),
        POINTS.take(revealed),
        COUNT.take(held & lanes(positions.table)).sum(axis=0),
        masks.paired_ranks(concealed) > 0,
        COUNT.take(SCALA_OUTS.take(exposed) & unseen).sum(axis=0),
        # What their hidden cards are believed to do for them, and could do for me.
        beaten,
        hidden.outs(offered, their_pair, (mine - 1).clip(0)),
        hidden.outs(offered, their_pair, MOST_POINTS),
        hidden.outs(offered, their_pair, 21),
        hidden.outs(known, masks.paired_ranks(known), mine),
        hidden.suited_over(offered, mine),
        hidden.suited_over(known, mine),
        2 * hidden.pair_among(np.bitwise_or.reduce(offered)),
        hidden.among(np.bitwise_or.reduce(left)).sum(axis=0),
        hidden.outs(held, my_pair, MOST_POINTS),
        hidden.outs(held, my_pair, np.minimum(mine + 3, MOST_POINTS)),
    ]
