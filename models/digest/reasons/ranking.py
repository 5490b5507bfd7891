"""Scores the court's sentences by a weight for each of their words and marks."""

import json
from functools import cache
from itertools import chain
from pathlib import Path

from models.digest.case import Case
from models.digest.nouns import WEIGHTS
from models.digest.reasons.features import Candidate, candidates

REASONS = "reasons.json"

Ranked = list[tuple[float, Candidate]]


def rank(case: Case, weights: dict[str, float] | None = None) -> Ranked:
    """Best first. A feature that the weights do not name counts for nothing."""
    weight_of = (weights or _shipped()).get
    scored = [
        (sum(filter(None, map(weight_of, chain(candidate.words, candidate.marks)))), candidate)
        for candidate in candidates(case)
    ]
    # Rounded, as the order of a set's words must not break a tie.
    return sorted(scored, key=lambda pair: -round(pair[0], 4))


def save_weights(weights: dict[str, float], folder: Path) -> None:
    text = json.dumps({"weights": weights}, ensure_ascii=False, indent=0, sort_keys=True)
    (folder / REASONS).write_text(f"{text}\n", "utf-8")


@cache
def _shipped() -> dict[str, float]:
    weights: dict[str, float] = json.loads((WEIGHTS / REASONS).read_bytes())["weights"]
    return weights
