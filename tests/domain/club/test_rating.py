from random import Random

import pytest

from domain.club.rating import (
    NEWCOMER,
    SETTLED_MATCHES,
    SETTLED_OPPONENTS,
    Skill,
    after_match,
    is_provisional,
    rating_of,
)


def gain(winner, loser):
    return after_match(winner, loser)[0].mu - winner.mu


def test_two_newcomers_start_at_1500_and_part_by_the_same_amount():
    winner, loser = after_match(NEWCOMER, NEWCOMER)

    assert [rating_of(skill) for skill in (NEWCOMER, winner, loser)] == [1500, 1514, 1486]
    assert winner.sigma == loser.sigma < NEWCOMER.sigma


@pytest.mark.parametrize("lead", [-3000, -400, 0, 400, 3000])
@pytest.mark.parametrize("mu", [1500, 1501.5, 1502.5])
def test_a_win_always_shows_and_so_does_a_loss(mu, lead):
    winner, loser = Skill(mu + lead, 30), Skill(mu, 30)

    won, lost = after_match(winner, loser)

    assert rating_of(won) > rating_of(winner)
    assert rating_of(lost) < rating_of(loser)


def test_beating_a_better_player_gains_more():
    assert gain(NEWCOMER, Skill(1700, 50)) > gain(NEWCOMER, Skill(1300, 50))


def test_a_newcomer_moves_further_than_a_regular():
    assert gain(NEWCOMER, NEWCOMER) > 2 * gain(Skill(1500, 45), NEWCOMER)


def test_winning_three_in_four_settles_near_the_190_points_that_elo_gives_it():
    dice, better, worse, leads = Random(1), NEWCOMER, NEWCOMER, []
    for _ in range(5000):
        if dice.random() < 0.75:
            better, worse = after_match(better, worse)
        else:
            worse, better = after_match(worse, better)
        leads.append(rating_of(better) - rating_of(worse))

    assert sum(leads) / len(leads) == pytest.approx(191, abs=20)
    assert 40 < better.sigma < 60  # it neither freezes nor stays as unsure as it began


def test_a_rating_is_provisional_until_both_enough_matches_and_enough_opponents():
    assert not is_provisional(SETTLED_MATCHES, SETTLED_OPPONENTS)
    assert is_provisional(SETTLED_MATCHES - 1, opponents=29)
    assert is_provisional(1000, SETTLED_OPPONENTS - 1)
