"""A player's rating: an estimate of their skill, and how unsure of it we are.

The numbers here come from `python -m benchmarks.ratings`.
"""

from math import floor, log, sqrt
from typing import NamedTuple

from openskill.models import PlackettLuce


class Skill(NamedTuple):
    """A mean and a standard deviation, both in rating points."""

    mu: float
    sigma: float


NEWCOMER = Skill(mu=1500.0, sigma=75.0)
DRIFT = 3.0  # the standard deviation of a skill's change from one match to the next
SETTLED_MATCHES = 50
SETTLED_OPPONENTS = 5

_BETA = 400 / log(10) / sqrt(2)  # Elo's scale: 400 points ahead is odds of ten to one
_LEAST_CHANGE = 1


def model_with(drift: float) -> PlackettLuce:
    return PlackettLuce(beta=_BETA, tau=drift)


_MODEL = model_with(DRIFT)


def after_match(winner: Skill, loser: Skill) -> tuple[Skill, Skill]:
    return updated_by(_MODEL, winner, loser)


def updated_by(model: PlackettLuce, winner: Skill, loser: Skill) -> tuple[Skill, Skill]:
    """Even the most expected result moves both ratings by a point."""
    (won,), (lost,) = model.rate([[model.rating(*winner)], [model.rating(*loser)]])
    return (
        Skill(max(won.mu, winner.mu + _LEAST_CHANGE), won.sigma),
        Skill(min(lost.mu, loser.mu - _LEAST_CHANGE), lost.sigma),
    )


def rating_of(skill: Skill) -> int:
    return floor(skill.mu + 0.5)  # round() would give 1501.5 and 1502.5 the same


def is_provisional(matches: int, opponents: int) -> bool:
    """`opponents` counts the different players met in those rated matches."""
    return matches < SETTLED_MATCHES or opponents < SETTLED_OPPONENTS
