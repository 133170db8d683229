import pytest

from domain.petrangola.claim import claim, kept_waiting
from domain.petrangola.evolve import advanced
from domain.petrangola.play import call_off
from domain.petrangola.refusals import IllegalMove, TooEarly
from tests.support.positions import DEALER, OPPONENT, choosing, dealt, play, seated


def test_a_table_is_called_off_only_before_the_first_deal():
    for match in (seated(), play(seated(), "ready")):
        assert advanced(match, call_off(match)).is_called_off()
    with pytest.raises(IllegalMove):
        call_off(choosing())


def test_only_the_player_who_is_kept_waiting_claims_and_only_in_time():
    match = dealt()
    assert advanced(match, claim(match, DEALER, seconds_left=0)).winner == DEALER
    for seat, seconds_left in ((DEALER, 0.1), (OPPONENT, 0)):
        with pytest.raises(TooEarly):
            claim(match, seat, seconds_left)


def test_between_hands_a_player_is_kept_waiting_only_once_they_are_ready():
    match = play(dealt(), "knock", "knock")
    assert kept_waiting(match) is None
    match = play(match, "ready")
    assert match.players[kept_waiting(match)].ready


def test_nobody_claims_before_the_first_deal_or_on_a_clock():
    assert kept_waiting(play(seated(), "ready")) is None
    with pytest.raises(IllegalMove, match="turn clock"):
        claim(dealt(turn_seconds=30), DEALER, seconds_left=0)
