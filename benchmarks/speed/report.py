"""A run's results as Markdown tables."""

from collections.abc import Iterator

from benchmarks.markdown import table
from benchmarks.speed.contenders import CONTENDERS
from benchmarks.speed.results import Result, Results, median
from benchmarks.speed.trials import PACE

TIMES = "\N{MULTIPLICATION SIGN}"

ONE_NODE = ("bussa-sqlite", "bussa-postgres")
WHOLE = ("A whole match", "CPU in all", "Server", "Database", "Matches played")
FLAT_OUT = (
    *("Flat out", "Moves/s", "Server CPU a move", "Database CPU a move", "p50", "p99"),
    *("Server's core busy", "Generator's core busy", "Moves counted", "Stored"),
)
PACED = (f"At {PACE} moves/s", "Moves/s reached", "p50", "p99")


def report(results: Results, players: int) -> str:
    titled = [(CONTENDERS[name].title, result) for name, result in results.items()]
    tables = []
    if whole := [(title, *_whole(result)) for title, result in titled if result.whole]:
        tables.append(table(WHOLE, whole))
    if flat_out := [(title, *_flat_out(result)) for title, result in titled if result.flat_out]:
        tables.append(table(FLAT_OUT, flat_out))
    if paced := [(title, *_paced(result)) for title, result in titled if result.paced]:
        tables.append(table(PACED, paced))
    if weighed := [(title, _kb(each)) for title, each in titled if each.kb_per_player is not None]:
        tables.append(table((f"With {players:,} players", "Memory for each"), weighed))
    ours = {name: each for name, each in results.items() if name in ONE_NODE}
    if ours and (ratios := list(_ratios(ours, results))):
        tables.append(table(("In one run", *(CONTENDERS[name].title for name in ours)), ratios))
    return "\n\n".join(tables)


def _whole(result: Result) -> tuple[str, ...]:
    database = median(result.whole, "database_ms")
    return (
        f"{result.match_ms():,.1f} ms",
        f"{median(result.whole, 'server_ms'):,.1f} ms",
        f"{database:,.1f} ms" if database else "",
        f"{sum(figures['matches'] for figures in result.whole):,.0f}",
    )


def _flat_out(result: Result) -> tuple[str, ...]:
    rounds = result.flat_out
    database = median(rounds, "database_us")
    counted, stored = (sum(figures[key] for figures in rounds) for key in ("moves", "stored"))
    return (
        f"{median(rounds, 'moves_per_s'):,.0f}",
        f"{median(rounds, 'server_us'):,.0f} µs",
        f"{database:,.0f} µs" if database else "",
        f"{median(rounds, 'p50_ms'):,.1f} ms",
        f"{median(rounds, 'p99_ms'):,.1f} ms",
        f"{median(rounds, 'server_share'):.0%}",
        f"{median(rounds, 'generator_share'):.0%}",
        f"{counted:,.0f}",
        f"{stored:,.0f}",
    )


def _paced(result: Result) -> tuple[str, ...]:
    delays = (f"{median(result.paced, key):,.2f} ms" for key in ("p50_ms", "p99_ms"))
    return f"{median(result.paced, 'moves_per_s'):,.0f}", *delays


def _kb(result: Result) -> str:
    return f"{result.kb_per_player:.1f} KB"


def _ratios(ours: Results, results: Results) -> Iterator[tuple[str, ...]]:
    baselines = {name: results.get(name.replace("bussa", "baseline")) for name in ours}
    if any(baselines.values()):
        cells = [_cost_ratio(ours[name], baselines[name]) for name in ours]
        yield "a whole match's CPU against the baseline's", *cells
    if two_nodes := results.get("bussa-two-nodes"):
        cells = [_cost_ratio(two_nodes, ours[name]) if "postgres" in name else "" for name in ours]
        yield "a whole match's CPU on two nodes against one", *cells
    rivals = {name: result for name, result in results.items() if CONTENDERS[name].rival}
    for name, rival in rivals.items():
        title = CONTENDERS[name].title
        if rival.whole:
            ratios = [rival.match_ratio(result) for result in ours.values()]
            yield f"whole matches per CPU second against {title}", *map(_times, ratios)
        for with_database, whose in ((False, "servers alone"), (True, "PostgreSQL's CPU counted")):
            if rival.flat_out:
                theirs = rival.cpu_us(with_database)
                ratios = [theirs / result.cpu_us(with_database) for result in ours.values()]
                yield f"moves per CPU second against {title}: {whose}", *map(_times, ratios)
    if (in_memory := results.get("bgio-memory")) and in_memory.paced:
        theirs = median(in_memory.paced, "p99_ms")
        ratios = [median(result.paced, "p99_ms") / theirs for result in ours.values()]
        yield f"p99 at {PACE} moves/s against boardgame.io, in memory", *map(_times, ratios)


def _cost_ratio(result: Result, other: Result | None) -> str:
    return _times(result.match_ratio(other)) if other else ""


def _times(ratio: float) -> str:
    return f"{ratio:.{2 if ratio < 10 else 0}f}{TIMES}"
