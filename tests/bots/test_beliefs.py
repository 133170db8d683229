import numpy as np
import pytest

from bots.masks import CARD_BITS, LANE_SHIFTS, count, lanes_of, mask_of
from bots.master.beliefs import SUITED_SUMS, beliefs_of, truth_of, unseen_in
from bots.master.model import shipped_model
from bots.master.samples import practice
from bots.master.tables import POINTS
from bots.observation import observe
from domain.petrangola.cards import DECK
from tests.support.seats import Game


@pytest.fixture(scope="module")
def turns():
    """Positions in self-play, and the opponent's hidden cards in each."""
    rng = np.random.default_rng(0)
    positions, theirs, _ = practice(shipped_model(), None, 1500, rng, last_turns=False)
    return positions, theirs & ~positions.their_shown


def beliefs(positions):
    return beliefs_of(shipped_model().guessing, positions)


def by_card(chances):
    return chances.swapaxes(1, 2).reshape(len(DECK), -1)


def test_the_truth_about_hidden_cards_names_them_their_pair_and_their_suit():
    truth = truth_of(np.array([mask_of(["7b", "7d"]), mask_of(["2c", "Ac"])]))
    named = [
        [{DECK[at] for at in np.flatnonzero(guess)} for guess in t.T] for t in truth.swapaxes(0, 1)
    ]
    assert named == [[{"7b", "7d"}, {"7b", "7d"}, set()], [{"2c", "Ac"}, set(), {"2c", "Ac"}]]


def test_as_many_cards_are_believed_held_as_are_hidden_and_none_in_sight(turns):
    positions, hidden = turns
    held = by_card(beliefs(positions).held)
    assert held.sum(axis=0) == pytest.approx(count(hidden), abs=1e-4)
    assert not held[~unseen_in(positions)].any()


def test_masters_beliefs_point_to_the_hidden_cards(turns):
    positions, hidden = turns
    held, is_held = by_card(beliefs(positions).held), hidden & CARD_BITS[:, None] > 0
    assert held[is_held].mean() > 1.5 * held[~is_held & (held > 0)].mean()


@pytest.mark.parametrize("points", [5, 14, 20])
def test_two_hidden_cards_of_a_suit_make_a_sum_about_as_often_as_believed(turns, points):
    positions, hidden = turns
    lanes = lanes_of(hidden)
    made = (count(lanes) == 2) & (16 * POINTS[lanes] >= points)
    believed = beliefs(positions).suited[:, :, points == SUITED_SUMS]
    assert believed.sum() == pytest.approx(made.sum(), rel=0.2)


def test_beliefs_favour_no_suit(turns):
    def rotated(cards):
        return np.tensordot(1 << LANE_SHIFTS, np.roll(lanes_of(cards), 1, axis=0), 1)

    positions, numbers = turns[0], {"at_once", "dealer_looks", "turns", "last_turn"}
    cards = {name: rotated(v) for name, v in positions._asdict().items() if name not in numbers}
    for plain, turned in zip(beliefs(positions), beliefs(positions._replace(**cards)), strict=True):
        np.testing.assert_allclose(np.roll(plain, 1, axis=0), turned, atol=1e-4)


def test_who_takes_two_of_a_rank_and_splits_them_does_not_hold_a_third():
    def third_six(*moves):
        game = Game.of("2b 4c Rd", "3b 5c 7d", "6s 6d As").play("keep", "2b for As", *moves)
        return by_card(beliefs(observe(*game.seen()).position).held)[DECK.index("6b"), 0]

    taken = "3b 5c for 6s 6d"
    assert third_six(taken) > 0.2
    assert third_six(taken, "4c for 5c", "6s for 3b", "5c for 2b", "3b for 4c") < 0.05
