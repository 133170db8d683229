"""How often one bot beats another, over whole matches under the default rules."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

from bots.levels import LEVELS, choose
from domain.petrangola.evolve import advanced
from domain.petrangola.match import SEATS, Match
from domain.petrangola.moves import Ready
from domain.petrangola.play import join, play
from domain.petrangola.rules import Rules
from domain.petrangola.view import SeenEvent, events_seen_by, view_of

Odds = Mapping[tuple[str, str], float]  # the chance that the first level beats the second


def measure_odds(matches: int, random: Random) -> Odds:
    """Plays that many matches for each pair of levels."""
    odds = {(level, level): 0.5 for level in LEVELS}
    for weaker, stronger in combinations(LEVELS, 2):
        winners = [_winner(random.sample((weaker, stronger), 2), random) for _ in range(matches)]
        odds[stronger, weaker] = winners.count(stronger) / matches
        odds[weaker, stronger] = 1 - odds[stronger, weaker]
    return odds


def _winner(levels: Sequence[str], random: Random) -> str:
    match = Match(Rules())
    seen: tuple[list[SeenEvent], ...] = ([], [])
    while match.winner is None:
        seed, turn = random.randbytes(32).hex(), match.hand.turn
        if match.phase == "waiting":
            events = join(match, "Bot", seed)
        elif turn is None:
            events = play(match, next(filter(match.awaits, SEATS)), Ready(), seed)
        else:
            move = choose(levels[turn], view_of(match, turn), seen[turn], random.getrandbits(32))
            events = play(match, turn, move, seed)
        match = advanced(match, events)
        for seat in SEATS:
            seen[seat].extend(events_seen_by(seat, events, match.version))
    return levels[match.winner]
