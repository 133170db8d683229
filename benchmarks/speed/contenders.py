"""Who takes part, and how each is started."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from benchmarks.database import new_database
from benchmarks.load.bussa import start_bussa
from benchmarks.load.server import Server
from benchmarks.meters import SERVER_CORE, on_one_core
from benchmarks.speed.boardgame import Boardgame
from benchmarks.speed.colyseus import Colyseus
from benchmarks.speed.nodejs import NodeJs
from testbed.node import THIS_CHECKOUT


class Contender(NamedTuple):
    title: str
    database: str | None
    rival: tuple[str, type[Server]] | None = None  # its script, and how to talk to it
    nodes: int = 1
    is_baseline: bool = False  # run by the `bussa` of another release


CONTENDERS = {
    "bussa-sqlite": Contender("Bussa, SQLite", "sqlite"),
    "bussa-postgres": Contender("Bussa, PostgreSQL", "postgres"),
    "bussa-two-nodes": Contender("Bussa, PostgreSQL, two nodes", "postgres", nodes=2),
    "baseline-sqlite": Contender("Baseline, SQLite", "sqlite", is_baseline=True),
    "baseline-postgres": Contender("Baseline, PostgreSQL", "postgres", is_baseline=True),
    "baseline-two-nodes": Contender("Baseline, two nodes", "postgres", nodes=2, is_baseline=True),
    "colyseus": Contender("Colyseus, in memory", None, ("colyseus.js", Colyseus)),
    "bgio-memory": Contender("boardgame.io, in memory", None, ("boardgame.js", Boardgame)),
    "bgio-postgres": Contender("boardgame.io, PostgreSQL", "postgres", ("boardgame.js", Boardgame)),
}

# Seating 10,000 players would take boardgame.io on PostgreSQL minutes.
WEIGHED = ("bussa-sqlite", "bussa-postgres", "colyseus", "bgio-memory")
# It pushes a move before storing it, so a player who reconnects can be sent an older state.
CANNOT_RECONNECT = ("bgio-postgres",)


@contextmanager
def started(name: str, nodejs: NodeJs | None, baseline: str | None) -> Iterator[Server]:
    """A new server on a new database, all of it sharing one core."""
    _, kind, rival, nodes, is_baseline = CONTENDERS[name]
    with ExitStack() as stack:
        with on_one_core(SERVER_CORE):
            database = stack.enter_context(new_database(kind)) if kind else None
            if rival and nodejs:
                script, client = rival
                serving = nodejs.serving(script, *([database.url] if database else []))
                pid, port = stack.enter_context(serving)
                server = client([pid], [port], database)
            else:
                assert database
                program = [baseline] if baseline and is_baseline else THIS_CHECKOUT
                server = stack.enter_context(start_bussa(database, nodes, program))
        yield server
