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
    events = []
    for named in orjson.loads(stored):
        for name, fields in named.items():
            events.append(_KINDS[name](**_frozen_fields(fields)))
    return tuple(events)


def _frozen_fields(fields: dict[str, Any]) -> dict[str, Any]:
    for name, value in fields.items():
        if isinstance(value, list):
            fields[name] = _frozen(name, value)
    return fields


def _frozen(name: str, items: list[Any]) -> tuple[object, ...]:
    if name in _ITEMS:
        return tuple([_ITEMS[name](**_frozen_fields(item)) for item in items])
    return tuple(map(tuple, items) if items and isinstance(items[0], list) else items)
