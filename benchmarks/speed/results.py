"""What a run measured. It is saved as JSON, and the tables and the plot are made from it."""

import statistics
from dataclasses import dataclass, field

from benchmarks.speed.trials import Figures


@dataclass
class Result:
    """One contender's figures, with an entry for each round."""

    whole: list[Figures] = field(default_factory=list)
    flat_out: list[Figures] = field(default_factory=list)
    paced: list[Figures] = field(default_factory=list)
    kb_per_player: float | None = None

    def match_ms(self) -> float:
        return statistics.median(map(_in_all, self.whole))

    def match_ratio(self, other: "Result") -> float:
        """Round by round, since the machine's speed changes less within one than between them."""
        rounds = zip(self.whole, other.whole, strict=True)
        return statistics.median(_in_all(ours) / _in_all(theirs) for ours, theirs in rounds)

    def cpu_us(self, with_database: bool) -> float:
        database = median(self.flat_out, "database_us") if with_database else 0
        return median(self.flat_out, "server_us") + database


Results = dict[str, Result]


def median(rounds: list[Figures], figure: str) -> float:
    return statistics.median(figures[figure] for figures in rounds)


def _in_all(whole: Figures) -> float:
    return whole["server_ms"] + whole["database_ms"]
