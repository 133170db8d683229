"""From a file's bytes to a deck or a refusal, in time that grows with the file's length."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from domain.dinosauri.cards import STANDARD_DECK, Card
from domain.dinosauri.decoding import lines_of
from domain.dinosauri.notes import Note, NotStandard, TitleSkipped
from domain.dinosauri.refusals import (
    MAX_CARDS,
    MissingNumber,
    OddCount,
    StrayNumber,
    TitleInPlaceOfCard,
    TooManyCards,
    UnknownWord,
)
from domain.dinosauri.titles import COMMENT_MARKS, Row, split_titles
from domain.dinosauri.words import words_of

# A row of cards is refused before it is this long, even with a number for each card.
_MAX_WORDS = 3 * MAX_CARDS


@dataclass(frozen=True, slots=True)
class Deck:
    cards: tuple[Card, ...]
    notes: tuple[Note, ...]


def read_deck(data: bytes) -> Deck:
    """Raises `DeckRefused`, and nothing else."""
    titles, rows = split_titles(_rows(lines_of(data)))
    first = next(rows)
    cards = tuple(islice(_cards(chain([first], rows)), MAX_CARDS + 1))
    if len(cards) > MAX_CARDS:
        raise TooManyCards
    _check_titles(titles, cards, per_row=sum(1 for word in first if word.card))
    if len(cards) % 2:
        raise OddCount(len(cards), [title.line for title in titles])
    if sorted(cards) == sorted(STANDARD_DECK):
        return Deck(cards, tuple(titles))
    return Deck(cards, (*titles, NotStandard({card: cards.count(card) for card in Card})))


def _rows(lines: list[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, start=1):
        if line and (row := list(islice(words_of(line, number), _MAX_WORDS))):
            yield row


def _cards(rows: Iterable[Row]) -> Iterator[Card]:
    numbered: bool | None = None
    expected = 1
    for row in rows:
        if numbered is None:
            numbered = row[0].is_number
        if numbered and row[0].card:
            raise MissingNumber(row[0])
        for word, following in zip_longest(row, row[1:]):
            if card := word.card:
                yield card
                continue
            if not word.is_number:
                raise UnknownWord(word)
            # A number in the middle of a line begins a row whose newline was dropped.
            begins_row = word is row[0] or (following and not following.is_number)
            if not (numbered and begins_row and word.text.lstrip("0") == str(expected)):
                raise StrayNumber(word)
            expected += 1


def _check_titles(titles: list[TitleSkipped], cards: tuple[Card, ...], per_row: int) -> None:
    """Refuses the lines just above the cards if, as cards, they would complete a standard deck."""
    if not Counter(cards) < Counter(STANDARD_DECK):
        return
    missing = Counter(STANDARD_DECK) - Counter(cards)
    places = 0
    for title in reversed(titles):
        words = [word for word in words_of(title.text, title.line) if word.is_unknown]
        if words and not title.text.startswith(COMMENT_MARKS):
            places += min(len(words), per_row)
            if places == missing.total():
                raise TitleInPlaceOfCard(words[0], missing)
