"""The move to play, its chance, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.coach.judge import Judge
from bots.coach.models import PERSON
from bots.coach.reasons import Reason, reason_for
from bots.observation import Decision, observe
from domain.petrangola.view import SeenEvent, View


class Hint(NamedTuple):
    move: Decision
    chance: float
    reason: Reason


def hint(view: View, events: Sequence[SeenEvent], opponent: str = PERSON) -> Hint:
    """`opponent` is the level of the bot in the other seat, if it is one."""
    judge = Judge(observe(view, events), opponent)
    move = judge.advice()
    return Hint(move, judge.chance_after(move), reason_for(judge, move))
