"""A finished match told again, as a download or step by step."""

from api.hub.room import Room
from domain.petrangola.replay import Step, replay
from domain.petrangola.view import view_of


async def record_of(room: Room) -> dict[str, object]:
    return {
        "format": "bussa-match",
        "format_version": 1,
        "room_id": room.setup.room_id,
        "rules": room.setup.rules._asdict(),
        "events": [event for step in await _steps(room) for event in step.events],
    }


async def replay_of(room: Room) -> dict[str, object]:
    at_the_end = room.state.view(None)
    steps = [
        {"events": events, "view": {**at_the_end, **view_of(match, viewer)}}
        for match, viewer, events in await _steps(room)
    ]
    return {"steps": steps}


async def _steps(room: Room) -> list[Step]:
    changes = await room.changes(0, room.state.match.version)
    return list(replay(room.setup.rules, [change.events for change in changes]))
