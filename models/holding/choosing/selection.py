"""Chooses the principles, and the runners-up."""

from collections.abc import Sequence

from models.holding.choosing.reviewer import Candidate

CLEAR = 0.15  # the least confidence at which a principle is taken for a holding
NO_RULE = 0.03  # below it, a draft is not offered at all
ALONE = 0.5  # a draft that is less likely to be clear without the ruling is no principle
FURTHER = 0.25  # the least worth of a second principle
MOST_PRINCIPLES = 3
MOST_ALTERNATIVES = 5
SAME_THING = 0.65  # cosine of two drafts' subjects
SAME_QUESTION = 0.3
CARE = 1.5  # how much the risk of a dangling sentence counts against a draft
POLISH = 2  # what a printable draft is worth on top of a usable one


def select(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Best first. A further one must be a likely holding of its own, on another question."""
    chosen: list[Candidate] = []
    clear = (candidate for candidate in _rules(candidates) if candidate.stands_alone >= ALONE)
    for candidate in sorted(clear, key=_worth, reverse=True):
        if not chosen or (
            candidate.holding * candidate.stands_alone >= FURTHER
            and not any(_alike(candidate, other, SAME_QUESTION) for other in chosen)
        ):
            chosen.append(candidate)
    return chosen[:MOST_PRINCIPLES]


def runners_up(candidates: Sequence[Candidate], chosen: Sequence[Candidate]) -> list[Candidate]:
    """The likeliest holding first, as its reader can mend it. None is like one that is shown."""
    shown = list(chosen)
    for candidate in sorted(_rules(candidates), key=_usable, reverse=True):
        if not any(_alike(candidate, other, SAME_THING) for other in shown):
            shown.append(candidate)
    return shown[len(chosen) :][:MOST_ALTERNATIVES]


def _rules(candidates: Sequence[Candidate]) -> list[Candidate]:
    return [candidate for candidate in candidates if candidate.holding >= NO_RULE]


def _usable(candidate: Candidate) -> float:
    return candidate.holding * candidate.stands_alone


def _worth(candidate: Candidate) -> float:
    clean = candidate.stands_alone**CARE * (1 + candidate.printable * POLISH)
    return float(candidate.holding * clean)


def _alike(one: Candidate, other: Candidate, most: float) -> bool:
    if {s.index for s in one.draft.stated} & {s.index for s in other.draft.stated}:
        return True
    shared = one.subject.keys() & other.subject.keys()
    return sum(one.subject[term] * other.subject[term] for term in shared) > most
