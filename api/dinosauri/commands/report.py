"""What `bussa grade` says about a run. A program's text never reaches the terminal unescaped."""

import signal

from api.dinosauri.commands.program import MAX_OUTPUT_MIB, Outcome
from domain.dinosauri.comparison import EXPLANATIONS, Difference, first_difference
from domain.dinosauri.game import Game
from domain.dinosauri.words import shortened

_ERROR_LINES = 6
_LINE_LENGTH = 200


def faults(game: Game, outcome: Outcome, seconds: float) -> list[str]:
    """The lines that explain a failure, or none if the program agrees."""
    if stop := _bad_stop(outcome, seconds):
        # The end of the output may have been lost in a buffer, so only whole lines are judged.
        difference = first_difference(game, outcome.output.rpartition("\n")[0])
        lines = [stop, *(_explain(game, difference) if difference and difference.got else [])]
    elif difference := first_difference(game, outcome.output):
        lines = _explain(game, difference)
    else:
        return []
    errors = outcome.errors.rstrip().splitlines()[-_ERROR_LINES:]
    return lines + [f"stderr:   {escaped(line)}" for line in errors]


def escaped(text: str) -> str:
    shown = shortened(text, _LINE_LENGTH)
    return "".join(it if it.isprintable() else ascii(it)[1:-1] for it in shown)


def _bad_stop(outcome: Outcome, seconds: float) -> str | None:
    if outcome.printed_too_much:
        return f"Stopped after printing {MAX_OUTPUT_MIB} MiB. Is there an endless loop?"
    if outcome.timed_out:
        return f"Stopped after {seconds:g} s. Is there an endless loop? If not, raise --timeout."
    if outcome.status < 0:
        return f"Crashed with signal {-outcome.status}: {signal.strsignal(-outcome.status)}."
    if outcome.status > 0:
        return f"Crashed, or ended with exit status {outcome.status} instead of 0."
    return None


def _explain(game: Game, difference: Difference) -> list[str]:
    line = f"line {difference.line} of the output" if difference.line else "the output ends"
    expected = difference.expected or "(nothing more)"
    return [
        f"{_place(game, difference)}, {line}:",
        f"expected: {expected}",
        f"got:      {escaped(difference.got or '(nothing)')}",
        f"rule:     {EXPLANATIONS[difference.rule]}",
    ]


def _place(game: Game, difference: Difference) -> str:
    if difference.hand:
        first, second = game.hands[difference.hand - 1].cards
        return f"In hand {difference.hand} ({first} against {second})"
    return "Before the first hand" if difference.hand == 0 else "After the last hand"
