"""Times the coach's reviews and hints on the same matches, here and in another checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np

from benchmarks.markdown import table
from benchmarks.options import count, parser_for

HERE = Path(__file__).parents[2]


def milliseconds_in(checkout: Path, seed: int) -> dict[str, list[float]]:
    env = {**os.environ, "PYTHONPATH": str(checkout), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, str(Path(__file__).with_name("one_match.py")), str(seed)]
    return dict(json.loads(subprocess.check_output(command, env=env)))


parser = parser_for("coach", __doc__)
parser.add_argument("beside", type=Path, help="a checkout of another commit")
parser.add_argument("--matches", type=count, default=15, help="of medium against itself")
args = parser.parse_args()
if not (args.beside / "bots" / "coach").is_dir():
    parser.error(f"{args.beside} is not a checkout of Bussa")

# By turns, so that a slow spell of the machine falls on both.
checkouts = args.beside, HERE
pairs = [[milliseconds_in(each, seed) for each in checkouts] for seed in range(args.matches)]
rows = []
for name, key, centile in [
    ("a review, median", "review", 50),
    ("a hint, median", "hints", 50),
    ("a hint, 99% within", "hints", 99),
]:
    times = ([ms for pair in pairs for ms in pair[at][key]] for at in (0, 1))
    theirs, ours = (np.percentile(each, centile) for each in times)
    rows.append((name, f"{theirs:,.1f} ms", f"{ours:,.1f} ms", f"{ours / theirs:.2f}"))
print(table(("Processor time for", "Beside", "Here", "Ratio"), rows))
