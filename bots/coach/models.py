"""The coach's copies of master's networks: one for each bot level, and one for a person."""

from functools import cache
from pathlib import Path

from bots.master.model import Model, Style

WEIGHTS = Path(__file__).with_name("weights")
PERSON = "person"
STYLE = Style(temperature=0.02)  # of the player's own later moves: good, but not perfect


def weights_against(opponent: str, folder: Path = WEIGHTS) -> Path:
    return folder / f"{opponent}.npz"


@cache
def model_against(opponent: str) -> Model:
    return Model.load(weights_against(opponent), STYLE)
