"""Trains master from nothing, and writes the weights that ship."""

import argparse
from pathlib import Path

import numpy as np
from tqdm import tqdm

from bots.habits import EASY, MEDIUM
from bots.master.model import WEIGHTS, Model
from bots.master.training import training, untrained

RIVALS = [*[None] * 9, EASY, *[None] * 9, MEDIUM]  # people are not all masters
CHECKPOINTS = 20

parser = argparse.ArgumentParser(prog="python -m bots.master", description=__doc__)
parser.add_argument("--rounds", type=int, default=750, help="of practice and learning (750)")
parser.add_argument("--output", type=Path, default=WEIGHTS, help="(the package's own file)")
parser.add_argument("--resume", action="store_true", help="go on from the latest checkpoint")
args = parser.parse_args()
if args.rounds < 1:
    parser.error("--rounds must be 1 or more")
if not args.output.parent.is_dir():
    parser.error(f"there is no folder {args.output.parent}")

folder = args.output.with_suffix(".checkpoints")
folder.mkdir(exist_ok=True)
rng = np.random.default_rng(0)
model, start = untrained(rng), 0
if args.resume:
    latest = max(folder.glob("*.npz"), key=lambda path: path.stat().st_mtime, default=None)
    if latest is None:
        parser.error(f"there is no checkpoint in {folder}")
    model, start = Model.load(latest), int(latest.stem)
    rng = np.random.default_rng(start)

models = training(model, RIVALS, range(start, args.rounds), 4e-3, rng, extra_temperature=0.01)
progress = tqdm(models, "training", args.rounds, initial=start, unit="round", disable=None)
for done, model in enumerate(progress, start + 1):
    if done % max(1, args.rounds // CHECKPOINTS) == 0:
        model.save(checkpoint := folder / f"{done}.npz")
        tqdm.write(f"Round {done} of {args.rounds}: wrote {checkpoint}")
model.save(args.output)
print(f"Wrote {args.output}")
