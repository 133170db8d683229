"""From a line of text to its words: cards, numbers and anything else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from domain.dinosauri.cards import Card

_SPELLINGS = {
    "rossa": Card.ROSSA,
    "rosso": Card.ROSSA,
    "verde": Card.VERDE,
    "gialla": Card.GIALLA,
    "giallo": Card.GIALLA,
}
_IN_ENGLISH = {"red": Card.ROSSA, "green": Card.VERDE, "yellow": Card.GIALLA}

# Separators, quotes, brackets and bullets. Other signs (#, ?, ~) may mean something, so are words.
_PUNCTUATION = (
    r"""\s,;|/&+.:=_*>()\[\]{}"'`\-\xab\xb0\xb4\xb7\xbb"""
    r"\u2010-\u2015\u2018-\u2026\u2039\u203a\u2043\u2192\u2212\u2219\u25a0-\u25ff\u3001\uf0b7"
)


def _run_of(pattern: str) -> str:
    """As `(?:pattern)++`, which Debian 12's Python gets wrong. The chunks keep its stack small."""
    return rf"(?>(?>(?:{pattern}){{1,500}})+)"


_CARD = re.compile("|".join(_SPELLINGS), re.IGNORECASE | re.ASCII)
_LETTER = r"(?:[^\W0-9_]|[\u0300-\u036f])"
_SIGN = rf"[^\w\\{_PUNCTUATION}]"
_LETTERS, _STRAYS = _run_of(_LETTER), _run_of(f"[0-9]|{_SIGN}")
# A slip of the finger is part of its word, as in "R0ssa" or "Verd3". A row's number is not.
_SLIP = (
    rf"{_STRAYS}(?![\xaa\xba]|(?i:{_CARD.pattern})){_LETTERS}"
    r"|(?i:(?<=oss|erd|all))[0-9]+"
)
_TOKEN = re.compile(
    r"\\[nrt]"  # a newline that the shell did not expand
    r"|#?(?P<number>[0-9]+)[\xaa\xba]?"
    rf"|(?P<letters>{_LETTERS}{_run_of(_SLIP)}?)"
    rf"|(?P<signs>//|\\|{_SIGN}+)"
)
_NEW_WORD = re.compile(r"(?<=[a-z])(?=[A-Z])")
_QUOTED = 40
_NEAR = 0.72  # "Ros" and "Gaila" are near misses; "Serie" and "Verso" are not


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    line: int
    start: int
    source: str  # the whole line

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def card(self) -> Card | None:
        return _SPELLINGS.get(self.text.lower())

    @property
    def is_number(self) -> bool:
        return "0" <= self.text[0] <= "9"

    @property
    def is_unknown(self) -> bool:
        return not (self.card or self.is_number)

    @property
    def is_near_miss(self) -> bool:
        return self.text.lower() in _IN_ENGLISH or any(
            abs(len(self.text) - len(spelling)) <= 2 and _likeness(self.text, spelling) >= _NEAR
            for spelling in _SPELLINGS
        )

    @property
    def quoted(self) -> str:
        return shortened(self.text, _QUOTED)

    @property
    def excerpt(self) -> tuple[str, str]:
        """What stands before the word on its line, and what after."""
        before, after = self.source[: self.start], self.source[self.end :]
        return shortened(before[::-1], _QUOTED)[::-1], shortened(after, _QUOTED)


def words_of(source: str, line: int) -> Iterator[Word]:
    for token in _TOKEN.finditer(source):
        if kind := token.lastgroup:
            start = token.start(kind)
            for text in _unglued(token[kind]):
                yield Word(text, line, start, source)
                start += len(text)


def closest_card(text: str) -> Card:
    closest = max(_SPELLINGS, key=lambda spelling: _likeness(text, spelling))
    return _IN_ENGLISH.get(text.lower(), _SPELLINGS[closest])


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"


def _likeness(text: str, spelling: str) -> float:
    return SequenceMatcher(None, text[:_QUOTED].lower(), spelling).ratio()


def _unglued(run: str) -> list[str]:
    """Splits "RossaVerde", which is what `curl -d` makes of two lines, but not "Verdetto"."""
    cards = _CARD.findall(run)
    if not cards or (len(cards) == 1 and not _NEW_WORD.search(run)):
        return [run]
    before, *gaps = _CARD.split(run)
    pieces = _NEW_WORD.split(before)
    for card, gap in zip(cards, gaps, strict=True):
        first, *others = _NEW_WORD.split(gap)
        slip = len(first) <= 2 and first.islower()  # "Rossaa" is one mistyped word
        pieces += [card + first, *others] if slip else [card, first, *others]
    return [piece for piece in pieces if piece]
