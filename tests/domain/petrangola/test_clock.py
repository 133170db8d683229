import pytest

from domain.petrangola.clock import deadline_after_outage, next_deadline, on_the_clock
from domain.petrangola.moves import Knock, Ready, Resign
from domain.petrangola.play import check_current
from domain.petrangola.refusals import StaleMove
from domain.petrangola.shuffle import commitment_to
from tests.support.positions import DEALER, OPPONENT, SEED, choosing, dealt, play, seated

BOTH = (0, 1)


def test_no_clock_runs_before_the_first_deal():
    for match in (seated(turn_seconds=30), play(seated(turn_seconds=30), "ready")):
        assert next_deadline(match, BOTH, None, now=100) is None


def test_between_hands_both_players_share_one_clock():
    match = play(dealt(turn_seconds=30), "knock", "knock")
    assert on_the_clock(match, BOTH) == [0, 1]
    assert next_deadline(match, BOTH, None, now=100) == 130
    assert next_deadline(play(match, "ready"), BOTH, 130, now=120) == 130


def test_each_turn_has_the_full_time():
    assert next_deadline(dealt(turn_seconds=30), BOTH, 130, now=120) == 150


def test_no_clock_runs_for_a_bot_or_without_the_rule():
    assert next_deadline(dealt(turn_seconds=30), [DEALER], 130, now=120) is None
    assert on_the_clock(dealt(turn_seconds=30), [OPPONENT]) == [OPPONENT]
    assert on_the_clock(dealt(), BOTH) == []


def test_an_outage_gives_the_turn_back_in_full():
    match = dealt(turn_seconds=30)
    assert deadline_after_outage(match, 130, resumed_at=125) == 155
    assert deadline_after_outage(match, 130, resumed_at=50) == 130


def test_a_hands_history_starts_at_its_deal():
    match = choosing()
    deal = match.version
    for move in ("keep", "3b for Fb", "knock"):
        assert match.version_of_the_deal() == deal
        match = play(match, move)


def test_a_ready_is_stale_by_its_commitment_and_a_turn_by_its_version():
    match = seated()
    check_current(match, Ready(), version=99, commitment=commitment_to(SEED))
    check_current(match, Resign(), version=99, commitment=None)
    with pytest.raises(StaleMove, match="commitment"):
        check_current(match, Ready(), version=match.version, commitment="other")
    with pytest.raises(StaleMove, match="version 2"):
        check_current(match, Knock(), version=1, commitment=None)
