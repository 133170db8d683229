"""A run's results as an SVG: a panel of bars for each measure, each on a linear scale."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.speed.contenders import CONTENDERS
from benchmarks.speed.results import Results, median
from benchmarks.speed.trials import PACE

WIDTH, MARGIN, BARS_AT, LONGEST_BAR, ROW, HEADING = 760, 20, 210, 440, 24, 54
STORES_FIRST, STORES_LATER_OR_NEVER = "#1f7a4d", "#9aa3ad"


class Panel(NamedTuple):
    title: str
    unit: str  # a format for the values
    values: dict[str, float]
    note: str


def plot(results: Results, players: int) -> str:
    shapes: list[str] = []
    top = 0
    for panel in _panels(results, players):
        if panel.values:
            shapes += _draw(panel, top)
            top += HEADING + ROW * len(panel.values)
    height = top + MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img" '
            'font-family="system-ui, sans-serif" font-size="13" fill="#1d232a">',
            "<title>Bussa beside other game servers, on the same turns</title>",
            f'<rect width="{WIDTH}" height="{height}" rx="8" fill="#fff"/>',
            *shapes,
            "</svg>\n",
        ]
    )


def _panels(results: Results, players: int) -> Iterator[Panel]:
    results = {name: result for name, result in results.items() if not CONTENDERS[name].is_baseline}
    costs = {name: result.match_ms() for name, result in results.items() if result.whole}
    yield Panel("CPU for a whole match", "{:,.1f} ms", costs, "database included; less is better")
    thrift = {name: 1e6 / each.cpu_us(True) for name, each in results.items() if each.flat_out}
    yield Panel("Moves per CPU second", "{:,.0f}", thrift, "database included; more is better")
    delays = {
        name: median(result.paced, "p99_ms")
        for name, result in results.items()
        if result.paced and median(result.paced, "moves_per_s") > 0.9 * PACE
    }
    title = f"Move to opponent's push, p99 at {PACE} moves/s"
    yield Panel(title, "{:,.1f} ms", delays, "those that keep the pace; less is better")
    memory = {name: kb for name, result in results.items() if (kb := result.kb_per_player)}
    yield Panel(f"Memory for each of {players:,} players", "{:,.0f} KB", memory, "less is better")


def _draw(panel: Panel, top: int) -> Iterator[str]:
    yield (
        f'<text x="{MARGIN}" y="{top + 36}"><tspan font-size="15" font-weight="600">{panel.title}'
        f'</tspan><tspan dx="10" fill="#5b6570">{panel.note}</tspan></text>'
    )
    for row, (name, value) in enumerate(panel.values.items()):
        title, _, rival, *_ = CONTENDERS[name]
        y = top + HEADING + ROW * row
        length = max(1, LONGEST_BAR * value / max(panel.values.values()))
        colour = STORES_LATER_OR_NEVER if rival else STORES_FIRST
        yield f'<text x="{BARS_AT - 10}" y="{y + 13}" text-anchor="end">{title}</text>'
        yield f'<rect x="{BARS_AT}" y="{y}" width="{length:.1f}" height="17" fill="{colour}"/>'
        yield f'<text x="{BARS_AT + length + 6:.1f}" y="{y + 13}">{panel.unit.format(value)}</text>'
