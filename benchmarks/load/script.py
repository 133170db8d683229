"""The turns that are played. They depend on no card, so every server gets the same ones."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Any

View = dict[str, Any]
Move = dict[str, Any]
Step = str | int  # a move's name, or the number of cards in a swap
Script = Sequence[Sequence[Step]]

LIVES = 9  # no match can end before its ninth hand

MIXED_HANDS: Script = (
    ("keep", 1, 1, 2, 1, "knock", 1),
    ("keep", 1, 1, 1, 3, "knock"),
    ("keep", 1, 2, 1, 1, 1, 1, "knock", "knock"),
    ("take", 1),
)
LONGEST_HANDS: Script = (("keep", *[1] * 100),)


def steps(script: Script, first_hand: int, hands: int = LIVES) -> Iterator[Step]:
    """Starting at `first_hand` and going round."""
    for hand in islice(cycle(script), first_hand, first_hand + hands):
        yield from ("ready", "ready", *hand)


def awaited_seat(view: View) -> int:
    return int(view["players"][0]["ready"] if view["turn"] is None else view["turn"])


def move_for(step: Step, view: View) -> Move:
    if isinstance(step, int):
        held = view["players"][view["seat"]]["cards"]
        return {"move": "swap", "give": held[:step], "take": view["table"][-step:]}
    if step == "ready":
        return {"move": "ready", "entropy": view["commitment"][:32]}
    return {"move": step}
