"""A player's rating: an estimate of their skill, and how unsure of it we are."""

from typing import NamedTuple

from openskill.models import PlackettLuce


class Skill(NamedTuple):
    """A mean and a standard deviation, both in rating points."""

    mu: float
    sigma: float


NEWCOMER = Skill(mu=1500.0, sigma=100.0)
SETTLED_MATCHES = 30
SETTLED_OPPONENTS = 5

_MODEL = PlackettLuce(mu=NEWCOMER.mu, sigma=NEWCOMER.sigma, beta=123.0, tau=4.0)


def after_match(winner: Skill, loser: Skill) -> tuple[Skill, Skill]:
    (won,), (lost,) = _MODEL.rate([[_MODEL.rating(*winner)], [_MODEL.rating(*loser)]])
    return Skill(won.mu, won.sigma), Skill(lost.mu, lost.sigma)


def rating_of(skill: Skill) -> int:
    return round(skill.mu)


def is_provisional(matches: int, opponents: int) -> bool:
    """`opponents` counts the different players met in those rated matches."""
    return matches < SETTLED_MATCHES or opponents < SETTLED_OPPONENTS
