"""Chooses how much to say: principles are added while they make the summary likelier to serve."""

from collections.abc import Sequence

from models.holding.model import Candidate

MOST_PRINCIPLES = 4
SAME_THING = 0.62  # cosine of two drafts' subjects
CARE = 1.0  # how much a risk of dangling counts against a chance of the holding
USUAL_LENGTH = 280  # characters
BREVITY = 0.5  # how much it counts against a draft to be longer than that
WORTH = 0.1  # the least that a further principle must add


def select(candidates: Sequence[Candidate]) -> list[Candidate]:
    chosen: list[Candidate] = []
    remaining = list(candidates)
    while remaining and len(chosen) < MOST_PRINCIPLES:
        best = max(remaining, key=lambda candidate: _gain(candidate, chosen))
        if chosen and _gain(best, chosen) < WORTH:
            break
        chosen.append(best)
        remaining = [other for other in remaining if not _repeats(other, best)]
    return chosen


def _gain(candidate: Candidate, chosen: Sequence[Candidate]) -> float:
    """A principle on a further question gains more than one near those already chosen."""
    novelty = 1 - max((_likeness(candidate, other) for other in chosen), default=0)
    brevity = (USUAL_LENGTH / max(len(candidate.draft.text), USUAL_LENGTH)) ** BREVITY
    return float(candidate.holding * novelty**0.5 * candidate.stands_alone**CARE * brevity)


def _repeats(one: Candidate, other: Candidate) -> bool:
    shared = {s.index for s in one.draft.stated} & {s.index for s in other.draft.stated}
    return bool(shared) or _likeness(one, other) > SAME_THING


def _likeness(one: Candidate, other: Candidate) -> float:
    shared = one.subject.keys() & other.subject.keys()
    return min(1.0, sum(one.subject[term] * other.subject[term] for term in shared))
