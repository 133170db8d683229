"""Play two bots against each other on duplicate deals, and print the first one's share."""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import get_args

import numpy as np
from tqdm import tqdm

from bots.arena.duplicate import Player, duplicate_deals
from bots.arena.exploiter import Exploiter
from bots.arena.figures import calibration, share_of
from bots.arena.sparring import SPARRING
from bots.coach.judge import Judge
from bots.coach.models import PERSON
from bots.levels import LEVELS, move_by, policy_of
from bots.observation import observe
from bots.policy import Policy
from domain.petrangola.rules import KnockRule, Rules

_POLICIES = ["easy", "medium", "master", *SPARRING]
_FEWEST_HANDS = 60  # with fewer, the normal interval is not to be trusted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, names = parser.add_argument, ", ".join(_POLICIES)
    add("first", choices=[*_POLICIES, "exploiter"], metavar="FIRST", help=f"{names} or exploiter")
    add("second", choices=_POLICIES, metavar="SECOND", help="any of those but exploiter")
    add("--hands", type=_whole(_FEWEST_HANDS, step=2), default=2000, help="two a deal (2000)")
    add("--seed", type=_whole(0), default=0, help="the same seed gives the same hands (0)")
    add("--knock", choices=get_args(KnockRule), default="last_turn", help="the house rule")
    add("--dealer-looks", action="store_true", help="the house rule")
    add("--study", type=_whole(0), default=200, help="the exploiter's rounds of training (200)")
    add("--calibration", action="store_true", help="check the coach's chances on FIRST's moves")


def run(args: argparse.Namespace) -> int:
    rules = Rules(knock=args.knock, dealer_looks=args.dealer_looks)
    deals = duplicate_deals(*_players(args), rules, args.seed)
    count = args.hands // 2
    results, seconds, forecasts = [], [], []
    for hands in tqdm(islice(deals, count), total=count, unit="deal", disable=None, leave=False):
        results.append((hands[0].result, hands[1].result))
        for hand in hands:
            for decided in hand.decisions:
                seconds.append(decided.seconds)
                if args.calibration:
                    opponent = args.second if args.second in LEVELS else PERSON
                    judge = Judge(observe(decided.view, decided.events), opponent)
                    forecasts.append((judge.chance_after(decided.move), hand.result))

    share = share_of(results)
    print(
        f"{args.first} won {share.mean:.1%} of {args.hands:,} hands against {args.second}, "
        f"ties as half (95% interval {share.low:.1%} to {share.high:.1%})"
    )
    median, slow = 1000 * np.percentile(seconds, [50, 99])
    print(f"Processor time for a decision: median {median:.2f} ms, 99% within {slow:.2f} ms")
    if args.calibration:
        print("\nRated  Positions  Mean rating     Won")
        for percent, band in calibration(forecasts).items():
            print(f"{percent:4}% {band.positions:10,} {band.rated:12.1%} {band.won:7.1%}")
    return 0


def _players(args: argparse.Namespace) -> tuple[Player, Player]:
    second = _policy(args.second)
    if args.first == "exploiter":
        exploiter = Exploiter.after_studying(second, args.study, args.seed)
        return exploiter.choose, partial(move_by, second)
    return partial(move_by, _policy(args.first)), partial(move_by, second)


def _policy(name: str) -> Policy:
    return SPARRING.get(name) or policy_of(name)


def _whole(least: int, step: int = 1) -> Callable[[str], int]:
    def number(text: str) -> int:
        digits = text.replace(",", "").replace("_", "")
        if not digits.isdecimal() or int(digits) < least or int(digits) % step:
            kind = "an even" if step == 2 else "a whole"
            raise argparse.ArgumentTypeError(f"{text!r} is not {kind} number of {least} or more")
        return int(digits)

    return number
