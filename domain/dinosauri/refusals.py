"""Why a file is no deck. Each says so in English, and in facts that a client can translate."""

from collections.abc import Mapping, Sequence

from domain.dinosauri.cards import Card
from domain.dinosauri.words import Word, closest_card

MAX_BYTES = 1024 * 1024
MAX_CARDS = 10_000
MAX_TITLES = 100

_HOW = "A deck is a text file with one card a line: Rossa, Verde or Gialla."


class DeckRefused(Exception):
    def __init__(self, reason: str, message: str, **facts: object) -> None:
        super().__init__(message)
        self.reason = reason
        self.facts = facts


class FileTooLarge(DeckRefused):
    def __init__(self) -> None:
        super().__init__("too_large", "The file is over 1 MiB, the most that a deck may take.")


class NotText(DeckRefused):
    def __init__(self, kind: str | None = None) -> None:
        seen = f"This file is in {kind} format" if kind else "This is a binary file"
        message = f"{seen}, not plain text. Save the deck as .txt or .csv, one card a line."
        super().__init__("not_text", message, format=kind)


class NoCards(DeckRefused):
    def __init__(self) -> None:
        super().__init__("no_cards", f"The file has no cards. {_HOW}")


class TooManyTitles(DeckRefused):
    def __init__(self) -> None:
        message = f"There are no cards in the first {MAX_TITLES} lines of text. {_HOW}"
        super().__init__("too_many_titles", message, limit=MAX_TITLES)


class TooManyCards(DeckRefused):
    def __init__(self) -> None:
        message = f"The file has over {MAX_CARDS:,} cards, the most that a deck may have."
        super().__init__("too_many_cards", message, limit=MAX_CARDS)


class OddCount(DeckRefused):
    def __init__(self, count: int, skipped: Sequence[int]) -> None:
        message = (
            f"The deck has an odd number of cards, {count}, so two players cannot share it. "
            "Add a card or take one away."
        )
        if skipped:
            message += f" The text on line {skipped[-1]} was skipped as a title."
        super().__init__("odd_count", message, count=count, skipped=list(skipped))


class UnknownWord(DeckRefused):
    def __init__(self, word: Word) -> None:
        card = closest_card(word.text)
        message = f'On line {word.line}, "{word.quoted}" is not a card. The closest is {card}.'
        super().__init__("unknown_word", message, **_unknown(word))


class TitleInPlaceOfCard(DeckRefused):
    def __init__(self, word: Word, missing: Mapping[Card, int]) -> None:
        counts = {card.value: count for card, count in missing.items()}
        cards = ", ".join(f"{count} {card}" for card, count in counts.items())
        message = (
            f'On line {word.line}, "{word.quoted}" is not a card, and a standard deck needs '
            f"{cards} more. Correct the line, or start it with # if it is a title."
        )
        super().__init__("unknown_word", message, missing=counts, **_unknown(word))


class StrayNumber(DeckRefused):
    def __init__(self, word: Word) -> None:
        message = (
            f'On line {word.line}, the number "{word.quoted}" might be a count. Write each card '
            "out, and number the rows 1, 2, 3... with no gap, or not at all."
        )
        super().__init__("stray_number", message, **_place(word))


class MissingNumber(DeckRefused):
    def __init__(self, word: Word) -> None:
        message = (
            f'On line {word.line}, "{word.quoted}" has no row number, so the numbers above might '
            "be counts. Number all the rows or none."
        )
        super().__init__("missing_number", message, **_place(word))


def _unknown(word: Word) -> dict[str, object]:
    suggestion = closest_card(word.text).value
    return {"suggestion": suggestion, "near_miss": word.is_near_miss, **_place(word)}


def _place(word: Word) -> dict[str, object]:
    return {"line": word.line, "word": word.quoted, "excerpt": word.excerpt}
