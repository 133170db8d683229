"""A way to play, as the chance of each move. The same code plays a hand and predicts one."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bots.masks import Floats, Ints, best_strength
from bots.positions import GOES_ON, MOVES, Positions

PATIENCE = 20  # turns, after which a bot closes the hand


class Policy(NamedTuple):
    takes: Callable[[Positions], Floats]  # the chance that it takes, as the dealer
    moves: Callable[
        [Positions], Floats
    ]  # a row of chances for each position, a column for each move


def within_patience(positions: Positions, scores: Floats | Ints) -> Floats:
    """Strikes out the moves that would drag on a hand that is already long."""
    weary = (positions.turns >= PATIENCE) & (positions.last_turn == 0)
    return np.where(weary[:, None] & GOES_ON, -np.inf, scores)


def top_scoring(positions: Positions, scores: Floats | Ints) -> Floats:
    """Always the best by these scores. Of equal moves, the one that swaps the fewest cards."""
    return np.asarray(np.eye(MOVES)[within_patience(positions, scores).argmax(axis=1)])


def best_three(positions: Positions) -> Floats:
    return top_scoring(positions, best_strength(positions.options()))


def softmax(scores: Floats, temperature: float) -> Floats:
    weights = np.exp((scores - scores.max(axis=-1, keepdims=True)) / temperature)
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


def drawn(weights: Floats, luck: Floats) -> Ints:
    """A column for each row, in proportion to its weights. `luck` is uniform in [0, 1)."""
    running = weights.cumsum(axis=1, dtype=np.float64)
    return np.asarray((running[:, :-1] <= luck[:, None] * running[:, -1:]).sum(axis=1))
