"""Has a finished match written out in a worker process."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from api.hub.room import Room
from api.workers import Workers
from domain.petrangola.events import Events

_BYTES_A_VERSION = 150  # as stored, roughly

Document = Callable[[Mapping[str, Any], Sequence[Events]], bytes]


async def written_as(document: Document, room: Room, workers: Workers, client: str) -> bytes:
    changes = [change.events for change in await room.changes(0, room.state.match.version)]
    pool = workers.files(len(changes) * _BYTES_A_VERSION)
    return await pool.run_for(client, document, room.state.view(None), changes)
