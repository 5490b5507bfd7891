"""Scores the court's sentences by a weight for each of their words and marks."""

from functools import cache
from operator import itemgetter

from models.digest.case import Case
from models.digest.linear_model import Weights, shipped
from models.digest.reasons.features import Candidate, Marks, candidates

REASONS = "reasons"  # the name of its weights
_MOST_GROUPS = 20_000

Ranked = list[tuple[float, Candidate]]


class _Weights(dict[Marks, float]):
    """Keeps the sum for each group of marks. A feature without a weight counts for nothing."""

    def __init__(self, by_feature: Weights) -> None:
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


def rank(case: Case, weights: Weights | None = None) -> Ranked:
    """Best first."""
    score = (_Weights(weights) if weights else _shipped()).score
    scored = [(score(candidate), candidate) for candidate in candidates(case)]
    return sorted(scored, key=itemgetter(0), reverse=True)


@cache
def _shipped() -> _Weights:
    return _Weights(shipped(REASONS))
