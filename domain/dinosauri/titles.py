"""Where the titles end and the cards begin.

A title is skipped with a warning. A row of cards with a mistake in it must not pass for one,
so a line that could be either counts as a row, and is refused.
"""

import re
from collections.abc import Iterator
from itertools import chain, islice, takewhile

from domain.dinosauri.notes import TitleSkipped
from domain.dinosauri.refusals import MAX_TITLES, NoCards, TooManyTitles
from domain.dinosauri.words import Word, shortened

Row = list[Word]

COMMENT_MARKS = ("#", "//")

_CELL = re.compile(r"[^,;|\t]+")
_QUOTED = 200
_ENOUGH_WORDS = 20  # to judge a line by; comparing spellings is slow


def split_titles(rows: Iterator[Row]) -> tuple[list[TitleSkipped], Iterator[Row]]:
    head = list(islice(rows, MAX_TITLES + 1))
    clean = (row for row in head if _cards(row) and not _unknown(row))
    sample = next(clean, None) or max(head, key=lambda row: len(_cards(row)), default=[])
    above = list(takewhile(lambda row: _is_title(row, sample), head))
    titles, rest = [_skipped(row[0]) for row in above], head[len(above) :]
    if not rest:
        raise TooManyTitles if len(head) > MAX_TITLES else NoCards
    if len(rest) == 1 and not any(map(_cards, above)) and (label := _label_length(rest[0])):
        titles.append(_skipped(rest[0][0], rest[0][label].start))
        rest = [rest[0][label:]]
    return titles, chain(rest, rows)


def _is_title(row: Row, sample: Row) -> bool:
    """`sample` shows what this file's rows of cards look like."""
    cards, unknown = _cards(row), _unknown(row)
    if cards and row is sample:
        return False
    if row[0].text.startswith(COMMENT_MARKS):
        return True
    if unknown and all(word.is_near_miss for word in unknown[:_ENOUGH_WORDS]):
        return False
    if row[0].text == "1" and sample[0].is_number and sample[0].text.lstrip("0") != "1":
        return False
    if not cards:
        return True
    if _fits_the_columns(row, sample):
        return False
    is_sentence = len(unknown) >= max(2, len(cards))
    is_legend = unknown[0].start < cards[0].start and len({it.card for it in cards}) == len(cards)
    return is_sentence or is_legend


def _fits_the_columns(row: Row, sample: Row) -> bool:
    """It is as wide as the sample, and has one stray word or a cell that is just a card."""
    if len(_unknown(row)) == 1 and len(_cards(row)) + 1 >= len(_cards(sample)) > 1:
        return True
    cells, others = (_CELL.findall(it[0].source) for it in (row, sample))
    cards = {word.text for word in _cards(row)}
    return len(cells) == len(others) > 1 and any(cell.strip(" \"'") in cards for cell in cells)


def _label_length(row: Row) -> int:
    """The words of "Mazzo:" in "Mazzo: Rossa, Verde", or of a title that lost its newline."""
    length = next((i for i, word in enumerate(row) if word.card), 0)
    if length and (row[length - 1].is_number or row[length - 1].is_near_miss):
        length -= 1
    if not length:
        return 0
    gap = row[0].source[row[length - 1].end : row[length].start]
    return length if not gap or ":" in gap or "=" in gap else 0


def _cards(row: Row) -> Row:
    return [word for word in row if word.card]


def _unknown(row: Row) -> Row:
    return [word for word in row if word.is_unknown]


def _skipped(word: Word, end: int | None = None) -> TitleSkipped:
    return TitleSkipped(word.line, shortened(word.source[:end].strip(), _QUOTED))
