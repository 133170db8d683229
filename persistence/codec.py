"""Events as stored JSON. The names below and the events' fields are the stored format."""

from collections.abc import Callable
from typing import Any

import orjson

from domain.petrangola import events as e
from domain.petrangola.holding import Holding
from domain.petrangola.value import Value

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)  # what `decode` may raise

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
_ITEMS: dict[str, Callable[..., object]] = {"holdings": Holding, "values": Value}


def to_json(value: object) -> str:
    return orjson.dumps(value).decode()


def encode(events: e.Events) -> str:
    named = [{_NAMES[type(event)]: event} for event in events]
    return orjson.dumps(named, default=lambda item: item._asdict()).decode()


def decode(stored: str) -> e.Events:
    return tuple(
        _KINDS[name](**_fields(fields))
        for named in orjson.loads(stored)
        for name, fields in named.items()
    )


def _fields(stored: dict[str, Any]) -> dict[str, Any]:
    return {name: _frozen(name, value) for name, value in stored.items()}


def _frozen(name: str, value: object) -> object:
    if isinstance(value, list):
        return tuple(_frozen(name, item) for item in value)
    if isinstance(value, dict):
        return _ITEMS[name](**_fields(value))
    return value
