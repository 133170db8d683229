from collections import Counter

from benchmarks.load.script import MIXED_HANDS
from benchmarks.speed.report import report
from benchmarks.speed.results import Result


def result(server_us, database_us=0, p99_ms=1):
    """One round for each figure of `server_us`."""
    others = ("moves", "stored", "moves_per_s", "p50_ms", "server_share", "generator_share")
    common = {**dict.fromkeys(others, 1), "database_us": database_us, "p99_ms": p99_ms}
    rounds = [{**common, "server_us": each} for each in server_us]
    return Result(flat_out=rounds, paced=rounds)


def test_the_ratios_are_of_medians_with_and_without_the_database():
    results = {
        "bussa-postgres": result([90, 100, 900], database_us=50, p99_ms=3),
        "bgio-memory": result([300], p99_ms=2),
        "bgio-postgres": result([3000], database_us=750),
    }

    targets = report(results, players=2).split("\n\n")[-1].splitlines()[2:]

    ratios = [row.removesuffix(" |").rpartition(" | ")[2] for row in targets]
    assert ratios == ["3.00×", "2.00×", "30×", "25×", "1.50×"]


def test_the_script_has_the_mix_of_moves_that_the_docs_state():
    steps = [step for hand in MIXED_HANDS for step in ("ready", "ready", *hand)]

    mix = Counter("swap" if isinstance(step, int) else step for step in steps)

    assert mix == {"swap": 16, "ready": 8, "knock": 4, "keep": 3, "take": 1}


def test_a_whole_match_is_compared_with_the_baseline_two_nodes_and_the_rivals():
    def costing(server_ms, database_ms=0):
        return Result(whole=[{"matches": 1, "server_ms": server_ms, "database_ms": database_ms}])

    results = {
        "bussa-postgres": costing(8, database_ms=2),
        "bussa-two-nodes": costing(11, database_ms=4),
        "baseline-postgres": costing(20),
        "colyseus": costing(4),
    }

    targets = report(results, players=2).split("\n\n")[-1].splitlines()[2:]

    assert [row.removesuffix(" |").rpartition(" | ")[2] for row in targets] == [
        "0.50×",
        "1.50×",
        "0.40×",
    ]


def test_whole_matches_are_compared_round_by_round():
    def rounds(*costs):
        return Result(whole=[{"server_ms": each, "database_ms": 0} for each in costs])

    # The machine falls to half its speed in the middle of the second round.
    assert rounds(12, 24, 24).match_ratio(rounds(10, 10, 20)) == 1.2
