"""One plain sentence for the advised move. It states only what holds in the position."""

from typing import NamedTuple

import numpy as np

from bots.coach import sentences
from bots.coach.judge import KEEP, LIKELY, MARGIN, Judge
from bots.masks import CARD_BITS, MOST_POINTS, best_strength, cards_of
from bots.observation import Decision
from bots.positions import KNOCK, SWAP_ALL
from domain.petrangola.value import value_of

_VERY_LIKELY = 0.85


class Reason(NamedTuple):
    code: str
    en: str
    it: str


def reason_for(judge: Judge, advice: Decision) -> Reason:
    move = judge.observation.number_of(advice)
    if judge.observation.choosing:
        code, other = _code_of_choice(judge, move), 1 - move
    else:
        other = _alternative(judge)
        code = _code_of_turn(judge, move, other)
    forgo = sentences.GIVE_UP if other == KNOCK else sentences.PASS_BY
    instead = sentences.KNOCKING if other == KNOCK else sentences.GOING_FOR
    texts = (
        sentence.format(
            hand=_hand_after(judge, move, language),
            instead=instead[language].format(_hand_after(judge, other, language)),
            forgo=forgo[language],
            other=f"{judge.chances[other]:.0%}",
        )
        for language, sentence in enumerate(sentences.REASONS[code])
    )
    return Reason(code, *texts)


def _alternative(judge: Judge) -> int:
    """What a person would think of first: to stand on a petrangola, or else the best hand."""
    return KNOCK if judge.strengths[KNOCK] > MOST_POINTS else judge.obvious()


def _hand_after(judge: Judge, move: int, language: int) -> str:
    if judge.strengths[move] <= MOST_POINTS:
        return sentences.HANDS["punti"][language].format(judge.strengths[move])
    position = judge.observation.position
    kept = position.hand[0] if judge.observation.choosing else position.options()[0, move]
    return sentences.HANDS[value_of(cards_of(int(kept))).kind][language]


def _code_of_choice(judge: Judge, move: int) -> str:
    if judge.strengths[KEEP] > MOST_POINTS:
        return "keep_petrangola"
    choice = "keep" if move == KEEP else "take"
    return choice if np.ptp(judge.chances) > MARGIN else f"{choice}_narrowly"


def _code_of_turn(judge: Judge, move: int, other: int) -> str:
    chance, strengths = judge.chances[move], judge.strengths
    if judge.observation.position.last_turn[0]:
        return "last_lost" if chance == 0 else "last_stand" if move == KNOCK else "last_swap"
    if strengths[move] <= MOST_POINTS < strengths[other]:
        return "petrangola_at_risk" if judge.chances[other] else "petrangola_beaten"
    if chance == 1:
        return "unbeatable"
    if strengths[move] > MOST_POINTS:
        ahead = "knock_petrangola" if move == KNOCK else "petrangola"
        return ahead if chance >= LIKELY else "petrangola_behind"
    if move == KNOCK:
        return _code_of_knock(chance)
    if move == SWAP_ALL:
        return "swap_all"
    if strengths[KNOCK] < strengths[move] == strengths.max():
        return "improve"
    return _code_of_waiting(judge, move, other)


def _code_of_knock(chance: float) -> str:
    if chance >= LIKELY:
        return "knock_well_ahead" if chance >= _VERY_LIKELY else "knock_ahead"
    return "knock_even" if chance > 1 - LIKELY else "knock_behind"


def _code_of_waiting(judge: Judge, move: int, other: int) -> str:
    """Of a swap that does not make the best hand."""
    if _offered(judge, move) < _offered(judge, other):
        return "deny"
    position = judge.observation.position
    kept, in_reach = position.options()[0, move], position.hand | position.table
    with_one_more = kept | CARD_BITS[CARD_BITS & in_reach == 0]
    if not (best_strength(with_one_more) > MOST_POINTS).any():
        return "wait"
    return "pair" if len({card[0] for card in cards_of(int(kept))}) == 2 else "run"


def _offered(judge: Judge, move: int) -> int:
    """The strength that the opponent is sure to be able to make after this move."""
    position = judge.observation.position
    left = (position.hand | position.table) ^ position.options()[:, move]
    return int(best_strength(left | position.their_shown)[0])
