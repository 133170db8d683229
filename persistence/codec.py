"""Events as stored JSON. The names below and the events' fields are the stored format."""

from typing import Any

import orjson
from pydantic import ConfigDict, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from domain.petrangola import events as e

UNREADABLE = ValidationError  # what `decode` may raise

_KINDS: dict[str, type[e.Event]] = {
    "joined": e.Joined,
    "sealed": e.Sealed,
    "readied": e.Readied,
    "drew": e.Drew,
    "dealt": e.Dealt,
    "chose": e.Chose,
    "swapped": e.Swapped,
    "knocked": e.Knocked,
    "showdown": e.Showdown,
    "life_lost": e.LifeLost,
    "life_gained": e.LifeGained,
    "resigned": e.Resigned,
    "match_over": e.MatchOver,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_Named = TypedDict("_Named", _KINDS, total=False)  # type: ignore[misc]
_STORED = TypeAdapter[Any](list[_Named], config=ConfigDict(extra="forbid"))


def to_json(value: object) -> str:
    return orjson.dumps(value).decode()


def encode(events: e.Events) -> str:
    named = [{_NAMES[type(event)]: event} for event in events]
    return orjson.dumps(named, default=lambda item: item._asdict()).decode()


def decode(stored: str) -> e.Events:
    return tuple([event for named in _STORED.validate_json(stored) for event in named.values()])
