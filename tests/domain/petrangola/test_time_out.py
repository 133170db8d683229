import pytest

from domain.petrangola.evolve import advanced
from domain.petrangola.play import time_out
from domain.petrangola.refusals import IllegalMove
from domain.petrangola.view import events_seen_by
from tests.support.positions import DEALER, OPPONENT, SEED, choosing, dealt, play, seated


def miss(match, *seats):
    for seat in seats:
        match = advanced(match, time_out(match, seat, SEED))
    return match


@pytest.mark.parametrize(
    ("match", "seat", "move"),
    [(seated(), DEALER, "ready"), (choosing(), DEALER, "keep"), (dealt(), OPPONENT, "knock")],
)
def test_the_clock_plays_ready_keep_or_knock(match, seat, move):
    (event,) = events_seen_by(None, time_out(match, seat, SEED), 9)
    assert (event["type"], event["seat"], event["timeout"]) == (move, seat, True)
    assert event.get("entropy", "") == ""


def test_the_clock_never_moves_out_of_turn():
    with pytest.raises(IllegalMove):
        time_out(dealt(), DEALER, SEED)


def test_the_third_miss_in_a_row_resigns():
    match = miss(play(miss(choosing(), DEALER), "knock"), DEALER, DEALER)
    assert (match.phase, match.winner) == ("finished", OPPONENT)


def test_a_move_of_their_own_clears_a_players_misses():
    match = miss(play(miss(choosing(), DEALER), "knock"), DEALER)
    match = play(match, "ready", "ready", "keep")
    assert miss(match, DEALER).phase == "turn"


def test_nobody_wins_if_the_other_has_missed_their_last_two_as_well():
    match = miss(choosing(), DEALER, OPPONENT, DEALER, OPPONENT, DEALER)
    assert (match.phase, match.winner) == ("finished", None)
