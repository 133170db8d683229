"""What the host's commands say when they cannot go on."""

import argparse
import sys
from collections.abc import Callable
from functools import wraps

from api.problems import Problem
from api.server.settings import BadSetting
from persistence.backup import BackupFailed
from persistence.database import CannotOpen, DatabaseError

Command = Callable[[argparse.Namespace], int]


def reports_failures(command: Command) -> Command:
    """As one line, and exit code 1."""

    @wraps(command)
    def run(args: argparse.Namespace) -> int:
        try:
            return command(args)
        except (BadSetting, CannotOpen, BackupFailed, Problem) as error:
            print(f"bussa: {error}", file=sys.stderr)
        except DatabaseError as error:
            print(f"bussa: The database is not answering: {error}.", file=sys.stderr)
        return 1

    return run
