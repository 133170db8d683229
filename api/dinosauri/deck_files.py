"""Decks as files: those that we write, and those on a disk."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from domain.dinosauri.cards import Card
from domain.dinosauri.refusals import MAX_BYTES
from domain.dinosauri.samples import sample_decks

DEFAULT_COUNT = 20
DEFAULT_SEED = "0"

_MASCULINE = {Card.ROSSA: "Rosso", Card.GIALLA: "Giallo"}


def deck_text(cards: Iterable[Card], *, masculine: bool = False) -> str:
    spellings = _MASCULINE if masculine else {}
    return "".join(f"{spellings.get(card, card)}\n" for card in cards)


def sample_files(count: int, seed: str, *, masculine: bool) -> dict[str, bytes]:
    digits = max(2, len(str(count)))
    return {
        f"{number:0{digits}}-{name}.txt": deck_text(cards, masculine=masculine).encode()
        for number, (name, cards) in enumerate(islice(sample_decks(seed), count), start=1)
    }


def read_file(path: Path) -> bytes:
    """One byte past the limit is enough to refuse a file, even an endless one."""
    with path.open("rb") as opened:
        return opened.read(MAX_BYTES + 1)
