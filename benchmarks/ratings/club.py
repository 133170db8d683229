"""A club of thirty, each of whom plays like one of the bots. Results are drawn by their odds."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice, product
from math import log2
from random import Random
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from benchmarks.ratings.odds import Odds
from bots.levels import LEVELS
from domain.club.rating import Skill, rating_of, updated_by

MEMBERS = 30

Ratings = list[int]  # by member


class Round(NamedTuple):
    """Every member plays one match."""

    levels: Sequence[str]
    results: Sequence[tuple[int, int]]  # the winner and the loser


def season(
    odds: Odds, rounds: int, random: Random, opponents: int = MEMBERS - 1, change: float = 0
) -> list[Round]:
    """Each meets that many `opponents` in turn. `change` is the chance of a new level, a match."""
    levels = random.sample(list(islice(cycle(LEVELS), MEMBERS)), MEMBERS)
    played = []
    for tables in islice(cycle(random.sample(_round_robin(), opponents)), rounds):
        results = [
            (one, other) if random.random() < odds[levels[one], levels[other]] else (other, one)
            for one, other in tables
        ]
        played.append(Round(levels, results))
        levels = [random.choice(LEVELS) if random.random() < change else each for each in levels]
    return played


def ratings_through(
    rounds: Sequence[Round], model: PlackettLuce, newcomer: Skill
) -> Iterator[Ratings]:
    """Before the first round, and after each."""
    skills = [newcomer] * MEMBERS
    yield [rating_of(skill) for skill in skills]
    for each in rounds:
        for winner, loser in each.results:
            skills[winner], skills[loser] = updated_by(model, skills[winner], skills[loser])
        yield [rating_of(skill) for skill in skills]


def log_loss(rounds: Sequence[Round], model: PlackettLuce, newcomer: Skill) -> float:
    """In bits a match, of predicting each by Elo's formula from the ratings shown before it."""
    return fmean(
        log2(1 + 10 ** ((before[loser] - before[winner]) / 400))
        for each, before in zip(rounds, ratings_through(rounds, model, newcomer), strict=False)
        for winner, loser in each.results
    )


def least_log_loss(rounds: Sequence[Round], odds: Odds) -> float:
    """Of one who knows every member's level."""
    return fmean(
        -log2(odds[each.levels[winner], each.levels[loser]])
        for each in rounds
        for winner, loser in each.results
    )


def share_in_order(levels: Sequence[str], ratings: Ratings, stronger: str, weaker: str) -> float:
    """How often a member of the stronger level is rated above one of the weaker, ties as half."""
    above, below = (
        [rating for rating, level in zip(ratings, levels, strict=True) if level == wanted]
        for wanted in (stronger, weaker)
    )
    return fmean((one > other) + (one == other) / 2 for one, other in product(above, below))


def _round_robin() -> list[list[tuple[int, int]]]:
    """The circle method: the last member stays put, and the others turn."""
    last = MEMBERS - 1
    return [
        [(turn, last), *(((turn + n) % last, (turn - n) % last) for n in range(1, MEMBERS // 2))]
        for turn in range(last)
    ]
