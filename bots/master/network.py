"""A small network, which reads the position once and then gives outputs for each of its options.

The options are the moves, for the networks that rate them, and the 40 cards for the one that
guesses the opponent's cards.
"""

from typing import NamedTuple

import numpy as np

from bots.masks import Floats


class Inputs(NamedTuple):
    position: Floats  # positions x features
    options: Floats  # options x positions x features


class Layers(NamedTuple):
    context: Floats  # a row for each position
    first: Floats  # a row for each option of each position
    second: Floats
    logits: Floats  # options x positions x outputs


class Network(NamedTuple):
    from_position: Floats
    context_bias: Floats
    from_context: Floats
    from_option: Floats
    first_bias: Floats
    from_first: Floats
    second_bias: Floats
    from_second: Floats
    output_bias: Floats

    @classmethod
    def untrained(
        cls, like: Inputs, widths: tuple[int, ...], rng: np.random.Generator
    ) -> "Network":
        def weights(inputs: int, outputs: int) -> Floats:
            return rng.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)

        context, first, second, outputs = widths
        return cls(
            weights(like.position.shape[-1], context),
            np.zeros(context, np.float32),
            weights(context, first) / 2,
            weights(like.options.shape[-1], first),
            np.zeros(first, np.float32),
            weights(first, second),
            np.zeros(second, np.float32),
            weights(second, outputs),
            np.zeros(outputs, np.float32),
        )

    def run(self, inputs: Inputs) -> Layers:
        options, positions, features = inputs.options.shape
        context = np.maximum(inputs.position @ self.from_position + self.context_bias, 0)
        first = inputs.options.reshape(-1, features) @ self.from_option
        by_option = first.reshape(options, positions, -1)
        by_option += context @ self.from_context + self.first_bias
        np.maximum(first, 0, out=first)
        second = first @ self.from_first
        second += self.second_bias
        np.maximum(second, 0, out=second)
        logits = second @ self.from_second + self.output_bias
        return Layers(context, first, second, logits.reshape(options, positions, -1))

    def gradient(self, inputs: Inputs, layers: Layers, at_logits: Floats) -> "Network":
        """Carries the slope of a loss back from the outputs to every weight."""
        options, positions, features = inputs.options.shape
        at_logits = at_logits.reshape(options * positions, -1)
        at_second = at_logits @ self.from_second.T * (layers.second > 0)
        at_first = at_second @ self.from_first.T * (layers.first > 0)
        at_position = at_first.reshape(options, positions, -1).sum(axis=0)
        at_context = at_position @ self.from_context.T * (layers.context > 0)
        return Network(
            inputs.position.T @ at_context,
            at_context.sum(axis=0),
            layers.context.T @ at_position,
            inputs.options.reshape(-1, features).T @ at_first,
            at_position.sum(axis=0),
            layers.first.T @ at_second,
            at_second.sum(axis=0),
            layers.second.T @ at_logits,
            at_logits.sum(axis=0),
        )


def sigmoid(logits: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(logits / 2)
