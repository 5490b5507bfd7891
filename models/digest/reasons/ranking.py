"""Scores the court's sentences by a weight for each of their words and marks."""

import json
from functools import cache
from operator import itemgetter
from pathlib import Path

from models.digest.case import Case
from models.digest.nouns import WEIGHTS
from models.digest.reasons.features import Candidate, Marks, candidates

REASONS, DOUBTS = "reasons.json", "doubts.json"
_MOST_GROUPS = 20_000

Ranked = list[tuple[float, Candidate]]


class _Weights(dict[Marks, float]):
    """Keeps the sum for each group of marks. A feature without a weight counts for nothing."""

    def __init__(self, by_feature: dict[str, float]) -> None:
        self.weight_of = by_feature.get

    def __missing__(self, group: Marks) -> float:
        if len(self) > _MOST_GROUPS:
            self.clear()
        self[group] = total = sum(filter(None, map(self.weight_of, group)))
        return total

    def score(self, candidate: Candidate) -> float:
        words = sum(filter(None, map(self.weight_of, candidate.words)))
        # Rounded, as the order of a set's words must not break a tie.
        return round(sum(map(self.__getitem__, candidate.groups), words), 4)


def rank(case: Case, weights: dict[str, float] | None = None) -> Ranked:
    """Best first."""
    score = (_Weights(weights) if weights else _shipped(REASONS)).score
    scored = [(score(candidate), candidate) for candidate in candidates(case)]
    return sorted(scored, key=itemgetter(0), reverse=True)


def doubt_of(candidate: Candidate) -> float:
    """Above 0, it is likelier than most to speak for the loser or not to read alone."""
    return _shipped(DOUBTS).score(candidate)


def save_weights(weights: dict[str, float], folder: Path, name: str = REASONS) -> None:
    text = json.dumps({"weights": weights}, ensure_ascii=False, indent=0, sort_keys=True)
    (folder / name).write_text(f"{text}\n", "utf-8")


@cache
def _shipped(name: str) -> _Weights:
    return _Weights(json.loads((WEIGHTS / name).read_bytes())["weights"])
