"""Trains the coach from master's weights, against each opponent in turn."""

import argparse

from bots.coach.models import PERSON, weights_against
from bots.coach.training import calibrated, trained_against
from bots.levels import LEVELS, policy_of
from bots.master.model import Model

argparse.ArgumentParser(prog="python -m bots.coach", description=__doc__).parse_args()
for opponent in (*LEVELS, PERSON):
    rivals = [policy_of(level) for level in LEVELS if opponent in (level, PERSON)]
    path = weights_against(opponent)
    trained_against(rivals).save(path)
    calibrated(Model.load(path), rivals).save(path)  # as saved, since saving rounds the weights
    print(f"Wrote {path}")
