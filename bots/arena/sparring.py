"""The baselines, and sensible players of several styles that master never meets in training."""

from pathlib import Path

import numpy as np

from bots.habits import knock_from, never, take_a_strong_pair, toss_a_coin
from bots.masks import Floats, best_strength
from bots.master.model import Model, Style
from bots.policy import Policy, best_three, top_scoring, within_patience
from bots.positions import CARDS_SWAPPED, KNOCK, Positions


def _at_random(positions: Positions) -> Floats:
    """A knock, or as often any swap of one card."""
    weights = np.tile(9 * (CARDS_SWAPPED == 0) + (CARDS_SWAPPED == 1), (positions.size, 1))
    allowed = within_patience(positions, weights).clip(0)
    return np.asarray(allowed / allowed.sum(axis=1, keepdims=True))


def _bluffing(positions: Positions) -> Floats:
    """Knocks on a middling hand one time in five, and as often shows a misleading swap."""
    scores = best_strength(positions.options())
    honest = top_scoring(positions, scores)
    second_best = top_scoring(positions, np.where((honest == 0) & (CARDS_SWAPPED == 1), scores, 0))
    bold = np.where(scores[:, [KNOCK]] >= 14, CARDS_SWAPPED == 0, honest)
    return np.where(positions.last_turn[:, None], honest, 0.6 * honest + 0.2 * (second_best + bold))


def _blocking(positions: Positions) -> Floats:
    """Cares nearly as much about what it leaves on the table as about what it holds."""
    kept = positions.options()
    offered = (positions.hand | positions.table)[:, None] ^ kept | positions.their_shown[:, None]
    scores = best_strength(kept) - 0.7 * best_strength(offered) * (1 - positions.last_turn[:, None])
    return top_scoring(positions, scores)


# The master of release 0.1.0. It had no beliefs, so its weights for the newer inputs are zero.
_OLD_MASTER = Model.load(Path(__file__).with_name("old_master.npz"), Style(0.008, impatience=0.01))

SPARRING = {
    "random": Policy(toss_a_coin, _at_random),
    "greedy": Policy(toss_a_coin, best_three),
    "keeper": Policy(never, best_three),
    "bluffer": Policy(take_a_strong_pair, _bluffing),
    "blocker": Policy(take_a_strong_pair, _blocking),
    "hasty": Policy(take_a_strong_pair, knock_from(17)),
    "steady": Policy(take_a_strong_pair, knock_from(21)),
    "patient": Policy(never, knock_from(27)),
    "old_master": _OLD_MASTER.policy(),
}
