"""`bussa backup`."""

import argparse
import asyncio
import sys
from pathlib import Path

from api.operations.reporting import reports_failures
from api.server.settings import add_flag, read_settings
from persistence.backup import back_up
from persistence.opening import locate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="made if it is missing")
    add_flag(parser, "database")


@reports_failures
def run(args: argparse.Namespace) -> int:
    try:
        location = locate(read_settings(vars(args)).database)
        print(asyncio.run(back_up(location, args.folder.absolute())))
    except OSError as error:
        print(f"bussa: Cannot write to {args.folder}: {error.strerror}.", file=sys.stderr)
        return 1
    return 0
