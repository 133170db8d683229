import subprocess
import sys

import pytest

from testbed.postgres import Postgres
from testbed.wall_clock import WallClock


@pytest.fixture(params=["sqlite", "postgres"])
def kind(request):
    """Each database in turn. The commands make their own, so this only sees that they can."""
    with WallClock():
        pass
    if request.param == "postgres":
        Postgres().folder.rmdir()
    return request.param


@pytest.fixture
def benchmark(request):
    """Runs `python -m benchmarks.NAME FLAGS`."""

    def run(command, *more):
        name, *flags = command.split()
        return subprocess.run(
            [sys.executable, "-m", f"benchmarks.{name}", *flags, *more],
            cwd=request.config.rootpath,
            capture_output=True,
            text=True,
            check=False,
        )

    return run
