"""Run a program on decks of Dinosauri, and compare what it prints with each transcript."""

import argparse
import math
import signal
import sys
from io import TextIOWrapper
from pathlib import Path

from api.dinosauri.commands.program import DECK_NAME, run_program, with_absolute_paths
from api.dinosauri.commands.report import escaped, faults
from api.dinosauri.deck_files import DEFAULT_COUNT, DEFAULT_SEED, read_file, sample_files
from domain.dinosauri.game import Game, play
from domain.dinosauri.reading import read_deck
from domain.dinosauri.refusals import DeckRefused

_NO_SANDBOX = "This is no sandbox: the program can do whatever you can."
_TIMEOUTS_IN_A_ROW = 3


class CannotGrade(Exception):
    pass


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [-h] [--decks DIR | --rosso] [--timeout SECONDS] -- COMMAND..."
    parser.epilog = f"{_NO_SANDBOX} Exits 0 if all decks agree, 1 if not, and 2 if it cannot grade."
    decks = parser.add_mutually_exclusive_group()
    decks.add_argument(
        "--decks",
        type=Path,
        metavar="DIR",
        help=f"use each .txt file there (default: the {DEFAULT_COUNT} decks of `bussa decks`)",
    )
    decks.add_argument("--rosso", action="store_true", help="spell the cards Rosso and Giallo")
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=5,
        metavar="SECONDS",
        help="the limit for each deck (default: %(default)s)",
    )
    parser.add_argument(
        "command",
        nargs="+",
        metavar="COMMAND",
        help=f"reads {DECK_NAME} in its working folder, as in: python3 dinosauri.py",
    )


def run(args: argparse.Namespace) -> int:
    _handle_signals()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if args.decks:
            files = _files_in(args.decks)
        else:
            files = sample_files(DEFAULT_COUNT, DEFAULT_SEED, masculine=args.rosso)
        agreed = _grade(args.command, files, args.timeout)
    except CannotGrade as cause:
        print(f"bussa grade: {cause}", file=sys.stderr)
        return 2
    print(f"\n{agreed} of {len(files)} decks agree.")
    if agreed < len(files) and not args.decks:
        print(f"To see these decks, run: bussa decks DIR{' --rosso' if args.rosso else ''}")
        if not agreed and not args.rosso:
            print("They say Rossa and Gialla. If the program reads Rosso and Giallo, add --rosso.")
    return 0 if agreed == len(files) else 1


def _handle_signals() -> None:
    if sys.platform == "win32":
        return
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # `| head` ends us quietly, between two runs
    # The program is in a session of its own, so we must end it when we are told to stop.
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) == signal.SIG_DFL:
            signal.signal(stop, signal.default_int_handler)


def _grade(command: list[str], files: dict[str, bytes], seconds: float) -> int:
    """Prints each verdict as it comes, and returns how many decks agree."""
    games = {name: _game(name, deck) for name, deck in files.items()}
    runnable = with_absolute_paths(command)
    print(_NO_SANDBOX, flush=True)
    agreed = timeouts = 0
    for number, (name, deck) in enumerate(files.items(), start=1):
        try:
            outcome = run_program(runnable, deck, seconds)
        except OSError as error:
            raise CannotGrade(
                f"cannot run {escaped(command[0])}: {error.strerror}. "
                "Name a compiled program, or a script after its interpreter: python3 dinosauri.py"
            ) from None
        lines = faults(games[name], outcome, seconds)
        verdict = f"[{number}/{len(files)}] {escaped(name)}: {'FAILED' if lines else 'ok'}"
        print(verdict, *lines, sep="\n    ", flush=True)
        agreed += not lines
        timeouts = timeouts + 1 if outcome.timed_out else 0
        if timeouts == _TIMEOUTS_IN_A_ROW and number < len(files):
            print(f"The other decks were not run, after {timeouts} timeouts in a row.")
            break
    return agreed


def _files_in(folder: Path) -> dict[str, bytes]:
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".txt")
        files = {path.name: read_file(path) for path in paths}
    except OSError as error:
        raise CannotGrade(f"cannot read {escaped(error.filename)}: {error.strerror}") from None
    if not files:
        raise CannotGrade(f"{folder} has no .txt file. Write some decks with: bussa decks DIR")
    return files


def _game(name: str, deck: bytes) -> Game:
    try:
        return play(read_deck(deck).cards)
    except DeckRefused as refusal:
        raise CannotGrade(f"{escaped(name)}: {refusal}") from None


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 3600:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds, up to 3600")
    return seconds
