"""Makes a coach's model from master's: trained against its opponent, and then calibrated."""

from collections.abc import Sequence

import numpy as np

from bots.coach.models import STYLE
from bots.masks import Floats
from bots.master.learner import Learner, rating_slope
from bots.master.model import PLAYED_ON, Model, Style, shipped_model
from bots.master.network import Network, sigmoid
from bots.master.samples import Deals, dealing_samples
from bots.master.training import trained
from bots.policy import PATIENCE, Policy, drawn
from bots.positions import GOES_ON, KNOCK

_RATE = 1.5e-3


def trained_against(rivals: Sequence[Policy], rounds: int) -> Model:
    model, rng = shipped_model()._replace(style=STYLE), np.random.default_rng(0)
    model = trained(model, rivals, rounds, _RATE, rng, last_turns=True)
    # So few rounds leave the dealer's ratings behind the rest, and they catch up here.
    dealing = Learner(model.dealing, rating_slope)
    extra_rounds = rounds // 3
    for done in range(extra_rounds):
        samples = dealing_samples(model, rivals[done % len(rivals)], 4096, rng)
        dealing.learn(samples, 60, _RATE * (1 - done / extra_rounds), rng)
    return model._replace(dealing=dealing.average)


def calibrated(model: Model, rivals: Sequence[Policy], hands: int) -> Model:
    """Platt scaling of the ratings for playing on, to the results of whole hands.

    Training learns those ratings from later ones, and so piles up their errors. It is done twice,
    since new ratings change the play.
    """
    model, rng = model._replace(style=Style(temperature=0.01)), np.random.default_rng(1)
    for _ in range(2):
        played = [
            _played_out(model, rival, deals, hands // len(rivals), rng)
            for rival in rivals
            for deals in (False, True)
        ]
        keeps, swaps = (np.concatenate(each, axis=1) for each in zip(*played, strict=True))
        model = model._replace(
            dealing=_scaled(model.dealing, *keeps), playing=_scaled(model.playing, *swaps)
        )
    return model


def _played_out(
    model: Model, rival: Policy, deals: bool, size: int, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """For the model's keeps, and for its swaps that play on: ratings, and under them results."""
    choice, positions, theirs = Deals.shuffled(size, rng)
    dealer = model.policy() if deals else rival
    hands = np.flatnonzero(rng.random(size) >= dealer.takes(choice))
    positions, theirs = positions.at(hands), theirs[hands]
    kept_in = hands if deals else hands[:0]
    results, swap_ratings, swapped_in = np.zeros(size), [], []
    for turn in range(PATIENCE + 1):
        is_mine = turn % 2 == deals
        ratings = model.rate_moves(positions) if is_mine else None
        chances = rival.moves(positions) if ratings is None else model.chances(positions, ratings)
        moves, rows = drawn(chances, rng.random(positions.size)), np.arange(positions.size)
        closed = positions.closing_results(theirs)[rows, (moves != KNOCK).astype(int)]
        results[hands] = closed if is_mine else 1 - closed  # unless play goes on
        goes_on = GOES_ON[moves]
        if ratings is not None:
            swap_ratings.append(ratings[rows, moves][goes_on])
            swapped_in.append(hands[goes_on])
        kept = positions.options()[rows, moves][goes_on]
        positions, theirs = positions.at(goes_on).after(kept, theirs[goes_on]), kept
        hands = hands[goes_on]
    keeps = model.rate_choices(choice.at(kept_in))[:, 0], results[kept_in]
    swaps = np.concatenate(swap_ratings), results[np.concatenate(swapped_in)]
    return np.stack(keeps), np.stack(swaps)


def _scaled(network: Network, ratings: Floats, results: Floats) -> Network:
    """Fits a logistic regression by Newton's method, and folds it into the last layer."""
    ratings = ratings.clip(1e-4, 1 - 1e-4)
    inputs = np.stack([np.log(ratings / (1 - ratings)), np.ones_like(ratings)])
    fit = np.array([1.0, 0.0])
    for _ in range(10):
        chances = sigmoid(fit @ inputs)
        curvature = inputs * chances * (1 - chances) @ inputs.T
        fit += np.linalg.solve(curvature, inputs @ (results - chances))
    weights, bias = network.from_second.copy(), network.output_bias.copy()
    weights[:, PLAYED_ON] *= fit[0]
    bias[PLAYED_ON] = fit[0] * bias[PLAYED_ON] + fit[1]
    return network._replace(from_second=weights, output_bias=bias)
