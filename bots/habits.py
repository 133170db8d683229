"""Players who go by rules of thumb: the two lower levels, and the parts they are made of."""

from collections.abc import Callable

import numpy as np

from bots.masks import Floats, best_strength, lanes_of, paired_ranks
from bots.policy import Policy, best_three, top_scoring
from bots.positions import CARDS_SWAPPED, KNOCK, Positions


def toss_a_coin(positions: Positions) -> Floats:
    return np.full(positions.size, 0.5)


def never(positions: Positions) -> Floats:
    return np.zeros(positions.size)


def take_a_strong_pair(positions: Positions) -> Floats:
    """Two high cards of one suit, unless it has looked and holds as much already."""
    offered = best_strength(positions.table)
    return np.asarray((offered >= 20) & (offered > best_strength(positions.hand)), float)


def knock_from(enough: int) -> Callable[[Positions], Floats]:
    """Knocks as soon as it holds `enough`, and never before. Until then, the best swap."""

    def moves(positions: Positions) -> Floats:
        scores = best_strength(positions.options())
        urge = np.where(scores[:, KNOCK] >= enough, 100, -100)
        scores[:, KNOCK] += np.where(positions.last_turn, 0, urge)
        return top_scoring(positions, scores)

    return moves


def _like_a_beginner(positions: Positions) -> Floats:
    """Mostly looks at one card at a time, and is content with 20."""
    strengths = best_strength(positions.options())
    scores = np.where(CARDS_SWAPPED <= 1, strengths, 0)
    scores[:, KNOCK] += 100 * ((strengths[:, KNOCK] >= 20) & (positions.last_turn == 0))
    return 0.7 * top_scoring(positions, scores) + 0.3 * best_three(positions)


def _like_a_regular(positions: Positions) -> Floats:
    """Builds its hand, likes a pair, minds what it leaves, and will not wait for a point or two."""
    kept = positions.options()
    offered = (positions.hand | positions.table)[:, None] ^ kept | positions.their_shown[:, None]
    scores = best_strength(kept) + (paired_ranks(lanes_of(kept)) > 0) - best_strength(offered) / 4
    scores[:, KNOCK] += np.where(best_strength(positions.hand) >= 20, 2, -2)
    return np.where(
        positions.last_turn[:, None], best_three(positions), top_scoring(positions, scores)
    )


EASY = Policy(toss_a_coin, _like_a_beginner)
MEDIUM = Policy(take_a_strong_pair, _like_a_regular)
