"""What the opponent's hidden cards are likely to be, as a network guesses it from their moves.

One network asks of each of the 40 cards: had they held this one, what sense would their last three
moves have made? Features are indexed by kind, then suit, rank and position.
"""

from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from bots import masks
from bots.masks import CARD_BITS, EVERY_LANE, MOST_POINTS, Floats, Ints
from bots.master.network import Inputs, Network, sigmoid
from bots.master.tables import COARSE, COUNT, POINTS, RANK_BITS, SCALA_OUTS, TOP, Rows, stacked
from bots.policy import PATIENCE
from bots.positions import Positions

SUITED_SUMS = np.arange(5, 23)  # from a two and a three, to more than any two cards make
HELD, PAIRED, SUITED = GUESSES = range(3)  # the last two suppose that the card is held

_Number = TypeVar("_Number", bound=np.generic)

_TWO_RANKS = (RANK_BITS[:, None] | RANK_BITS).ravel()
_REACHES = (masks.count(_TWO_RANKS) == 2)[:, None] & (16 * POINTS[_TWO_RANKS, None] >= SUITED_SUMS)
# By lane: the ranks that would bring it within one card of a scala.
_NEAR_SCALA = ((SCALA_OUTS[EVERY_LANE[:, None] | RANK_BITS] > 0) @ RANK_BITS).astype(np.int16)
_BITS = RANK_BITS[:, None].astype(np.int16)
_SUIT_STRENGTH = masks.SUIT_STRENGTH.astype(np.float32)
_TRIS_STRENGTH = masks.TRIS_STRENGTH[_BITS].astype(np.float32)
_ABOUT_A_RANK = np.stack([TOP[_BITS], _BITS / 512, _BITS == 1, _BITS == 2, _BITS == 512])[:, None]


class Beliefs(NamedTuple):
    """Chances, by suit and position."""

    held: Floats  # by rank: that this card is one of the hidden ones
    paired: Floats  # by rank: that it is, and that another has its rank
    suited: Floats  # by each of SUITED_SUMS: that two are in this suit, and make that or more


def beliefs_of(network: Network, positions: Positions) -> Beliefs:
    logits, hidden = network.run(belief_inputs(positions)).logits, _hidden_count(positions)
    held = shares_of(logits[:, :, HELD], unseen_in(positions)) * hidden
    paired, suited = held * (hidden > 1) * sigmoid(logits[:, :, HELD + 1 :].transpose(2, 0, 1))
    held, paired, suited = (
        each.reshape(-1, len(RANK_BITS), positions.size).swapaxes(1, 2)
        for each in (held, paired, suited)
    )
    # Within a suit, two cards are taken to go together in proportion to their own chances.
    together = (suited[..., None] * suited[..., None, :]).reshape(*suited.shape[:2], -1)
    sums = together @ _REACHES.astype(np.float32)
    return Beliefs(held, paired, sums * suited.sum(2, keepdims=True) / (2 * sums[..., :1] + 1e-12))


def shares_of(logits: Floats, possible: Floats | NDArray[np.bool_]) -> Floats:
    """A softmax over the cards that are possible."""
    weights = np.exp(logits.clip(-15, 15)) * possible
    return np.asarray(weights / weights.sum(axis=0))


def unseen_in(positions: Positions) -> NDArray[np.bool_]:
    in_sight = positions.hand | positions.table | positions.their_shown
    return np.asarray(in_sight & CARD_BITS[:, None] == 0)


def truth_of(hidden: Ints) -> Floats:
    """What the network should have said of these cards: by card, position and guess."""
    lanes = masks.lanes_of(hidden)
    guesses = lanes, lanes & masks.paired_ranks(lanes), lanes * (masks.count(lanes) == 2)
    return stacked([_among(np.stack(guesses))], (len(CARD_BITS), len(hidden)))


def _hidden_count(positions: Positions) -> Floats:
    return (3 - masks.count(positions.their_shown)).astype(np.float32)


