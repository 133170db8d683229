"""`bussa status`."""

import argparse
import asyncio
import time
from collections import Counter
from datetime import datetime
from importlib.metadata import version

from sqlalchemy import Connection

from api.operations.reporting import reports_failures
from api.server.settings import add_flag, read_settings
from persistence import activity, schema
from persistence.opening import locate, read_only

_MOST_LISTED = 30
_UNDECIDED = "ended with no winner"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_flag(parser, "database")


@reports_failures
def run(args: argparse.Namespace) -> int:
    location = locate(read_settings(vars(args)).database)
    lines = asyncio.run(read_only(location, _report))
    print(f"Version:  {version('bussa')}", f"Database: {location}", *lines, sep="\n")
    return 0


def _report(connection: Connection) -> list[str]:
    revision, latest = schema.revision_of(connection), schema.latest_revision()
    if revision != latest:
        schema.check(connection, may_share=True)
        return [f"Schema:   {revision}. Starting the server will upgrade it to {latest}."]
    online = activity.online(connection, time.time())
    midnight = datetime.now().replace(hour=0, minute=0, second=0, microsecond=0)
    today = activity.matches_since(connection, midnight.timestamp())
    states = Counter(map(_state, today))
    undecided = f", {states[_UNDECIDED]} {_UNDECIDED}" if states[_UNDECIDED] else ""
    return [
        f"Schema:   {revision}, up to date",
        f"Nodes:    {online.nodes} running",
        f"Online:   {len(online.players)} playing, {online.spectators} watching",
        *_listed(online.players),
        f"Today:    {states['finished']} finished, {states['playing']} playing, "
        f"{states['waiting']} waiting for a player{undecided}",
        *_listed([_match_line(match) for match in reversed(today)]),
    ]


def _state(match: activity.MatchSummary) -> str:
    return _UNDECIDED if match.status == "finished" and match.winner is None else match.status


def _match_line(match: activity.MatchSummary) -> str:
    outcome = _state(match) if match.winner is None else f"{match.names[match.winner]} won"
    return f"{datetime.fromtimestamp(match.created_at):%H:%M}  {' v '.join(match.names)}: {outcome}"


def _listed(lines: list[str]) -> list[str]:
    rest = [f"and {len(lines) - _MOST_LISTED} more"] if len(lines) > _MOST_LISTED else []
    return [f"  {line}" for line in lines[:_MOST_LISTED] + rest]
