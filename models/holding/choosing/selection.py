"""Chooses how much to say: principles are added while the summary is expected to gain by them."""

from collections.abc import Sequence

from models.holding.model import Candidate

MOST_PRINCIPLES = 4
SAME_THING = 0.65  # cosine of two drafts' subjects
LEAST_OF_THE_BEST = 0.2  # a far less likely holding is padding, whatever it adds to ROUGE
CLEAR_ENOUGH = 0.55  # the least chance of standing alone, while any draft has it
CARE = 1.5  # how much the risk of a dangling sentence counts against the summary
FURTHER_HOLDINGS = 0.3  # what a second holding is worth beside the first
OVERLAP = 1.6  # what ROUGE is worth beside a usable summary
FULLNESS = 1.25  # aim at a little more than the court would write, as some of it will miss


def select(candidates: Sequence[Candidate]) -> list[Candidate]:
    if not candidates:
        return []
    shared = sum(candidate.precision * candidate.length for candidate in candidates)
    length = FULLNESS * shared / sum(candidate.recall for candidate in candidates)
    chosen: list[Candidate] = []
    clear = [candidate for candidate in candidates if candidate.stands_alone >= CLEAR_ENOUGH]
    remaining = clear or [max(candidates, key=lambda c: c.holding * c.stands_alone)]
    top = max(candidate.holding for candidate in remaining)
    remaining = [c for c in remaining if c.holding >= LEAST_OF_THE_BEST * top]
    while remaining and len(chosen) < MOST_PRINCIPLES:
        best = max(remaining, key=lambda candidate: _worth([*chosen, candidate], length))
        if chosen and _worth([*chosen, best], length) <= _worth(chosen, length):
            break
        chosen.append(best)
        remaining = [other for other in remaining if not _repeats(other, best)]
    return chosen


def _worth(summary: Sequence[Candidate], leitsatz_length: float) -> float:
    """The chance that the summary is usable, plus its expected ROUGE-1."""
    all_miss = all_stand_alone = 1.0
    holdings = matched = 0.0
    for place, candidate in enumerate(summary):
        novelty = 1 - max((_likeness(candidate, other) for other in summary[:place]), default=0)
        all_miss *= 1 - candidate.holding * novelty**0.5
        holdings += candidate.holding * novelty
        all_stand_alone *= candidate.stands_alone
        unmatched = max(0, 1 - matched / leitsatz_length)
        matched += candidate.precision * candidate.length * unmatched * (1 + novelty) / 2
    stated = (1 - FURTHER_HOLDINGS) * (1 - all_miss) + FURTHER_HOLDINGS * holdings
    rouge = 2 * matched / (sum(candidate.length for candidate in summary) + leitsatz_length)
    return float(stated * all_stand_alone**CARE + OVERLAP * rouge)


def _repeats(one: Candidate, other: Candidate) -> bool:
    shared = {s.index for s in one.draft.stated} & {s.index for s in other.draft.stated}
    return bool(shared) or _likeness(one, other) > SAME_THING


def _likeness(one: Candidate, other: Candidate) -> float:
    shared = one.subject.keys() & other.subject.keys()
    return min(1.0, sum(one.subject[term] * other.subject[term] for term in shared))
