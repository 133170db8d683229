"""One `bussa serve` process."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Protocol, Self

from testbed.processes import free_port, wait_until

THIS_CHECKOUT = (sys.executable, "-m", "api")
UNHURRIED = {"BUSSA_RATE_LIMITS": "off", "BUSSA_BOT_DELAY": "0"}


class Process(Protocol):
    """What a node needs of `subprocess.Popen`."""

    pid: int

    def poll(self) -> int | None: ...

    def wait(self, timeout: float | None = None) -> int: ...

    def send_signal(self, sig: int) -> None: ...

    def kill(self) -> None: ...


class Node:
    """Keeps its port and its log across restarts. As a context manager it starts and ends."""

    process: Process

    def __init__(
        self,
        database: str,
        folder: Path,
        env: Mapping[str, str] | None = None,
        args: Sequence[str] = (),
        program: Sequence[str] = THIS_CHECKOUT,
    ) -> None:
        self.database = database
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.log_path = folder / f"node-{self.port}.log"
        self.env = {**os.environ, **UNHURRIED, **(env or {})}
        self.command = [*program, "serve", "--port", str(self.port), "--database", database, *args]

    def launch(self) -> None:
        """Start the process without waiting for it."""
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(self.command, env=self.env, stdout=log, stderr=log)

    def start(self) -> None:
        self.launch()
        self.wait_healthy()

    def wait_healthy(self) -> None:
        wait_until(self.healthy, f"the node on port {self.port}", seconds=60)

    def healthy(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"the node ended with {self.process.poll()}:\n{self.log()}")
        connection = HTTPConnection("127.0.0.1", self.port, timeout=15)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except (OSError, HTTPException):
            return False
        finally:
            connection.close()

    def stop(self) -> int:
        """SIGTERM. Returns the exit code."""
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(30)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def log(self) -> str:
        return self.log_path.read_text()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
