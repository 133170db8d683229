"""Shuffles that a seed repeats, on any machine and any version of Python."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Sequence[T], seed: str) -> tuple[T, ...]:
    def place(index: int) -> bytes:
        return sha256(f"{seed}:{index}".encode(errors="backslashreplace")).digest()

    return tuple(items[index] for index in sorted(range(len(items)), key=place))
