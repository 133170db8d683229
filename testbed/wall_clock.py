"""A time of day that can be stepped, for the processes that are started with its variables."""

import tempfile
from pathlib import Path
from typing import Self

from testbed.processes import NotInstalled


class WallClock:
    """A context manager. The monotonic clock runs on unmoved, as when a machine has slept."""

    def __init__(self) -> None:
        library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
        if library is None:
            raise NotInstalled("libfaketime is missing: install libfaketime")
        self._folder = tempfile.TemporaryDirectory(prefix="bussa-clock-")
        Path(self._folder.name).chmod(0o755)  # PostgreSQL may run as another user
        self._file = Path(self._folder.name) / "offset"
        self._offset = 0
        self.step(0)
        self.env = {
            "LD_PRELOAD": str(library),
            "FAKETIME_TIMESTAMP_FILE": str(self._file),
            "FAKETIME_CACHE_DURATION": "1",  # so a step takes up to two seconds to show
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",  # with it, Python's threads spin on the GIL
            "FAKETIME_DISABLE_SHM": "1",
            "NO_FAKE_STAT": "1",
        }

    def step(self, seconds: int) -> None:
        self._offset += seconds
        written = self._file.with_suffix(".new")
        written.write_text(f"{self._offset:+d}\n")
        written.replace(self._file)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._folder.cleanup()
