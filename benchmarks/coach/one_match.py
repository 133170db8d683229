"""Plays a seeded match, and prints the coach's times. It uses only what every checkout has."""

import json
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time

from bots.coach.hint import hint
from bots.coach.review import review
from bots.levels import choose
from domain.petrangola.events import Events
from domain.petrangola.evolve import advanced
from domain.petrangola.match import SEATS, Match
from domain.petrangola.moves import Ready
from domain.petrangola.play import join, play
from domain.petrangola.rules import Rules
from domain.petrangola.view import events_seen_by, view_of


def milliseconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return 1000 * (process_time() - started)


rng, match = Random(sys.argv[1]), Match(Rules())
changes: list[Events] = []
hints = []
while match.phase != "finished":
    seed, turn = rng.randbytes(32).hex(), match.hand.turn
    if match.phase == "waiting":
        events = join(match, "Player", seed)
    elif turn is None:
        events = play(match, next(filter(match.awaits, SEATS)), Ready(), seed)
    else:
        view = view_of(match, turn)
        seen = [e for at, change in enumerate(changes, 1) for e in events_seen_by(turn, change, at)]
        hints.append(milliseconds(partial(hint, view, seen)))
        events = play(match, turn, choose("medium", view, seen, rng.getrandbits(32)), seed)
    changes.append(events)
    match = advanced(match, events)

del hints[0]  # it loads the weights, which a server does once
reviews = [milliseconds(partial(review, match.rules, changes))]
print(json.dumps({"review": reviews, "hints": hints}))
