"""Makes a coach's model from master's: trained against its opponent, and then calibrated."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bots.coach.models import STYLE
from bots.masks import Floats, Ints
from bots.master.learner import Learner, rating_slope
from bots.master.model import (
    AFTER_LAST_TURN,
    OUTCOMES,
    PLAYED_ON,
    SHOWN_NOW,
    Model,
    Style,
    moves_of,
    shipped_model,
)
from bots.master.network import Network, sigmoid
from bots.master.samples import Deals, dealing_samples
from bots.master.training import trained
from bots.policy import PATIENCE, Policy, best_three, drawn
from bots.positions import KNOCK, Positions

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


class Forecasts(NamedTuple):
    """Ratings of moves that were played."""

    hands: Ints  # which hand each was in
    ratings: Floats
    outcomes: Ints


def calibrated(model: Model, rivals: Sequence[Policy], hands: int) -> Model:
    """Platt scaling of the ratings for each outcome, to the results of whole hands.

    Training learns the ratings for playing on from later ones, and so piles up their errors, and it
    leaves those of a last turn too sure. It is done twice, since new ratings change the play.
    """
    model, rng = model._replace(style=Style(temperature=0.01)), np.random.default_rng(1)
    for _ in range(2):
        played = [
            _played_out(model, rival, deals, hands // len(rivals), rng)
            for rival in rivals
            for deals in (False, True)
        ]
        keeps, moves = (np.concatenate(each, axis=1) for each in zip(*played, strict=True))
        playing = model.playing
        for outcome in OUTCOMES:
            playing = _scaled(playing, outcome, *moves[:2, moves[2] == outcome])
        model = model._replace(dealing=_scaled(model.dealing, PLAYED_ON, *keeps), playing=playing)
    return model


def _played_out(
    model: Model, rival: Policy, deals: bool, size: int, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Rows of ratings and results for the model's keeps, and with outcomes too for its turns."""
    choice, positions, theirs = Deals.shuffled(size, rng)
    dealer = model.policy() if deals else rival
    hands = np.flatnonzero(rng.random(size) >= dealer.takes(choice))
    positions, theirs = positions.at(hands), theirs[hands]
    kept_in = hands if deals else hands[:0]
    results, forecasts = np.zeros(size), []
    for turn in range(PATIENCE + 1):
        is_mine = turn % 2 == deals
        ratings = model.rate_moves(positions) if is_mine else None
        chances = rival.moves(positions) if ratings is None else model.chances(positions, ratings)
        moves, rows = drawn(chances, rng.random(positions.size)), np.arange(positions.size)
        closed = positions.closing_results(theirs)[rows, (moves != KNOCK).astype(int)]
        results[hands] = closed if is_mine else 1 - closed  # unless play goes on
        kept, outcomes = (each[rows, moves] for each in moves_of(positions))
        positions, theirs = positions.after(kept, theirs), kept
        if ratings is None:
            last = outcomes == AFTER_LAST_TURN
            forecasts.append(_on_last_turns(model, positions.at(last), hands[last]))
        else:
            forecasts.append(Forecasts(hands, ratings[rows, moves], outcomes))
        goes_on = outcomes == PLAYED_ON
        positions, theirs, hands = positions.at(goes_on), theirs[goes_on], hands[goes_on]
    keeps = model.rate_choices(choice.at(kept_in))[:, 0], results[kept_in]
    made = Forecasts._make(map(np.concatenate, zip(*forecasts, strict=True)))
    return np.stack(keeps), np.stack([made.ratings, results[made.hands], made.outcomes])


def _on_last_turns(model: Model, positions: Positions, hands: Ints) -> Forecasts:
    positions = positions._replace(last_turn=np.ones_like(hands))
    ratings = (model.rate_moves(positions) * best_three(positions)).sum(axis=1)
    return Forecasts(hands, ratings, np.full_like(hands, SHOWN_NOW))


def _scaled(network: Network, outcome: int, ratings: Floats, results: Floats) -> Network:
    """Fits a logistic regression by Newton's method, and folds it into the last layer."""
    ratings = ratings.clip(1e-4, 1 - 1e-4)
    inputs = np.stack([np.log(ratings / (1 - ratings)), np.ones_like(ratings)])
    fit = np.array([1.0, 0.0])
    for _ in range(10):
        chances = sigmoid(fit @ inputs)
        curvature = inputs * chances * (1 - chances) @ inputs.T
        fit += np.linalg.solve(curvature, inputs @ (results - chances))
    weights, bias = network.from_second.copy(), network.output_bias.copy()
    weights[:, outcome] *= fit[0]
    bias[outcome] = fit[0] * bias[outcome] + fit[1]
    return network._replace(from_second=weights, output_bias=bias)
