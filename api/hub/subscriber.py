"""One socket's place in a room."""

import asyncio

import orjson
from starlette.status import WS_1013_TRY_AGAIN_LATER

from api.limits import FRAMES_BEHIND

CloseCode = int


def to_frame(fields: object) -> str:
    return orjson.dumps(fields).decode()


class Subscriber:
    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.outbox: asyncio.Queue[str | CloseCode] = asyncio.Queue()
        self.last_company_frame = ""
        self.quiet_rounds = 0
        self._is_closed = False

    def push(self, frame: str) -> None:
        """Never waits. A reader that falls behind is dropped, and catches up on its return."""
        self.quiet_rounds = 0
        if self.outbox.qsize() >= FRAMES_BEHIND:
            self.close(WS_1013_TRY_AGAIN_LATER)
        elif not self._is_closed:
            self.outbox.put_nowait(frame)

    def close(self, code: CloseCode) -> None:
        if not self._is_closed:
            self._is_closed = True
            self.outbox.put_nowait(code)
