"""What the drivers of Firefox and WebKit share."""

import os
import signal
import socket
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from testbed.processes import wait_until


@contextmanager
def running(command: Sequence[str], home: Path, port: int, **settings: str) -> Iterator[None]:
    """Waits until the program listens on `port`. Afterwards ends it, and all that it started.

    Its output goes to the test's own, so the report of a failure shows whether it crashed.
    """
    env = {**os.environ, "HOME": str(home), "TMPDIR": str(home), **settings}
    process = subprocess.Popen(command, env=env, start_new_session=True)
    try:
        wait_until(lambda: _listens(port), command[0], seconds=120)
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def click_at(x: int, y: int) -> list[object]:
    steps = [
        {"type": "pointerMove", "x": x, "y": y},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
