"""Entropy-regularised policy iteration: play by the ratings, then move them toward the results."""

from collections.abc import Iterator, Sequence

import numpy as np
from tqdm import tqdm

from bots.master.beliefs import GUESSES, belief_inputs, beliefs_of
from bots.master.features import inputs_for
from bots.master.learner import Learner, guessing_slope, rating_slope
from bots.master.model import MASTERS_STYLE, OUTCOMES, Model
from bots.master.network import Network
from bots.master.samples import Deals, dealing_samples, guessing_samples, playing_samples, practice
from bots.policy import Policy

HANDS_A_ROUND = 2048


def untrained(rng: np.random.Generator) -> Model:
    positions = Deals.shuffled(1, rng).first_turn
    guessing = Network.untrained(belief_inputs(positions), (64, 64, 32, len(GUESSES)), rng)
    like = inputs_for(positions, positions.options(), beliefs_of(guessing, positions))
    dealing = Network.untrained(like, (16, 48, 24, len(OUTCOMES)), rng)
    playing = Network.untrained(like, (192, 96, 64, len(OUTCOMES)), rng)
    return Model(dealing, playing, guessing, MASTERS_STYLE)


def trained(
    model: Model,
    rivals: Sequence[Policy],
    rounds: int,
    rate: float,
    rng: np.random.Generator,
    last_turns: bool = False,
) -> Model:
    """A copy of the model that has learnt to play these rivals."""
    models = training(model, rivals, range(rounds), rate, rng, last_turns=last_turns)
    return [model, *tqdm(models, "training", rounds, unit="round", disable=None, leave=False)][-1]


def training(
    model: Model,
    rivals: Sequence[Policy | None],
    rounds: range,
    rate: float,
    rng: np.random.Generator,
    extra_temperature: float = 0,
    last_turns: bool = False,
) -> Iterator[Model]:
    """The model after each round. It meets the rivals in turn, and None stands for itself.

    The learning rate and the extra temperature fall to nothing as the rounds run out.
    """
    dealing, playing = Learner(model.dealing, rating_slope), Learner(model.playing, rating_slope)
    guessing = Learner(model.guessing, guessing_slope, batch=128)
    model = Model(dealing.average, playing.average, guessing.average, model.style)
    for done in rounds:
        left, rival = 1 - done / rounds.stop, rivals[done % len(rivals)]
        temperature = model.style.temperature + extra_temperature * left**2
        player = model._replace(style=model.style._replace(temperature=temperature))
        turns = practice(player, rival, HANDS_A_ROUND, rng, last_turns)
        replying = rival or player.policy()
        playing.learn(playing_samples(player, replying, turns, rng), 40, rate * left, rng)
        guessing.learn(guessing_samples(turns), 32, rate * left, rng)
        choices = dealing_samples(player, replying, HANDS_A_ROUND // 4, rng)
        dealing.learn(choices, 8, rate * left, rng)
        yield model
