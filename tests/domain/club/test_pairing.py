"""Seeded tournaments in which players join late, leave and come back."""

import subprocess
import sys
from collections import Counter
from functools import cache
from random import Random

import pytest

from domain.club.pairing import MOST_PLAYERS, MOST_ROUNDS, pair
from domain.club.standings import Pairing


def rounds_of(size, seed, rounds=MOST_ROUNDS, absent=0.15):
    """Each round's players, the pairings before it, and its own."""
    dice = Random(seed)
    everyone = [f"p{number}" for number in range(size)]
    away = {player for player in everyone if dice.random() < absent}
    earlier = []
    for number in range(1, rounds + 1):
        players = [player for player in everyone if player not in away]
        if len(players) < 2:
            players = everyone[:]
        dice.shuffle(players)
        paired = pair(number, players, earlier)
        yield players, earlier, paired
        earlier = earlier + [played(pairing, dice) for pairing in paired]
        away = {each for each in everyone if dice.random() < (0.5 if each in away else absent / 2)}


def played(pairing, dice):
    if pairing.second is None:
        return pairing
    [winner] = dice.choices([pairing.first, pairing.second, None], weights=[10, 10, 1])
    return pairing._replace(winner=winner)


def tables(pairings):
    return [frozenset((pairing.first, pairing.second)) for pairing in pairings]


def repeats(chosen, met):
    return sum(met[table] for table in chosen if None not in table)


def every_way(seats):
    if not seats:
        yield []
    for at in range(1, len(seats)):
        for rest in every_way(seats[1:at] + seats[at + 1 :]):
            yield [frozenset((seats[0], seats[at])), *rest]


def fair_ways(players, met):
    """By brute force, every round whose bye, if any, goes to one who has had fewest."""
    if len(players) % 2 == 0:
        return list(every_way(players))
    byes = {player: met[frozenset((player, None))] for player in players}
    due = {frozenset((each, None)) for each in players if byes[each] == min(byes.values())}
    return [way for way in every_way([None, *players]) if way[0] in due]


def spread(chosen, players, earlier):
    points = Counter(pairing.winner for pairing in earlier)
    points[None] = min(points[player] for player in players) - 1
    return sum((points[one] - points[other]) ** 2 for one, other in chosen)


@cache
def tournament(size):
    return list(rounds_of(size, seed=size, rounds=MOST_ROUNDS if size < 100 else 6))


SIZES = [*range(2, 20), 29, 30, 31, 32, 33, 64, 127, 255, MOST_PLAYERS]


@pytest.mark.parametrize("size", SIZES)
def test_everyone_present_is_paired_once_with_the_top_table_first_and_the_bye_last(size):
    for number, (players, earlier, paired) in enumerate(tournament(size), start=1):
        seated = [player for pairing in paired for player in (pairing.first, pairing.second)]
        if len(players) % 2:
            assert seated.pop() is None
            assert paired[-1].winner == paired[-1].first
        points = Counter(pairing.winner for pairing in earlier)
        matches = paired[: len(players) // 2]
        tops = [max(points[pairing.first], points[pairing.second]) for pairing in matches]

        assert sorted(seated) == sorted(players)
        assert {(pairing.round, pairing.winner) for pairing in matches} == {(number, None)}
        assert tops == sorted(tops, reverse=True)


@pytest.mark.parametrize("size", SIZES)
def test_nobody_gets_another_bye_while_someone_present_has_had_fewer(size):
    for players, earlier, paired in tournament(size):
        byes = Counter(pairing.first for pairing in earlier if pairing.second is None)
        resting = [byes[pairing.first] for pairing in paired if pairing.second is None]

        assert resting == [min(byes[player] for player in players)] * (len(players) % 2)


@pytest.mark.parametrize("size", [size for size in SIZES if size > 20])
def test_in_a_large_field_nobody_meets_twice(size):
    for _, earlier, paired in tournament(size):
        assert repeats(tables(paired), Counter(tables(earlier))) == 0


@pytest.mark.parametrize("size", range(2, 11))
def test_no_other_pairing_has_fewer_repeats(size):
    for seed in range(6):
        for players, earlier, paired in rounds_of(size, seed):
            met = Counter(tables(earlier))
            fewest = min(repeats(way, met) for way in fair_ways(players, met))

            assert repeats(tables(paired), met) == fewest


@pytest.mark.parametrize("size", range(2, 9))
def test_scores_are_as_near_as_can_be_unless_that_forces_a_repeat_next_round(size):
    for seed in range(6):
        for players, earlier, paired in rounds_of(size, seed):
            met, chosen = Counter(tables(earlier)), tables(paired)
            nearer = [
                way
                for way in fair_ways(players, met)
                if repeats(way, met) == repeats(chosen, met)
                and spread(way, players, earlier) < spread(chosen, players, earlier)
            ]

            def strands(way, players=players, met=met):
                then = met + Counter(way)
                return all(repeats(following, then) for following in fair_ways(players, then))

            assert not nearer or (any(map(strands, nearer)) and not strands(chosen))


@pytest.mark.parametrize("size", range(2, 9))
def test_up_to_eight_who_all_stay_meet_everyone_before_anyone_twice(size):
    for seed in range(25):
        *_, (_, earlier, last) = rounds_of(size, seed, rounds=size - 1 + size % 2, absent=0)

        assert set(Counter(tables(earlier + last)).values()) == {1}


def test_winners_meet_winners_and_the_bye_goes_to_a_loser():
    earlier = [
        Pairing(1, "ada", "bea", "ada"),
        Pairing(1, "cleo", "dino", "dino"),
        Pairing(1, "eva", "gone", "gone"),
    ]

    top, _, bye = pair(2, ["eva", "dino", "cleo", "bea", "ada"], earlier)

    assert top == Pairing(2, "dino", "ada", None)
    assert bye.first in {"bea", "cleo", "eva"}


def test_the_same_question_gets_the_same_pairing():
    for players, earlier, paired in tournament(33):
        assert pair(paired[0].round, players, earlier) == paired


def test_a_process_that_does_not_pair_does_not_load_the_matching_library(request):
    code = "import sys, domain.club.pairing; print('rustworkx' in sys.modules)"

    answer = subprocess.check_output([sys.executable, "-c", code], cwd=request.config.rootpath)

    assert answer.strip() == b"False"
