"""A network with one hidden layer, run in NumPy so that serving needs no torch."""

from dataclasses import dataclass

import numpy as np

from models.holding.ranking.sentence_terms import Floats

OUTLIER = 4  # standard deviations


@dataclass(frozen=True)
class Network:
    mean: Floats
    scale: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def standardized(self, features: Floats) -> Floats:
        return np.clip((features - self.mean) / self.scale, -OUTLIER, OUTLIER)

    def __call__(self, features: Floats) -> Floats:
        """A row of logits for each row of features."""
        hidden = np.maximum(self.standardized(features) @ self.hidden + self.hidden_bias, 0)
        return hidden @ self.output + self.output_bias


def sigmoid(logits: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(logits / 2)).astype(np.float32, copy=False)
