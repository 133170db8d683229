"""Trains the coach from master's weights, against each opponent in turn."""

import argparse
from pathlib import Path

from bots.coach.models import PERSON, WEIGHTS, weights_against
from bots.coach.training import calibrated, trained_against
from bots.levels import LEVELS, policy_of
from bots.master.model import Model

OPPONENTS = (*LEVELS, PERSON)
FEWEST_HANDS = 1000  # with fewer, calibration would fit noise

parser = argparse.ArgumentParser(prog="python -m bots.coach", description=__doc__)
parser.add_argument("--against", choices=OPPONENTS, help="one opponent alone (all four)")
parser.add_argument("--rounds", type=int, default=36, help="of practice and learning (36)")
parser.add_argument("--hands", type=int, default=12_000, help="to calibrate on (12000)")
parser.add_argument("--output", type=Path, default=WEIGHTS, help="(the package's own folder)")
args = parser.parse_args()
if args.rounds < 1:
    parser.error("--rounds must be 1 or more")
if args.hands < FEWEST_HANDS:
    parser.error(f"--hands must be {FEWEST_HANDS} or more")
if not args.output.is_dir():
    parser.error(f"there is no folder {args.output}")

for opponent in [args.against] if args.against else OPPONENTS:
    rivals = [policy_of(level) for level in LEVELS if opponent in (level, PERSON)]
    path = weights_against(opponent, args.output)
    trained_against(rivals, args.rounds).save(path)
    # As saved, since saving rounds the weights.
    calibrated(Model.load(path), rivals, args.hands).save(path)
    print(f"Wrote {path}")
