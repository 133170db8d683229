"""Write standard decks of Dinosauri, each with its transcript."""

import argparse
import sys
from pathlib import Path

from api.dinosauri.deck_files import DEFAULT_COUNT, DEFAULT_SEED, sample_files
from domain.dinosauri.game import play
from domain.dinosauri.reading import read_deck
from domain.dinosauri.transcript import transcript

_MAX_COUNT = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="gets NAME.txt and its transcript, NAME.out")
    add(
        "--count",
        type=_count,
        default=DEFAULT_COUNT,
        metavar="N",
        help="how many; the first ten cover every rule (default: %(default)s)",
    )
    add(
        "--seed",
        default=DEFAULT_SEED,
        metavar="S",
        help="any text; the same seed gives the same decks (default: %(default)s)",
    )
    add("--rosso", action="store_true", help="spell the decks' cards Rosso and Giallo")


def run(args: argparse.Namespace) -> int:
    files: dict[Path, bytes] = {}
    for name, deck in sample_files(args.count, args.seed, masculine=args.rosso).items():
        path = args.folder / name
        files[path] = deck
        files[path.with_suffix(".out")] = transcript(play(read_deck(deck).cards)).encode()
    try:
        for path, content in files.items():
            if path.exists() and path.read_bytes() != content:
                return _fail(f"{path} exists and would change. Delete it, or name another folder.")
        args.folder.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            path.write_bytes(content)
    except OSError as error:
        return _fail(f"cannot write to {args.folder}: {error.strerror}")
    print(f"Wrote {len(files):,} files to {args.folder}: each deck, and its transcript.")
    return 0


def _count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= _MAX_COUNT):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {_MAX_COUNT}")
    return int(text)


def _fail(message: str) -> int:
    print(f"bussa decks: {message}", file=sys.stderr)
    return 1
