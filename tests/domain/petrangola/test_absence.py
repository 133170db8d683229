import pytest

from domain.petrangola import absence
from domain.petrangola.clock import deadline_after_outage
from domain.petrangola.events import MatchOver
from domain.petrangola.evolve import advanced
from domain.petrangola.play import time_out
from domain.petrangola.refusals import IllegalMove
from tests.support.positions import DEALER, OPPONENT, SEED, dealt, play, seated

DAY = 24 * 3600


def test_being_readied_in_absence_is_no_miss_and_forgives_none():
    match = dealt(turn_seconds=DAY)
    match = play(advanced(match, time_out(match, OPPONENT, SEED)), "knock")
    for seat in (OPPONENT, DEALER):
        match = advanced(match, absence.ready_in_absence(match, seat))
    assert match.hand.number == 2
    assert [(player.misses, player.entropy) for player in match.players] == [(0, ""), (1, "")]


@pytest.mark.parametrize(
    "match",
    [
        seated(turn_seconds=DAY),
        dealt(turn_seconds=DAY),
        play(dealt(turn_seconds=DAY), "knock", "knock", "ready"),
        play(dealt(turn_seconds=600), "knock", "knock"),
        play(dealt(), "knock", "knock"),
    ],
    ids=["first hand", "mid-hand", "ready already", "live clock", "no clock"],
)
def test_nobody_is_readied_but_between_the_hands_of_a_slow_match(match):
    with pytest.raises(IllegalMove):
        absence.ready_in_absence(match, DEALER)


def test_an_outage_leaves_a_slow_turn_what_it_had_or_ten_minutes():
    match = dealt(turn_seconds=DAY)
    assert [deadline_after_outage(match, due, resumed_at=1000) for due in (9000, 5)] == [9000, 1600]


def test_whoever_has_not_said_ready_forfeits_and_if_neither_has_nobody_wins():
    assert absence.forfeit(play(seated(), "ready", seat=1))[-1] == MatchOver(1)
    assert absence.forfeit(seated())[-1] == MatchOver(None)
    with pytest.raises(IllegalMove):
        absence.forfeit(dealt())


def test_a_table_is_closed_only_once():
    match = advanced(dealt(), absence.close(dealt(), OPPONENT))
    assert (match.phase, match.winner) == ("finished", OPPONENT)
    with pytest.raises(IllegalMove):
        absence.close(match, None)
