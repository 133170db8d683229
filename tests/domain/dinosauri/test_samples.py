from itertools import islice

import pytest

from domain.dinosauri.cards import STANDARD_DECK
from domain.dinosauri.game import play
from domain.dinosauri.samples import sample_decks
from domain.dinosauri.shuffle import shuffled


def decks(seed, count):
    return [cards for _, cards in islice(sample_decks(seed), count)]


@pytest.mark.parametrize("seed", ["0", "1", "", "appello di gennaio", "è\udc80"], ids=ascii)
def test_the_first_ten_decks_are_standard_and_cover_every_rule(seed):
    assert all(sorted(deck) == sorted(STANDARD_DECK) for deck in decks(seed, 20))
    games = [play(deck) for deck in decks(seed, 10)]
    winners = ["".join(str(hand.winner or "=") for hand in game.hands) for game in games]
    assert {game.winner for game in games} == {1, 2, None}
    assert any(game.winner and game.left_on_table for game in games)
    assert any("===1" in hands and "===2" in hands for hands in winners)
    assert "=" * 15 in winners
    assert any(len({hand.cards for hand in game.hands}) == 9 for game in games)


def test_another_seed_gives_other_decks_and_none_twice():
    assert len({*decks("1", 50), *decks("2", 50)}) == 100


def test_a_seed_keeps_its_shuffle_from_one_release_to_the_next():
    assert (
        "".join(card[0] for card in shuffled(STANDARD_DECK, "7"))
        == "RRVGRGRVGVGGVGVRVGVGVRVRRGVGRR"
    )
