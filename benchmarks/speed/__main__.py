import argparse
import json
import os
import platform
import sys
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

import uvloop

from benchmarks import options, speed
from benchmarks.markdown import progress
from benchmarks.meters import GENERATOR_CORE, on_one_core, prepare_to_measure
from benchmarks.speed.contenders import CANNOT_RECONNECT, CONTENDERS, WEIGHED, started
from benchmarks.speed.nodejs import NodeJs
from benchmarks.speed.plot import plot
from benchmarks.speed.report import report
from benchmarks.speed.results import Result, Results
from benchmarks.speed.trials import PACE, kb_per_player, play, whole_matches
from testbed.processes import NotInstalled


def arguments() -> argparse.Namespace:
    parser = options.parser_for("speed", speed.__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=CONTENDERS, help="who takes part, if not all")
    add("--baseline", metavar="BUSSA", help="another release's `bussa` program, to run beside")
    add(
        "--skip",
        nargs="+",
        choices=("moves", "paced", "memory"),
        default=[],
        help="trials to leave out",
    )
    add("--rounds", type=options.count, default=3, help="the figures are medians over these")
    add("--seconds", type=options.seconds, default=3, help="of play in each trial of a round")
    add("--matches", type=options.count, default=100, help="played at once")
    add("--players", type=options.count, default=10_000, help="connected in the memory trial")
    add("--node", default="node", help="the Node.js that runs the rivals")
    add("--save", type=Path, metavar="FOLDER", help="write speed.json and speed.svg there")
    args = parser.parse_args()
    available = [name for name, each in CONTENDERS.items() if args.baseline or not each.is_baseline]
    args.only = args.only or available
    if not set(args.only) <= set(available):
        parser.error("a baseline takes part only with --baseline")
    if args.players < 2:
        parser.error("--players must be at least 2")
    if args.save and not args.save.is_dir():
        parser.error(f"{args.save} is not a folder")
    return args


async def measure(args: argparse.Namespace, nodejs: NodeJs | None) -> Results:
    results = {name: Result() for name in CONTENDERS if name in args.only}
    with ExitStack() as stack:
        servers = {
            name: stack.enter_context(started(name, nodejs, args.baseline)) for name in results
        }
        stack.enter_context(on_one_core(GENERATOR_CORE))
        for name, server in servers.items():
            progress(f"warming up: {name}")
            warm_up = play if name in CANNOT_RECONNECT else whole_matches
            await warm_up(server, args.matches, args.seconds)
        for number in range(1, args.rounds + 1):
            for name, server in servers.items():
                progress(f"round {number} of {args.rounds}: {name}")
                work = server, args.matches, args.seconds
                if name not in CANNOT_RECONNECT:
                    results[name].whole.append(await whole_matches(*work))
                if "moves" not in args.skip:
                    results[name].flat_out.append(await play(*work))
                if "paced" not in args.skip:
                    results[name].paced.append(await play(*work, PACE))
    for name in results:
        if "memory" in args.skip or name not in WEIGHED:
            continue
        progress(f"{args.players:,} players: {name}")
        with started(name, nodejs, args.baseline) as server, on_one_core(GENERATOR_CORE):
            results[name].kb_per_player = await kb_per_player(server, args.players)
    return results


def save(results: Results, args: argparse.Namespace, nodejs: NodeJs | None) -> None:
    run = {
        "cores": len(os.sched_getaffinity(0)),
        "python": platform.python_version(),
        "node": nodejs and nodejs.version,
        **{setting: vars(args)[setting] for setting in ("seconds", "matches", "players")},
        "results": {name: asdict(result) for name, result in results.items()},
    }
    (args.save / "speed.json").write_text(json.dumps(run, indent=1) + "\n")
    (args.save / "speed.svg").write_text(plot(results, args.players))


def main() -> None:
    args = arguments()
    try:
        prepare_to_measure(sockets=0 if "memory" in args.skip else args.players)
        nodejs = NodeJs(args.node) if any(CONTENDERS[name].rival for name in args.only) else None
        if nodejs:
            nodejs.install()
        results = uvloop.run(measure(args, nodejs))
    except NotInstalled as missing:
        sys.exit(str(missing))
    print(report(results, args.players))
    if args.save:
        save(results, args, nodejs)


if __name__ == "__main__":
    main()
