"""Chooses the principles, and the runners-up."""

from collections.abc import Sequence
from math import prod

from models.holding.choosing.reviewer import Candidate

CLEAR = 0.15  # the least confidence at which a principle is taken for a holding
NO_RULE = 0.03  # below it, a draft is not offered at all
ALONE = 0.5  # a draft that is less likely to be clear without the ruling is no principle
FURTHER = 0.35  # the least confidence of a second principle: below it, most are background
MOST_PRINCIPLES = 2
MOST_ALTERNATIVES = 5
SAME_THING = 0.65  # cosine of two drafts' subjects
POLISH = 0.4  # what a printable summary is worth on top of a usable one
CARE = 0.15  # what a clear summary is worth even if it misses the holding


def select(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Best first. A further one must be a likely holding itself, and add more than it spoils."""
    chosen: list[Candidate] = []
    left = [candidate for candidate in _rules(candidates) if candidate.stands_alone >= ALONE]
    while left and len(chosen) < MOST_PRINCIPLES:
        best = max(left, key=lambda candidate: _worth([*chosen, candidate]))
        if chosen and _worth([*chosen, best]) <= _worth(chosen):
            break
        chosen.append(best)
        left = [other for other in left if other.holding >= FURTHER and not _alike(other, best)]
    return chosen


def runners_up(candidates: Sequence[Candidate], chosen: Sequence[Candidate]) -> list[Candidate]:
    """The likeliest holding first, as its reader can mend it. None is like one that is shown."""
    shown = list(chosen)
    for candidate in sorted(_rules(candidates), key=_usable, reverse=True):
        if not any(_alike(candidate, other) for other in shown):
            shown.append(candidate)
    return shown[len(chosen) :][:MOST_ALTERNATIVES]


def _rules(candidates: Sequence[Candidate]) -> list[Candidate]:
    return [candidate for candidate in candidates if candidate.holding >= NO_RULE]


def _usable(candidate: Candidate) -> float:
    return candidate.holding * candidate.stands_alone


def _worth(summary: Sequence[Candidate]) -> float:
    """One principle that states a holding is enough, and one that dangles or is clumsy too many."""
    stated = 1 - prod(1 - candidate.holding for candidate in summary)
    clear = prod(candidate.stands_alone for candidate in summary)
    clean = prod(candidate.printable for candidate in summary)
    return stated * (clear + POLISH * clean) + CARE * clear


def _alike(one: Candidate, other: Candidate) -> bool:
    if {s.index for s in one.draft.stated} & {s.index for s in other.draft.stated}:
        return True
    shared = one.subject.keys() & other.subject.keys()
    return sum(one.subject[term] * other.subject[term] for term in shared) > SAME_THING
