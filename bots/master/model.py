"""Master's three networks, and how it plays by them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bots.masks import Floats, Ints
from bots.master.beliefs import beliefs_of
from bots.master.features import inputs_for
from bots.master.network import Inputs, Network, sigmoid
from bots.policy import Policy, best_three, softmax, within_patience
from bots.positions import GOES_ON, KNOCK, MOVES, SWAP_ALL, Positions

WEIGHTS = Path(__file__).with_name("weights.npz")

# A rating network gives three chances of winning: if both show now, if the opponent gets a last
# turn, and if play goes on. A move is worth the one that it leads to.
SHOWN_NOW, AFTER_LAST_TURN, PLAYED_ON = OUTCOMES = range(3)

_CHUNK = 256  # positions rated at a time, so that the layers stay in the processor's cache


class Style(NamedTuple):
    """How ratings become the chances of moves. All three are in chances of winning."""

    temperature: float  # moves within about this much of the best are mixed
    # A sharp opponent gains from every further turn, so playing on must promise this much more,
    caution: float = 0
    impatience: float = 0  # and this much more again for each turn so far.


MASTERS_STYLE = Style(temperature=0.008, caution=0.015, impatience=0.01)


class Model(NamedTuple):
    dealing: Network  # rates keep and take
    playing: Network  # rates the moves of a turn
    guessing: Network  # guesses the opponent's hidden cards
    style: Style

    def inputs(self, positions: Positions, kept: Ints) -> Inputs:
        return inputs_for(positions, kept, beliefs_of(self.guessing, positions))

    def rate_choices(self, positions: Positions) -> Floats:
        """The dealer's chance of winning by keeping, and by taking."""
        return self._rated(self.dealing, positions, *choices_of(positions))

    def rate_moves(self, positions: Positions) -> Floats:
        """The chance of winning after each move. Only the coach's models learn last turns."""
        return self._rated(self.playing, positions, *moves_of(positions))

    def chances(self, positions: Positions, ratings: Floats) -> Floats:
        """Of playing each move, given its rating."""
        temperature, caution, impatience = self.style
        scores = ratings - (caution + impatience * positions.turns[:, None]) * GOES_ON
        return softmax(within_patience(positions, scores), temperature)

    def policy(self) -> Policy:
        def takes(positions: Positions) -> Floats:
            scores = self.rate_choices(positions) - [self.style.caution, 0]
            return softmax(scores, self.style.temperature)[:, 1]

        def moves(positions: Positions) -> Floats:
            if positions.last_turn.all():
                return best_three(positions)
            return self.chances(positions, self.rate_moves(positions))

        return Policy(takes, moves)

    def save(self, path: Path) -> None:
        arrays = (*self.dealing, *self.playing, *self.guessing)
        with path.open("wb") as file:
            np.savez_compressed(file, *(array.astype(np.float16) for array in arrays))

    @classmethod
    def load(cls, path: Path, style: Style = MASTERS_STYLE) -> "Model":
        with np.load(path) as stored:
            arrays = [array.astype(np.float32) for array in stored.values()]
        size = len(Network._fields)
        dealing, playing, guessing = (Network(*arrays[at * size :][:size]) for at in range(3))
        return cls(dealing, playing, guessing, style)

    def _rated(self, network: Network, positions: Positions, kept: Ints, outcomes: Ints) -> Floats:
        logits = np.empty((*kept.shape, len(OUTCOMES)), np.float32)
        for start in range(0, positions.size, _CHUNK):
            rows = slice(start, start + _CHUNK)
            inputs = self.inputs(positions.at(rows), kept[rows])
            logits[rows] = network.run(inputs).logits.swapaxes(0, 1)
        return sigmoid(np.take_along_axis(logits, outcomes[:, :, None], axis=2)[:, :, 0])


@cache
def shipped_model() -> Model:
    return Model.load(WEIGHTS)


def choices_of(positions: Positions) -> tuple[Ints, Ints]:
    """For keep and take: the cards that the dealer is known to hold then, and what follows."""
    outcomes = np.tile([PLAYED_ON, AFTER_LAST_TURN], (positions.size, 1))
    return np.stack([positions.hand, positions.table], axis=1), outcomes


def moves_of(positions: Positions) -> tuple[Ints, Ints]:
    """For each move: the cards that it leaves, and what follows."""
    outcomes = np.full((positions.size, MOVES), PLAYED_ON)
    outcomes[:, KNOCK] = np.where(positions.at_once, SHOWN_NOW, AFTER_LAST_TURN)
    outcomes[:, SWAP_ALL] = AFTER_LAST_TURN
    outcomes[positions.last_turn > 0] = SHOWN_NOW
    return positions.options(), outcomes