class _Moves(NamedTuple):
    """The opponent's last three, as lanes by suit, move and position. One not made is empty.

    A card that they gave up later is known to have been held at the time.
    """

    held: Ints
    kept: Ints
    left: Ints

    @classmethod
    def before(cls, positions: Positions) -> "_Moves":
        tables = np.vstack([positions.table, positions.earlier_tables.T])
        left, swapped = tables[::2], tables[::2] ^ tables[1::2]
        held = positions.their_shown ^ np.bitwise_xor.accumulate(swapped)
        made = positions.turns > 2 * np.arange(len(left))[:, None]
        return cls(*(masks.lanes_of(cards * made) for cards in (held, held ^ swapped, left)))


def belief_inputs(positions: Positions) -> Inputs:
    moves = _Moves.before(positions)
    held, kept, left = moves
    whole: Rows = [
        *(COARSE.take(masks.strength_of_lanes(each), axis=1) for each in (held, kept, kept | left)),
        TOP.take(held & left).max(axis=0),
        TOP.take(kept & ~held).max(axis=0),
        COUNT.take(kept & ~held).sum(axis=0),
        COUNT.take(kept).sum(axis=0),
        COARSE.take(masks.best_strength(positions.shown), axis=1),
        masks.count(positions.their_shown) == np.arange(3)[:, None],
        masks.count(positions.shown) / 2,
        positions.turns == np.arange(4)[:, None],
        np.minimum(positions.turns / PATIENCE, 1),
        positions.at_once > 0,
        positions.dealer_looks > 0,
    ]
    shape = len(held), len(RANK_BITS), positions.size
    rows = _in_their_moves(moves) + _in_the_position(positions)
    spread: Rows = [np.broadcast_arrays(row, np.empty(shape))[0] for row in rows]
    cards = stacked(spread, shape).reshape(len(CARD_BITS), positions.size, -1)
    return Inputs(stacked(whole, positions.hand.shape), cards)


def _in_their_moves(moves: _Moves) -> Rows:
    """What each move would have made, and missed, with the card in hand."""
    held, kept, left = moves
    gave, took = held & left, kept & ~held
    before, after, best = map(_strength_with, (held, kept, kept | left))
    return [
        np.minimum(after, MOST_POINTS + 1) / 16 * (kept.max(axis=0) > 0)[:, None, None],
        after > MOST_POINTS,
        np.minimum(best - after, 12) / 8,
        (best > MOST_POINTS) & (after <= MOST_POINTS),
        (after - before).clip(-12, 12) / 8,
        *(_by_suit(POINTS.take(lanes)) for lanes in (kept, left, gave, took)),
        *(_has_rank(np.bitwise_or.reduce(lanes)) for lanes in (kept, left, gave, took)),
        *(_among(_NEAR_SCALA.take(lanes).swapaxes(0, 1)) for lanes in (kept, left)),
    ]


def _in_the_position(positions: Positions) -> Rows:
    theirs = positions.their_shown, positions.their_discarded, positions.their_passed_over
    lanes = masks.lanes_of(np.stack([*theirs, positions.shown, positions.table, positions.hand]))
    return [
        _ABOUT_A_RANK,
        _by_suit(POINTS.take(lanes)),
        _has_rank(np.bitwise_or.reduce(lanes)),
        _has_rank(masks.paired_ranks(lanes[:, 2:4])),
        _among(SCALA_OUTS.take(lanes[:, 2:4]).swapaxes(0, 1)),
    ]


def _strength_with(lanes: Ints) -> Floats:
    """Of each set of cards, were each card added to it."""
    in_suit = _SUIT_STRENGTH.take(_by_suit(lanes) | _BITS)
    as_tris = _has_rank(masks.paired_ranks(lanes)) * _TRIS_STRENGTH
    without = masks.strength_of_lanes(lanes).astype(np.float32)[:, None, None]
    return np.asarray(np.maximum(in_suit, np.maximum(as_tris, without)))


def _by_suit(values: NDArray[_Number]) -> NDArray[_Number]:
    return values.swapaxes(0, 1)[:, :, None]


def _has_rank(ranks: Ints) -> NDArray[np.bool_]:
    return _among(ranks[:, None])


def _among(lanes: Ints) -> NDArray[np.bool_]:
    return np.asarray(lanes[:, :, None] & _BITS > 0)
