import argparse
import asyncio
import statistics
import sys
from collections.abc import AsyncIterator
from contextlib import ExitStack

import uvloop

from benchmarks import crowds, options
from benchmarks.crowds.clean_up import ENV, clean_up
from benchmarks.crowds.neighbours import HEAVY, delay_ratio
from benchmarks.crowds.redial import PATIENCE, Redial
from benchmarks.database import Database, new_database
from benchmarks.load.bussa import Bussa
from benchmarks.load.heat import Heat
from benchmarks.markdown import progress, table
from benchmarks.meters import prepare_to_measure, resident_bytes
from testbed.nginx import Nginx
from testbed.node import Node
from testbed.processes import NotInstalled

TITLES = {"sqlite": "On SQLite", "postgres": "On PostgreSQL"}
Row = tuple[str, str]


def arguments() -> argparse.Namespace:
    parser = options.parser_for("crowds", crowds.__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=options.DATABASES, default=options.DATABASES, help="databases")
    add("--skip", nargs="+", choices=TRIALS, default=[], help="trials")
    add("--players", type=options.count, default=10_000, help="who redial")
    add("--nginx", action="store_true", help="redial through the shipped nginx configuration")
    add("--visitors", type=options.count, default=1500, help="in each wave")
    add("--waves", type=options.count, default=12, help="of visitors")
    add("--rounds", type=options.count, default=3, help="beside each kind of heavy neighbour")
    add("--abandoned", type=options.count, default=50_000, help="tables that are deleted")
    return parser.parse_args()


async def redial(database: Database, args: argparse.Namespace) -> AsyncIterator[Row]:
    with Node(database.url, database.folder) as node, ExitStack() as stack:
        crowd = Redial(node, stack.enter_context(Nginx([node])).port if args.nginx else node.port)
        seconds = await crowd.seconds_until_all_are_back(args.players)
    took = f"over {PATIENCE} s" if seconds is None else f"{seconds:.1f} s"
    yield f"{args.players:,} sockets are back after a restart in", took
    yield "tries that failed meanwhile", f"{crowd.failed_tries:,}"


async def waves(database: Database, args: argparse.Namespace) -> AsyncIterator[Row]:
    sizes = []
    with Node(database.url, database.folder, {"BUSSA_IDLE_SECONDS": "1"}) as node:
        server = Bussa([node.process.pid], [node.port], database)
        for _ in range(args.waves):
            async with server.tables(args.visitors // 2) as tables:
                await Heat(tables, most=len(tables)).flat_out()
            await asyncio.sleep(2)  # for their rooms to leave memory
            sizes.append(f"{resident_bytes(server.pid) / 1e6:.0f}")
    yield f"MB after each wave of {args.visitors:,} visitors", ", ".join(sizes)


async def neighbours(database: Database, args: argparse.Namespace) -> AsyncIterator[Row]:
    with Node(database.url, database.folder) as node:
        server = Bussa([node.process.pid], [node.port], database)
        for what, request in HEAVY.items():
            ratio = await delay_ratio(server, *request, args.rounds)
            yield (
                f"a move's delay while a client sends {what}",
                f"{ratio:.2f}\N{MULTIPLICATION SIGN}",
            )


async def abandoned(database: Database, args: argparse.Namespace) -> AsyncIterator[Row]:
    with Node(database.url, database.folder, ENV) as node:
        server = Bussa([node.process.pid], [node.port], database)
        quiet, meanwhile, deleted = await clean_up(server, args.abandoned)
    for what, figure in (
        ("median", statistics.median),
        ("mean", statistics.mean),
        ("longest", max),
    ):
        ratio = figure(meanwhile) / figure(quiet)
        yield (
            f"a move's {what} delay while {args.abandoned:,} abandoned tables are deleted",
            f"{ratio:.2f}\N{MULTIPLICATION SIGN} ({figure(meanwhile) * 1e3:.1f} ms)",
        )
    yield "tables deleted meanwhile", f"{deleted:,}"


TRIALS = {"redial": redial, "waves": waves, "neighbours": neighbours, "abandoned": abandoned}


async def measure(kind: str, args: argparse.Namespace) -> list[Row]:
    rows = []
    for name, trial in TRIALS.items():
        if name not in args.skip:
            progress(f"{TITLES[kind]}: {name}")
            with new_database(kind) as database:
                rows += [row async for row in trial(database, args)]
    return rows


def main() -> None:
    args = arguments()
    prepare_to_measure(sockets=args.players)
    for kind in args.only:
        print(table((TITLES[kind], ""), uvloop.run(measure(kind, args))), end="\n\n")


if __name__ == "__main__":
    try:
        main()
    except NotInstalled as missing:
        sys.exit(str(missing))
