import argparse
from collections.abc import Sequence
from itertools import combinations, pairwise
from math import sqrt
from random import Random
from statistics import fmean

from openskill.models import PlackettLuce

from benchmarks import options, ratings
from benchmarks.markdown import progress, table
from benchmarks.ratings.club import (
    MEMBERS,
    least_log_loss,
    log_loss,
    ratings_through,
    season,
    share_in_order,
)
from benchmarks.ratings.odds import Odds, measure_odds
from bots.levels import LEVELS
from domain.club.rating import DRIFT, NEWCOMER, SETTLED_MATCHES, model_with

SIGMAS, DRIFTS = (45, 60, 75, 90, 120), (0, 3, 6, 9)
SEASON = 200  # matches for each member, in which their level is drawn afresh about once
MATCH_COUNTS, OPPONENT_COUNTS = (5, 10, 20, 30, 40, 50, 75, 100), (1, 2, 3, 5, 10, MEMBERS - 1)
NEIGHBOURS = [(stronger, weaker) for weaker, stronger in pairwise(LEVELS)]
TITLES = [f"`{stronger}` above `{weaker}`" for stronger, weaker in NEIGHBOURS]


def arguments() -> argparse.Namespace:
    parser = options.parser_for("ratings", ratings.__doc__)
    add = parser.add_argument
    add("--matches", type=options.count, default=2000, help="really played, for each pair of bots")
    add("--seasons", type=options.count, default=20, help="to tune the model on")
    add("--clubs", type=options.count, default=200, help="to tell the bots apart in")
    add("--seed", type=int, default=1, help="of the deals, the bots and the draws")
    return parser.parse_args()


def odds_table(odds: Odds, matches: int) -> str:
    rows = []
    for weaker, stronger in combinations(LEVELS, 2):
        share = odds[stronger, weaker]
        margin = 196 * sqrt(share * (1 - share) / matches)
        rows.append((f"`{stronger}` against `{weaker}`", f"{share:.1%} ± {margin:.1f}"))
    return table(("Whole matches", f"Won, of {matches:,}"), rows)


def tuning_tables(odds: Odds, count: int, random: Random) -> str:
    seasons = [season(odds, SEASON, random, change=1 / SEASON) for _ in range(count)]

    def loss(model: PlackettLuce, sigma: float) -> float:
        return fmean(log_loss(each, model, NEWCOMER._replace(sigma=sigma)) for each in seasons)

    models = [model_with(drift) for drift in DRIFTS]
    grid = [(str(sigma), *(f"{loss(model, sigma):.4f}" for model in models)) for sigma in SIGMAS]
    stock = PlackettLuce()
    scale = models[0].beta / stock.beta
    yardsticks = {
        "knowing everyone's level": fmean(least_log_loss(each, odds) for each in seasons),
        "Bussa's ratings": loss(model_with(DRIFT), NEWCOMER.sigma),
        "openskill's defaults, on this scale": loss(
            PlackettLuce(beta=stock.beta * scale, tau=stock.tau * scale), stock.sigma * scale
        ),
    }
    rows = [(name, f"{bits:.4f}") for name, bits in yardsticks.items()]
    header = ("A newcomer's sigma", *(f"Drift {drift}" for drift in DRIFTS))
    return f"{table(header, grid)}\n\n{table(('Predicting by', 'Log loss'), rows)}"


def in_order(
    odds: Odds, clubs: int, random: Random, counts: Sequence[int], opponents: int = MEMBERS - 1
) -> list[list[str]]:
    """For each pair of neighbouring levels, the share in order after each count of matches."""
    seasons = [season(odds, max(counts), random, opponents) for _ in range(clubs)]
    model = model_with(DRIFT)
    rated = [(each[0].levels, list(ratings_through(each, model, NEWCOMER))) for each in seasons]
    return [
        [
            f"{fmean(share_in_order(levels, after[count], *pair) for levels, after in rated):.0%}"
            for count in counts
        ]
        for pair in NEIGHBOURS
    ]


def matches_table(odds: Odds, clubs: int, random: Random) -> str:
    shares = in_order(odds, clubs, random, MATCH_COUNTS)
    rows = [(title, *row) for title, row in zip(TITLES, shares, strict=True)]
    return table(("Matches each", *map(str, MATCH_COUNTS)), rows)


def opponents_table(odds: Odds, clubs: int, random: Random) -> str:
    columns = [in_order(odds, clubs, random, [SETTLED_MATCHES], each) for each in OPPONENT_COUNTS]
    rows = [(title, *(column[at][0] for column in columns)) for at, title in enumerate(TITLES)]
    return table((f"Opponents in {SETTLED_MATCHES} matches", *map(str, OPPONENT_COUNTS)), rows)


def main() -> None:
    args = arguments()
    progress(f"Playing {args.matches:,} matches for each pair of bots")
    odds = measure_odds(args.matches, Random(args.seed))
    print(odds_table(odds, args.matches), end="\n\n", flush=True)
    print(tuning_tables(odds, args.seasons, Random(args.seed)), end="\n\n", flush=True)
    print(matches_table(odds, args.clubs, Random(args.seed)), end="\n\n", flush=True)
    print(opponents_table(odds, args.clubs, Random(args.seed)))


if __name__ == "__main__":
    main()
