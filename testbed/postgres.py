"""A private PostgreSQL cluster in a temporary folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from testbed.processes import free_port, program


class Postgres:
    """As a context manager it is made and started, then stopped and removed."""

    def __init__(self, env: Mapping[str, str] | None = None) -> None:
        self._env = {**os.environ, **(env or {})}
        debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
        self.bin = Path(program("initdb", "postgresql", *debian)).resolve().parent
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="bussa-postgres-"))
        self.data = self.folder / "data"
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        self._numbers = itertools.count(1)

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://bussa@127.0.0.1:{self.port}/{name}"

    def new_database(self, options: str = "") -> str:
        name = f"bussa_{next(self._numbers)}"
        self.sql(self.url(), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def sql(self, url: str, statement: str) -> str:
        return self.run("psql", url, "-qAtX", "-v", "ON_ERROR_STOP=1", "-c", statement).strip()

    def start(self) -> None:
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -k {self.folder}"
        log = str(self.folder / "log")
        self.run("pg_ctl", "start", "-w", "-D", str(self.data), "-l", log, "-o", options)

    def stop(self, mode: str = "immediate") -> None:
        """`immediate` is a crash: the next start recovers from the write-ahead log."""
        self.run("pg_ctl", "stop", "-w", "-D", str(self.data), "-m", mode)

    def run(self, name: str, *args: str) -> str:
        command = [str(self.bin / name), *args]
        done = subprocess.run(
            command,
            user=self._user,
            cwd=self.folder,
            env=self._env,
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            raise RuntimeError(f"{name} failed: {done.stderr}")
        return done.stdout

    def _create(self) -> None:
        self.run("initdb", str(self.data), "-U", "bussa", "-A", "trust", "-E", "UTF8", "--no-sync")

    def __enter__(self) -> Self:
        if self._user:
            shutil.chown(self.folder, self._user)
        self._create()
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self.data / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)


class Standby(Postgres):
    """An asynchronous standby of another cluster."""

    def __init__(self, primary: Postgres) -> None:
        super().__init__()
        self._primary = primary

    def _create(self) -> None:
        source = f"--dbname={self._primary.url()}"
        self.run("pg_basebackup", source, f"--pgdata={self.data}", "-R", "-c", "fast", "--no-sync")

    def promote(self) -> None:
        self.run("pg_ctl", "promote", "-w", "-D", str(self.data))
