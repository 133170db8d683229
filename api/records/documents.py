"""A finished match told again as JSON, for a download or step by step. Runs in a worker process."""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson

from domain.petrangola.events import Events
from domain.petrangola.replay import replay
from domain.petrangola.rules import Rules
from domain.petrangola.view import view_of


def record_json(last_view: Mapping[str, Any], changes: Sequence[Events]) -> bytes:
    steps = replay(Rules(**last_view["rules"]), changes)
    return orjson.dumps(
        {
            "format": "bussa-match",
            "format_version": 1,
            "room_id": last_view["room_id"],
            "rules": last_view["rules"],
            "events": [event for step in steps for event in step.events],
        }
    )


def replay_json(last_view: Mapping[str, Any], changes: Sequence[Events]) -> bytes:
    steps = [
        {"events": events, "view": {**last_view, **view_of(match, viewer)}}
        for match, viewer, events in replay(Rules(**last_view["rules"]), changes)
    ]
    return orjson.dumps({"steps": steps})
