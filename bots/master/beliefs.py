"""What the opponent's hidden cards are likely to be, as a network guesses it from their moves."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots import masks
from bots.masks import Floats, Ints
from bots.master.network import Inputs, Network, sigmoid
from bots.master.tables import COARSE, COUNT, POINTS, RANKS_HELD, SCALA_OUTS, Rows, stacked
from bots.policy import PATIENCE
from bots.positions import Positions

SUITED_SUMS = np.arange(5, 23)  # from a two and a three, to more than any two cards make
_ABOUT_A_LANE = np.column_stack([RANKS_HELD, COUNT, POINTS])
_SUITED = (masks.count(masks.EVERY_LANE)[:, None] == 2) & (16 * POINTS[:, None] >= SUITED_SUMS)


class Beliefs(NamedTuple):
    """Chances, by suit and position."""

    held: Floats  # by rank: that this card is one of the hidden ones
    paired: Floats  # by rank: that it is, and that another has its rank
    suited: Floats  # by each of SUITED_SUMS: that two are in this suit, and make that or more


def beliefs_of(network: Network, positions: Positions) -> Beliefs:
    chances = sigmoid(network.run(belief_inputs(positions)).logits) * possible_in(positions)
    return Beliefs(*np.split(chances, [10, 20], axis=2))


def truth_of(hidden: Ints) -> Floats:
    """What the network should have said of these cards."""
    lanes = masks.lanes_of(hidden)
    return _outputs(lanes, lanes & masks.paired_ranks(lanes), _SUITED.take(lanes, axis=0))


def possible_in(positions: Positions) -> Floats:
    """1 for each output that the cards in sight do not rule out."""
    hidden = 3 - masks.count(positions.their_shown)
    unseen = masks.lanes_of(~(positions.hand | positions.table | positions.their_shown))
    suited = np.broadcast_to(hidden[:, None] > 1, (*unseen.shape, len(SUITED_SUMS)))
    return _outputs(unseen * (hidden > 0), unseen * (hidden > 1), suited)


def _outputs(held: Ints, paired: Ints, suited: NDArray[np.bool_]) -> Floats:
    by_rank = RANKS_HELD.take(held, axis=0), RANKS_HELD.take(paired, axis=0)
    return np.concatenate([*by_rank, suited], axis=2)


def belief_inputs(positions: Positions) -> Inputs:
    """Every suit is read by the same weights."""
    gave, took, known = positions.their_last_give, positions.their_last_take, positions.their_shown
    their_choice = [known, known | positions.table, positions.table ^ gave ^ took, gave, took]
    earlier = [positions.their_discarded, positions.their_passed_over]
    lanes = masks.lanes_of(np.stack([*their_choice, *earlier, positions.shown, positions.hand], 1))
    with_outs = np.concatenate([lanes, SCALA_OUTS.take(lanes[:, :, :2])], axis=2)
    suits = _ABOUT_A_LANE.take(with_outs, axis=0).reshape(len(lanes), positions.size, -1)
    whole: Rows = [
        suits.sum(axis=0).T / 2,
        POINTS.take(lanes).max(axis=0).T,
        COARSE.take(masks.strength_of_lanes(lanes[:, :, :3]).T, axis=1),
        masks.count(known) == np.arange(3)[:, None],
        positions.turns == np.arange(4)[:, None],
        np.minimum(positions.turns / PATIENCE, 1),
        positions.at_once > 0,
        positions.dealer_looks > 0,
    ]
    return Inputs(stacked(whole, known.shape), suits)
