import argparse
import gc
import pprint
import shutil
import sys
import tempfile
from pathlib import Path

import uvloop

from benchmarks import faults, options
from benchmarks.database import Database, new_database
from benchmarks.faults.checker import check
from benchmarks.faults.history import Finding, History
from benchmarks.faults.report import figures, report
from benchmarks.faults.run import run_storm
from benchmarks.markdown import progress
from testbed.processes import NotInstalled
from testbed.wall_clock import WallClock

TITLES = {"sqlite": "One node, SQLite", "postgres": "Two nodes, PostgreSQL"}
MOST_SHOWN = 20  # faulty matches


def arguments() -> argparse.Namespace:
    parser = options.parser_for("faults", faults.__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=options.DATABASES, default=options.DATABASES, help="databases")
    add("--kills", type=options.count, default=100, help="of a node, on each database")
    add("--moves", type=options.count, default=100_000, help="at least, on each database")
    add("--matches", type=options.count, default=50, help="played at once")
    add("--seed", type=int, default=1, help="of the faults and of the clients' choices")
    return parser.parse_args()


def keep_evidence(database: Database, faulty: list[tuple[History, list[Finding]]]) -> None:
    folder = Path(tempfile.mkdtemp(prefix="bussa-faults-"))
    shutil.copytree(database.folder, folder, dirs_exist_ok=True)
    for history, findings in faulty[:MOST_SHOWN]:
        progress(f"{history.room_id}: {findings[0].kind}: {findings[0].detail}")
        evidence = pprint.pformat((findings, history), width=2000)
        (folder / f"room-{history.room_id}.txt").write_text(evidence)
    progress(f"{len(faulty)} matches are at fault. The logs and histories are in {folder}")


def main(args: argparse.Namespace, clock: WallClock) -> int:
    # No full collections: over a long run's evidence, one would stop the clients for seconds.
    gc.set_threshold(10_000, 10, 2**31 - 1)
    columns, passed = {}, True
    for kind in args.only:
        progress(TITLES[kind])
        with new_database(kind, clock.env) as database:
            run = uvloop.run(
                run_storm(database, clock, args.seed, args.matches, args.kills, args.moves)
            )
            faulty = [(history, found) for history in run.histories if (found := check(history))]
            if faulty:
                keep_evidence(database, faulty)
                passed = False
        columns[TITLES[kind]] = figures(run, [each for _, found in faulty for each in found])
    print(report(columns))
    return 0 if passed else 1


if __name__ == "__main__":
    try:
        flags = arguments()
        with WallClock() as wall_clock:
            sys.exit(main(flags, wall_clock))
    except NotInstalled as missing:
        sys.exit(str(missing))
