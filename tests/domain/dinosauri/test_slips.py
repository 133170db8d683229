"""Mistakes that could pass for a title, or for several words."""

import pytest

from domain.dinosauri.cards import STANDARD_DECK
from domain.dinosauri.reading import read_deck
from domain.dinosauri.refusals import DeckRefused


def refusal(text):
    with pytest.raises(DeckRefused) as caught:
        read_deck(text.encode())
    return caught.value


def without(count, row="{}\n"):
    """The standard deck but for its first cards, which are Rossa."""
    width = row.count("{}")
    cards = STANDARD_DECK[count:]
    return "".join(row.format(*cards[i : i + width]) for i in range(0, len(cards), width))


@pytest.mark.parametrize(
    ("text", "line", "missing"),
    [
        ("Blu\n" + without(1), 1, 1),
        ("Blu\nNera\n" + without(2), 1, 2),
        ("Il mio mazzo\n\nBlu scuro\nNera\n" + without(2), 3, 2),
        ("Blu\n# a metà\nNera\n" + without(2), 1, 2),
        ("Blu;Nera\n" + without(2, "{};{}\n"), 1, 2),
        ("Blu" + without(1, "{}"), 1, 1),
    ],
    ids=["one", "two", "below a title", "round a comment", "in columns", "no newlines"],
)
def test_lines_that_would_complete_a_standard_deck_are_refused_by_the_first(text, line, missing):
    refused = refusal(text)
    assert (refused.reason, refused.facts["missing"]) == ("unknown_word", {"Rossa": missing})
    assert str(refused).startswith(
        f'On line {line}, "Blu" is not a card, and a standard deck needs {missing} Rossa more.'
    )


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Blu\nNera\n" + without(0), 30),
        ("Mazzo corto\n" + without(2), 28),
        ("# Blu\n# Nera\n" + without(2), 28),
        ("Blu\nNera\n" + "Verde\n" * 28, 28),
        ("BMW\n" + without(0), 30),
    ],
    ids=["whole", "too few lines", "comments", "other colours", "like a bitmap's signature"],
)
def test_other_titles_are_skipped(text, count):
    assert len(read_deck(text.encode()).cards) == count


@pytest.mark.parametrize("word", ["R0ssa", "Ro55a", "Verd3", "G1all4", "R@ssa", "Gi\ufffdlla"])
@pytest.mark.parametrize(
    "deck", ["{}\n" + without(1), "Verde\n{}", "1. Verde2. {}"], ids=["first", "last", "numbered"]
)
def test_a_word_with_a_digit_or_a_sign_in_it_is_quoted_whole(deck, word):
    assert refusal(deck.format(word)).facts["word"] == word


@pytest.mark.parametrize(("word", "is_near"), [("Giala", True), ("Red", True), ("Fine", False)])
def test_a_refusal_tells_whether_its_suggestion_is_near(word, is_near):
    assert refusal(f"Rossa\n{word}").facts["near_miss"] is is_near
