"""Training data: practice hands, and what several moves would each come to with the same cards."""

from typing import NamedTuple

import numpy as np

from bots.masks import CARD_BITS, Floats, Ints, result
from bots.master.beliefs import belief_inputs, truth_of, unseen_in
from bots.master.lookahead import after_reply
from bots.master.model import (
    AFTER_LAST_TURN,
    OUTCOMES,
    PLAYED_ON,
    SHOWN_NOW,
    Model,
    choices_of,
    moves_of,
)
from bots.master.network import Inputs
from bots.policy import PATIENCE, Policy, drawn, softmax, within_patience
from bots.positions import CLOSING, GOES_ON, GOING_ON, KNOCK, Positions

_HOUSE_RULE_SHARE = 0.2  # of practice hands, for each rule that changes play
_EXPLORING = 0.04  # the share of practice moves made loosely, so that odd play is no surprise
_LOOSE = 0.08  # the temperature of those moves
_SWAPS_TRIED = 3


class Samples(NamedTuple):
    """A network's inputs and targets. Each field's last axis but one runs over the positions."""

    position: Floats
    options: Floats
    targets: Floats  # NaN for an outcome that was not played out
    relevant: Floats  # 1 for the outcome that an option leads to, or for a card that is unseen


class Turns(NamedTuple):
    positions: Positions
    theirs: Ints
    ratings: Floats


class Deals(NamedTuple):
    choice: Positions
    first_turn: Positions  # should the dealer keep
    dealers: Ints

    @classmethod
    def shuffled(cls, size: int, rng: np.random.Generator) -> "Deals":
        cards = CARD_BITS[rng.random((size, len(CARD_BITS))).argsort(axis=1)]
        first, dealers, table = (cards[:, at : at + 3].sum(axis=1) for at in (0, 3, 6))
        at_once, looks = (rng.random((2, size)) < _HOUSE_RULE_SHARE).astype(np.int64)
        choice = Positions.opening(dealers * looks, table - cards[:, 8], at_once, looks)
        return cls(choice, Positions.opening(first, table, at_once, looks), dealers)


def dealing_samples(model: Model, rival: Policy, size: int, rng: np.random.Generator) -> Samples:
    choice, first_turn, dealers = Deals.shuffled(size, rng)
    results = np.full((size, 2, len(OUTCOMES)), np.nan, np.float32)
    results[:, 0, PLAYED_ON] = after_reply(first_turn, dealers, rival, model, rng.random(size))
    results[:, 1, AFTER_LAST_TURN] = result(first_turn.table, first_turn.hand | dealers)
    kept, outcomes = choices_of(choice)
    return _rating_samples(model.inputs(choice, kept), results, outcomes)


def playing_samples(model: Model, rival: Policy, turns: Turns, rng: np.random.Generator) -> Samples:
    """At each turn: both closing moves, and a few swaps."""
    positions, theirs, ratings = turns
    swaps = _swaps_to_try(ratings, model.style.temperature, rng)
    tried = np.concatenate([swaps, np.tile(CLOSING, (positions.size, 1))], axis=1)
    kept, outcomes = (np.take_along_axis(each, tried, axis=1) for each in moves_of(positions))

    results = np.full((*kept.shape, len(OUTCOMES)), np.nan, np.float32)
    left = (positions.hand | positions.table)[:, None] ^ kept
    results[:, :, SHOWN_NOW] = result(kept, theirs[:, None])
    results[:, :, AFTER_LAST_TURN] = result(kept, theirs[:, None] | left)
    unclosed = np.flatnonzero(positions.last_turn == 0)
    rows, swapped = unclosed.repeat(_SWAPS_TRIED), kept[unclosed, :_SWAPS_TRIED].ravel()
    replies = positions.at(rows).after(swapped, theirs[rows])
    played_on = after_reply(replies, swapped, rival, model, rng.random(positions.size)[rows])
    results[unclosed, :_SWAPS_TRIED, PLAYED_ON] = played_on.reshape(-1, _SWAPS_TRIED)
    return _rating_samples(model.inputs(positions, kept), results, outcomes)


def guessing_samples(turns: Turns) -> Samples:
    positions, hidden = turns.positions, turns.theirs & ~turns.positions.their_shown
    rows = np.flatnonzero(hidden)[::2]  # these samples are large
    positions, hidden = positions.at(rows), hidden[rows]
    unseen = unseen_in(positions)[:, :, None].astype(np.float32)
    return Samples(*belief_inputs(positions), truth_of(hidden), unseen)


def practice(
    model: Model, rival: Policy | None, size: int, rng: np.random.Generator, last_turns: bool
) -> Turns:
    """The model's turns in `size` hands of self-play, or in as many on each side of a rival."""
    sides = [(None, None)] if rival is None else [(None, rival), (rival, None)]
    turns = [turn for pair in sides for turn in _played(model, pair, size, rng, last_turns)]
    positions, theirs, ratings = zip(*turns, strict=True)
    return Turns(Positions.joined(positions), np.concatenate(theirs), np.concatenate(ratings))


def _played(
    model: Model,
    sides: tuple[Policy | None, Policy | None],
    size: int,
    rng: np.random.Generator,
    last_turns: bool,
) -> list[Turns]:
    """The model plays whichever side has no policy. The second side deals."""
    choice, positions, theirs = Deals.shuffled(size, rng)
    # Only a dealer who has looked tells anything about their cards by keeping them.
    takes = (sides[1] or model.policy()).takes(choice)
    kept_cards = rng.random(size) >= takes * choice.dealer_looks
    positions, theirs = positions.at(kept_cards), theirs[kept_cards]
    turns = []
    for turn in range(PATIENCE + 1):
        if policy := sides[turn % 2]:
            chances = policy.moves(positions)
        else:
            ratings = model.rate_moves(positions)
            rows = slice(None, None, 1 if turn else 2)  # first turns are many, and soon learnt
            turns.append(Turns(positions.at(rows), theirs[rows], ratings[rows]))
            chances = (1 - _EXPLORING) * model.chances(positions, ratings)
            chances += _EXPLORING * softmax(within_patience(positions, ratings), _LOOSE)
        moves = drawn(chances, rng.random(positions.size))
        if policy and last_turns:
            knocked = (moves == KNOCK) & (positions.at_once == 0)
            turns.append(_after_knock(model, positions.at(knocked), theirs[knocked]))
        goes_on = GOES_ON[moves]
        if not goes_on.any():
            break
        kept = positions.options()[goes_on, moves[goes_on]]
        positions, theirs = positions.at(goes_on).after(kept, theirs[goes_on]), kept
    return turns


def _after_knock(model: Model, knockers: Positions, hands: Ints) -> Turns:
    positions = knockers.after(knockers.hand, hands)._replace(last_turn=np.ones_like(hands))
    return Turns(positions, knockers.hand, model.rate_moves(positions))


def _swaps_to_try(ratings: Floats, temperature: float, rng: np.random.Generator) -> Ints:
    """The swap that it would play, and ever less likely challengers."""
    scores, swaps = ratings[:, GOING_ON].copy(), []
    for spread in np.linspace(temperature, _LOOSE / 2, _SWAPS_TRIED):
        swaps.append(drawn(softmax(scores, spread), rng.random(len(scores))))
        scores[np.arange(len(scores)), swaps[-1]] = -np.inf
    return np.asarray(GOING_ON.start + np.stack(swaps, axis=1))


def _rating_samples(inputs: Inputs, results: Floats, outcomes: Ints) -> Samples:
    followed = np.eye(len(OUTCOMES), dtype=np.float32)[outcomes.T]
    return Samples(*inputs, results.swapaxes(0, 1), followed)
