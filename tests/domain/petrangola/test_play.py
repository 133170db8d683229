import pytest

from domain.petrangola.play import join
from domain.petrangola.refusals import IllegalMove, SeatsTaken
from domain.petrangola.view import view_of
from tests.support.positions import DEALER, OPPONENT, SEED, choosing, dealt, lives, play, seated


def seen(match, of, by):
    return set(view_of(match, by)["players"][of]["cards"])


def test_both_start_with_three_lives_and_there_is_no_third_seat():
    assert lives(seated()) == {"dealer": 3, "opponent": 3}
    with pytest.raises(SeatsTaken):
        join(seated(), "Cy", SEED)


def test_the_dealer_chooses_before_they_have_looked_at_their_cards():
    match = choosing(opponent="3b 5c 7d", table="Fb Cc Rs")
    assert seen(match, of=DEALER, by=DEALER) == {None}
    assert seen(match, of=OPPONENT, by=OPPONENT) == {"3b", "5c", "7d"}
    assert set(match.hand.table) == {"Fb", "Cc"}


def test_with_dealer_looks_they_see_them_first():
    match = choosing(dealer="2b 4c 6d", dealer_looks=True)
    assert seen(match, of=DEALER, by=DEALER) == {"2b", "4c", "6d"}
    assert seen(match, of=DEALER, by=OPPONENT) == {None}


def test_a_dealer_who_keeps_picks_up_their_cards_and_a_third_is_turned_up():
    match = play(choosing(dealer="2b 4c 6d", table="Fb Cc Rs"), "keep")
    assert seen(match, of=DEALER, by=DEALER) == {"2b", "4c", "6d"}
    assert set(match.hand.table) == {"Fb", "Cc", "Rs"}
    assert (match.hand.turn, match.hand.closed_by) == (OPPONENT, None)


def test_a_dealer_who_takes_gets_the_two_and_a_third_that_only_they_see():
    match = play(choosing(dealer="2b 4c 6d", table="Fb Cc Rs"), "take")
    assert set(match.hand.table) == {"2b", "4c", "6d"}
    assert seen(match, of=DEALER, by=DEALER) == {"Fb", "Cc", "Rs"}
    assert seen(match, of=DEALER, by=OPPONENT) == {"Fb", "Cc", None}


def test_taking_closes_the_hand():
    match = play(choosing(), "take")
    assert match.hand.closed_by == DEALER
    assert play(match, "3b for 2b").hand.shown_down


def test_swapping_one_or_two_passes_the_turn_and_leaves_the_hand_open():
    match = play(dealt(), "3b for Fb", "2b 4c for Cc Rs")
    assert (match.hand.turn, match.hand.closed_by) == (OPPONENT, None)
    assert set(match.hand.table) == {"3b", "2b", "4c"}


@pytest.mark.parametrize("closing", ["knock", "3b 5c 7d for Fb Cc Rs"])
def test_after_a_knock_or_a_swap_of_three_the_other_has_one_last_turn(closing):
    match = play(dealt(), closing)
    assert (match.hand.turn, match.hand.closed_by) == (DEALER, OPPONENT)
    match = play(match, f"2b for {match.hand.table[0]}")
    assert (match.phase, match.hand.closed_by) == ("ready", OPPONENT)


def test_with_at_once_a_knock_leads_straight_to_the_showdown():
    assert play(dealt(knock="at_once"), "knock").hand.shown_down


def test_with_at_once_a_take_and_a_swap_of_three_still_leave_a_last_turn():
    assert play(choosing(knock="at_once"), "take").phase == "turn"
    assert play(dealt(knock="at_once"), "3b 5c 7d for Fb Cc Rs").phase == "turn"


def test_a_card_taken_from_the_table_stays_visible_until_it_is_given_back():
    match = play(dealt(), "3b for Fb")
    assert seen(match, of=OPPONENT, by=None) == {"Fb", None}
    assert seen(play(match, "2b for Cc", "Fb for Rs"), of=OPPONENT, by=DEALER) == {"Rs", None}


def test_a_petrangola_does_not_stop_play_by_itself():
    assert play(dealt(opponent="Fc Fd 3b"), "3b for Fb").phase == "turn"


def test_the_hundredth_turn_ends_the_hand_even_if_a_last_turn_is_owed():
    round_trip = ["3b for Fb", "2b for Cc", "Fb for 3b", "Cc for 2b"] * 25
    match = play(dealt(), *round_trip[:99])
    assert match.phase == "turn"
    assert play(match, round_trip[99]).hand.shown_down
    assert play(match, "knock").hand.shown_down


def test_the_lower_hand_loses_a_life():
    match = play(dealt(dealer="Ab Rb 2c", opponent="Fd Rd 2s"), "knock", "knock")
    assert lives(match) == {"dealer": 3, "opponent": 2}


def test_equal_hands_cost_nobody_a_life_whatever_their_suits():
    for dealer, opponent in [("Ab 2b 5c", "7d 6d 2s"), ("4b 5b 6b", "4s 5s 6s")]:
        match = play(dealt(dealer=dealer, opponent=opponent), "knock", "knock")
        assert lives(match) == {"dealer": 3, "opponent": 3}


def test_the_higher_petrangola_wins_when_both_have_one():
    match = dealt(dealer="5b 6b 7b", opponent="Rb Rc Rd", table="2c 3d 4s")
    assert lives(play(match, "knock", "knock")) == {"dealer": 2, "opponent": 3}


def test_three_aces_gain_a_life_beyond_the_starting_number():
    match = play(dealt(dealer="Ab Ac Ad"), "knock", "knock")
    assert lives(match) == {"dealer": 4, "opponent": 2}


def test_whoever_first_has_no_lives_loses_the_match():
    match = play(dealt(dealer="Ab Rb 2c", lives=1), "knock", "knock")
    assert (match.phase, match.winner) == ("finished", DEALER)
    assert match.actions(DEALER) == match.actions(OPPONENT) == ()


def test_either_may_resign_at_any_time_and_the_running_hand_is_never_shown():
    match = play(dealt(), "resign", seat=DEALER)
    assert (match.phase, match.winner) == ("finished", OPPONENT)
    assert seen(match, of=DEALER, by=OPPONENT) == seen(match, of=OPPONENT, by=None) == {None}


def test_a_showdowns_cards_stay_in_view_until_the_next_deal():
    match = play(dealt(dealer="2b 4c 6d"), "knock", "knock", "ready")
    assert seen(match, of=DEALER, by=None) == {"2b", "4c", "6d"}
    assert seen(play(match, "ready"), of=DEALER, by=None) == {None}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("2b for Fb", "You do not hold 2b"),
        ("3b for 2b", "2b is not on the table"),
        ("3b 3b for Fb Cc", "different cards"),
        ("3b 5c for Fb Fb", "different cards"),
        ("3b 5c for Fb", "as many"),
        ("for", "one, two or three"),
        ("keep", "Send swap or knock"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(dealt(), move)
