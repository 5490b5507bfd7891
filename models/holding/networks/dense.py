"""A network with one hidden layer, run in NumPy so that serving needs no torch."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from models.holding.ranking.sentence_terms import Floats

OUTLIER = 4  # standard deviations

Features = dict[str, NDArray[Any]]  # by name: a column, or several that belong together


def as_table(features: Features, names: Iterable[str]) -> Floats:
    columns = [features[name] for name in names]
    blocks = [column[:, None] if column.ndim == 1 else column for column in columns]
    return np.concatenate(blocks, axis=1, dtype=np.float32, casting="unsafe")


@dataclass(frozen=True)
class DenseNetwork:
    inputs: tuple[str, ...]  # the features that it was trained on, and is ever fed
    outputs: tuple[str, ...]
    mean: Floats
    scale: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def table(self, features: Features) -> Floats:
        return as_table(features, self.inputs)

    def standardized(self, table: Floats) -> Floats:
        return np.minimum(np.maximum((table - self.mean) / self.scale, -OUTLIER), OUTLIER)

    def __call__(self, table: Floats) -> Floats:
        """A row of logits for each row of the table."""
        hidden = np.maximum(self.standardized(table) @ self.hidden + self.hidden_bias, 0)
        return hidden @ self.output + self.output_bias


def sigmoid(logits: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(logits / 2)).astype(np.float32, copy=False)
