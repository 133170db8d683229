"""What the networks' features are looked up in: by a suit's lane of ranks, or by a strength."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from bots import masks
from bots.masks import EVERY_LANE, STRONGEST, SUIT_STRENGTH, Floats, Ints

Rows = list[Floats | NDArray[np.bool_]]
RANK_BITS = 1 << np.arange(10)
_STRENGTHS = np.arange(STRONGEST + 1)[:, None]


def stacked(rows: Rows, shape: tuple[int, ...]) -> Floats:
    """Features that each have this shape, or several rows of it, along a new last axis."""
    stack = np.concatenate([row.reshape(-1, *shape) for row in rows], dtype=np.float32)
    return np.moveaxis(stack, 0, -1)


def _table(values: Floats | Ints | NDArray[np.bool_]) -> Floats:
    return np.ascontiguousarray(values, np.float32)


def _ramps(*knots: int) -> Floats:
    """A row for each stretch between knots, which rises from 0 to 1 as a strength crosses it."""
    edges = np.array(knots)[:, None]
    return _table(((_STRENGTHS.T - edges[:-1]) / np.diff(edges, axis=0)).clip(0, 1))


def _beats(added: int) -> NDArray[np.bool_]:
    """By strength and lane: whether the lane beats that strength once these ranks join it."""
    return np.asarray(SUIT_STRENGTH[EVERY_LANE | added] > _STRENGTHS)


FINE = _ramps(6, 11, 15, 18, 21, 24, 27, 31, 32, STRONGEST)
COARSE = _ramps(4, 14, 21, 31, 32, STRONGEST)
COUNT = _table(masks.count(EVERY_LANE) / 2)
RANKS_HELD = _table(EVERY_LANE[:, None] & RANK_BITS > 0)
TOP, TOP_TWO, POINTS = (_table(masks.best_in_lane(masks.suit_sums(n)) / 16) for n in (1, 2, 3))

# An out is a card that would lift a hand over some strength. These go by that strength first.
OUTS = np.sum([_beats(bit) * bit for bit in RANK_BITS], axis=0)
DOUBLE_OUTS = _table(np.mean([_beats(a | b) for a, b in combinations(RANK_BITS, 2)], axis=0))
TRIS_OUTS = (masks.TRIS_STRENGTH[RANK_BITS] > _STRENGTHS) @ RANK_BITS
SCALA_OUTS = OUTS[masks.MOST_POINTS]
