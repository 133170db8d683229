"""One socket's place in a room."""

import asyncio
from typing import NamedTuple

import orjson
from starlette.status import WS_1013_TRY_AGAIN_LATER

from api.limits import FRAMES_BEHIND


class Close(NamedTuple):
    code: int
    reason: str = ""


def to_frame(fields: object) -> str:
    return orjson.dumps(fields).decode()


class Subscriber:
    """Holds the frames that wait to be sent. An `asyncio.Queue` would be 3 KB more a socket."""

    def __init__(self, seat: int | None, token_hash: str = "") -> None:
        self.seat = seat
        self.token_hash = token_hash
        self.last_company_frame = ""
        self.quiet_rounds = 0
        self.has_pinged = False
        self._unsent: list[str | Close] = []
        self._is_closed = False
        self._loop = asyncio.get_running_loop()
        self._has_frames = self._loop.create_future()

    def push(self, frame: str | Close) -> None:
        """Never waits. A reader that falls behind is dropped, and catches up on its return."""
        if self._is_closed:
            return
        if len(self._unsent) >= FRAMES_BEHIND:
            frame = Close(WS_1013_TRY_AGAIN_LATER)
        self.quiet_rounds, self._is_closed = 0, isinstance(frame, Close)
        self._unsent.append(frame)
        if not self._has_frames.done():
            self._has_frames.set_result(None)

    async def take_frames(self) -> list[str | Close]:
        """Waits until there is one."""
        await self._has_frames
        frames, self._unsent, self._has_frames = self._unsent, [], self._loop.create_future()
        return frames
