"""One network in training: gradient steps on its recent samples, and an average of its weights."""

from collections import deque
from collections.abc import Callable

import numpy as np

from bots.masks import Floats
from bots.master.beliefs import HELD, shares_of
from bots.master.network import Inputs, Network, sigmoid
from bots.master.samples import Samples

Slope = Callable[[Floats, Samples], Floats]  # of a loss, at the logits

_ROUNDS_REMEMBERED = 24
_AVERAGING = 0.01  # of each step. Playing by the average keeps self-play from chasing its tail
_CONTRAST = 12  # how much more the gaps between a position's moves count than their level
_DECAY = 0.02
_WIDE = 10  # a layer with more outputs than this steps by Muon, and the rest by Adam


class Learner:
    def __init__(self, network: Network, slope: Slope, batch: int = 512) -> None:
        self.average = Network(*(weights.copy() for weights in network))
        self._network = Network(*(weights.copy() for weights in network))
        self._slope = slope
        self._batch = batch
        self._momentum = [np.zeros_like(weights) for weights in network]
        self._variance = [np.zeros_like(weights) for weights in network]
        self._steps = 0
        self._recent: deque[Samples] = deque(maxlen=_ROUNDS_REMEMBERED)

    def learn(self, samples: Samples, steps: int, rate: float, rng: np.random.Generator) -> None:
        self._recent.append(Samples._make(map(np.ascontiguousarray, samples)))
        for _ in range(steps):
            picks = rng.integers(len(self._recent), size=4)
            parts = [_some_of(self._recent[pick], self._batch // len(picks), rng) for pick in picks]
            batch = Samples._make(np.concatenate(field, -2) for field in zip(*parts, strict=True))
            inputs = Inputs(batch.position, batch.options)
            layers = self._network.run(inputs)
            at_logits = self._slope(layers.logits, batch) / self._batch
            self._step(self._network.gradient(inputs, layers, at_logits), rate)

    def _step(self, slopes: Network, rate: float) -> None:
        self._steps += 1
        unbiased = (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        state = zip(self._network, self.average, self._momentum, self._variance, strict=True)
        for slope, (weights, average, momentum, variance) in zip(slopes, state, strict=True):
            slope = slope + 1e-12  # keeps idle weights clear of subnormal floats, which are slow
            momentum += 0.1 * (slope - momentum)
            if weights.ndim == 2 and weights.shape[1] > _WIDE:
                weights *= 1 - _DECAY * rate
                weights -= rate * 0.2 * max(weights.shape) ** 0.5 * _orthogonalised(momentum)
            else:
                variance += 0.001 * (slope * slope - variance)
                weights -= rate * unbiased * momentum / (np.sqrt(variance) + 1e-6)
            average += _AVERAGING * (weights - average)


def _orthogonalised(matrix: Floats) -> Floats:
    """Muon's step, by Newton-Schulz iteration. It learns more from a sample than Adam does."""
    if len(matrix) > len(matrix.T):
        return _orthogonalised(matrix.T).T
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return np.asarray(matrix)


def rating_slope(logits: Floats, samples: Samples) -> Floats:
    """Of cross-entropy on every known result, plus the squared error in the gaps between moves.

    The moves of one sample share their hidden cards, so most of the luck cancels in the gaps.
    """
    chances = sigmoid(logits)
    errors = chances - samples.targets
    errors[np.isnan(errors)] = 0
    followed = (errors * samples.relevant).sum(axis=2, keepdims=True)
    gaps = followed - followed.mean(axis=0)
    return np.asarray(errors + _CONTRAST * gaps * samples.relevant * chances * (1 - chances))


def guessing_slope(logits: Floats, samples: Samples) -> Floats:
    """Of cross-entropy on which cards are held, and on what goes with those that are."""
    held = samples.targets[:, :, [HELD]]
    hidden = held.sum(axis=0)
    slope = (sigmoid(logits) - samples.targets) * held * (hidden > 1)
    slope[:, :, [HELD]] = hidden * shares_of(logits[:, :, [HELD]], samples.relevant) - held
    return np.asarray(slope)


def _some_of(samples: Samples, size: int, rng: np.random.Generator) -> Samples:
    rows = rng.integers(len(samples.position), size=size)
    return Samples._make(field.take(rows, axis=-2) for field in samples)
