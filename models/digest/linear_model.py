"""How likely a candidate is to be right, by a learnt weight for each of its features."""

import json
import math
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import repeat
from operator import mul
from pathlib import Path
from typing import NamedTuple

from models.digest.nouns import WEIGHTS

Weights = Mapping[str, float]


class Features(NamedTuple):
    marks: Iterable[str]  # that it has
    measures: Mapping[str, float]


def belief_in(features: Features, weights: Weights) -> float:
    """From 0 to 1. A feature that the weights do not name counts for nothing."""
    score = sum(filter(None, map(weights.get, features.marks)))
    score += sum(
        map(mul, map(weights.get, features.measures, repeat(0)), features.measures.values())
    )
    return round(0.5 + math.tanh(score / 2) / 2, 6)  # as the order of a set must not break a tie


@cache
def shipped(name: str) -> Weights:
    weights: Weights = json.loads((WEIGHTS / f"{name}.json").read_bytes())
    return weights


def save(name: str, weights: Weights, folder: Path) -> None:
    text = json.dumps(weights, ensure_ascii=False, indent=0, sort_keys=True)
    (folder / f"{name}.json").write_text(f"{text}\n", "utf-8")
