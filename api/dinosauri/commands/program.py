"""Runs a student's program on one deck, within limits."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO

DECK_NAME = "mazzo.txt"
MAX_OUTPUT_MIB = 4  # the transcript of the largest deck is under 1

_MAX_OUTPUT = MAX_OUTPUT_MIB * 1024 * 1024


@dataclass(frozen=True, slots=True)
class Outcome:
    output: str
    errors: str
    status: int  # negative for a signal
    timed_out: bool
    printed_too_much: bool


def with_absolute_paths(command: list[str]) -> list[str]:
    """The same command for another working folder. A mention of the deck stays as it is."""
    program, *arguments = command
    return [_absolute(shutil.which(program) or program), *map(_absolute, arguments)]


def run_program(command: list[str], deck: bytes, seconds: float) -> Outcome:
    with TemporaryDirectory(prefix="bussa-grade-", ignore_cleanup_errors=True) as folder:
        Path(folder, DECK_NAME).write_bytes(deck)
        process = subprocess.Popen(
            command,
            cwd=folder,
            bufsize=0,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        output, errors = bytearray(), bytearray()
        readers = [
            Thread(target=_collect, args=(process, pipe, into), daemon=True)
            for pipe, into in ((process.stdout, output), (process.stderr, errors))
        ]
        timed_out = False
        try:
            for reader in readers:
                reader.start()
            process.wait(seconds)
        except subprocess.TimeoutExpired:
            timed_out = True
        finally:
            _end_group(process)
        for reader in readers:
            reader.join(1)  # a child that left the group may hold the pipe open for ever
        return Outcome(
            output=output.decode(errors="replace"),
            errors=errors.decode(errors="replace"),
            status=process.wait(),
            timed_out=timed_out,
            printed_too_much=max(len(output), len(errors)) > _MAX_OUTPUT,
        )


def _absolute(word: str) -> str:
    # Not Path.exists, which raises on a word too long to be a name, such as a script after -c.
    is_path = os.path.exists(word) and Path(word) != Path(DECK_NAME)  # noqa: PTH110
    return str(Path(word).absolute()) if is_path else word


def _collect(process: subprocess.Popen[bytes], pipe: IO[bytes], into: bytearray) -> None:
    with pipe:
        while chunk := pipe.read(64 * 1024):
            into += chunk
            if len(into) > _MAX_OUTPUT:
                _end_group(process)
                return


def _end_group(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS, if only zombies are left
            os.killpg(process.pid, signal.SIGKILL)
