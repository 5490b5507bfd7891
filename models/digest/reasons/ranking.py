"""Scores the court's sentences by a weight for each of their words and marks."""

import json
from functools import cache
from itertools import chain
from pathlib import Path

from models.digest.case import Case
from models.digest.nouns import WEIGHTS
from models.digest.reasons.features import Candidate, candidates

REASONS, DOUBTS = "reasons.json", "doubts.json"

Ranked = list[tuple[float, Candidate]]


def rank(case: Case, weights: dict[str, float] | None = None) -> Ranked:
    """Best first. A feature that the weights do not name counts for nothing."""
    weight_of = (weights or _shipped(REASONS)).get
    scored = [
        (sum(filter(None, map(weight_of, chain(candidate.words, candidate.marks)))), candidate)
        for candidate in candidates(case)
    ]
    # Rounded, as the order of a set's words must not break a tie.
    return sorted(scored, key=lambda pair: -round(pair[0], 4))


def doubt_of(candidate: Candidate) -> float:
    """Above 0, it is likelier than most to speak for the loser or not to read alone."""
    return sum(filter(None, map(_shipped(DOUBTS).get, chain(candidate.words, candidate.marks))))


def save_weights(weights: dict[str, float], folder: Path, name: str = REASONS) -> None:
    text = json.dumps({"weights": weights}, ensure_ascii=False, indent=0, sort_keys=True)
    (folder / name).write_text(f"{text}\n", "utf-8")


@cache
def _shipped(name: str) -> dict[str, float]:
    weights: dict[str, float] = json.loads((WEIGHTS / name).read_bytes())["weights"]
    return weights
