"""The time, as all nodes share it. Each heartbeat sets it."""

import time


class Clock:
    def __init__(self) -> None:
        self.resumed_at = 0.0  # the end of the last outage, in steady time
        self._wall_offset = self._steady_offset = time.time() - time.monotonic()

    def now(self) -> float:
        """The time of day, by the database's clock. It may jump."""
        return time.monotonic() + self._wall_offset

    def steady(self) -> float:
        """The time for deadlines. It ignores a step of the wall clock, and a machine's sleep."""
        return time.monotonic() + self._steady_offset

    def set(self, now: float, steady: float, as_of: float) -> None:
        """`as_of` is what `time.monotonic` gave at that moment."""
        self._wall_offset, self._steady_offset = now - as_of, steady - as_of
