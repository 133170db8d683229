"""Play a deck of Dinosauri and print the transcript."""

import argparse
import os
import sys
from pathlib import Path

from api.dinosauri.deck_files import read_file
from domain.dinosauri.game import play
from domain.dinosauri.reading import read_deck
from domain.dinosauri.refusals import MAX_BYTES, DeckRefused
from domain.dinosauri.transcript import transcript


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default="mazzo.txt",
        metavar="FILE",
        help="the deck, one card a line, or - for standard input (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    name = "standard input" if args.file == "-" else args.file
    try:
        deck = read_deck(_read(args.file))
    except OSError as error:
        return _fail(f"cannot read {name}: {error.strerror}. Name a deck: bussa dinosauri FILE")
    except DeckRefused as refusal:
        return _fail(f"{name}: {refusal}")
    for note in deck.notes:
        print(f"warning: {note}", file=sys.stderr)
    return _write(transcript(play(deck.cards)))


def _read(file: str) -> bytes:
    return sys.stdin.buffer.read(MAX_BYTES + 1) if file == "-" else read_file(Path(file))


def _write(text: str) -> int:
    try:
        sys.stdout.buffer.write(text.encode())  # as bytes, or Windows would change the newlines
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # `| head` has all that it wants
            return _fail(f"cannot write the transcript: {error.strerror}")
    return 0


def _fail(message: str) -> int:
    print(f"bussa dinosauri: {message}", file=sys.stderr)
    return 1
