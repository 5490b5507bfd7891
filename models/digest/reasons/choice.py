"""Chooses the one to three sentences that decide the case."""

import math
from collections.abc import Iterator
from itertools import takewhile

from models.digest.case import Case
from models.digest.edits import tidied, word_order
from models.digest.reasons.context import (
    is_beside_the_result,
    is_conceded,
    is_given_up,
    is_turned_against,
    tells_of_the_quashed,
)
from models.digest.reasons.features import Candidate
from models.digest.reasons.fitness import is_fit, is_seldom_fit
from models.digest.reasons.ranking import Ranked
from models.digest.reasons.sides import (
    is_for_the_loser,
    leans_to_the_loser,
    only_restates,
    result_for_sides,
)
from models.digest.reasons.unintroduced import IN_WHICH_COUNT, has_stranger
from models.holding.drafting.drafts import draft
from models.summarizer import Passage
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule
from rulings.german.words import words
from rulings.ruling import Metadata

MOST_SENTENCES = 3
ENOUGH_WORDS, MOST_WORDS = 52, 85
_MOST_TRIES = 16
_LONG_RESULT = 250  # characters: a result of this length may answer a question of law
# The share of the belief that a first, a second and a third reason need. Each adds to the risk
# of a side issue or a point for the loser, and a doubtful one adds little else.
_LEAST_SHARES = (0, 0.06, 0.2, math.inf)
_POINTER = Rule(
    r" \((?:(?:dazu|hierzu|siehe|unten|unter) )*(?:[IVX]+|\d{1,2}|[a-z]{1,2})[.)]?(?: ?\d\.?)*\)",
    matches=["Die Akten sind geheim (2.1.).", "Er haftet (dazu b)."],
    rejects=["Er haftet (§ 280 BGB)."],
)
_SAME = 0.7  # the share of a sentence's nouns at which it only repeats another


def reasons_of(case: Case, ranked: Ranked, result: str = "") -> dict[int, Passage]:
    """By their places in `case.sentences`, in that order. None only repeats the `result`."""
    beliefs = [(math.exp(score), candidate) for score, candidate in ranked[:_MOST_TRIES]]
    total, metadata = sum(belief for belief, _ in beliefs), result_for_sides(case)
    best = [(belief / total, candidate) for belief, candidate in beliefs]
    chosen = _chosen(case, best, metadata, result, is_strict=True)
    # One doubtful reason says more than none.
    return chosen or _chosen(case, best, metadata, result, is_strict=False)


def _chosen(
    case: Case, best: Ranked, metadata: Metadata, result: str, is_strict: bool
) -> dict[int, Passage]:
    contenders = {candidate.sentence.index for _, candidate in best}
    chosen: dict[int, Passage] = {}
    said = [set(filter(str.istitle, words(result)))] if len(result) > _LONG_RESULT else []
    stated: set[int] = set()
    length = 0
    likely = takewhile(lambda entry: entry[0] >= _LEAST_SHARES[len(chosen)], best)
    for share, candidate in _grounds_first(likely):
        if length >= (ENOUGH_WORDS if is_strict else 1) or len(stated) == MOST_SENTENCES:
            break
        if share < _LEAST_SHARES[len(chosen)]:
            continue
        nouns = set(filter(str.istitle, candidate.words))
        repeats = any(len(nouns & other) > _SAME * len(nouns) for other in said)
        if repeats or length + len(case.words[candidate.place]) > MOST_WORDS + 10:
            continue
        if is_strict and _is_doubtful(case, candidate.place):
            continue
        passage, sentences = _passage(case, candidate, metadata)
        if passage and is_strict and has_stranger(passage.text):
            continue
        # One that leans on the sentence before is only as good as that one.
        if not passage or sentences[0] not in contenders or not stated.isdisjoint(sentences):
            continue
        more = passage.text.count(" ") + 1
        if length + more <= MOST_WORDS and len(stated) + len(sentences) <= MOST_SENTENCES:
            chosen[candidate.place] = passage
            said.append(nouns)
            stated.update(sentences)
            length += more
    return dict(sorted(chosen.items()))


def _grounds_first(best: Iterator[tuple[float, Candidate]]) -> Iterator[tuple[float, Candidate]]:
    """One sentence that only says who is right may follow those that say why."""
    restating = []
    for entry in best:
        if only_restates(entry[1].sentence.text):
            restating.append(entry)
        else:
            yield entry
    yield from restating[:1]


def _is_doubtful(case: Case, place: int) -> bool:
    """Asked before the sentence is drafted, which takes long and seldom mends these faults."""
    sentence = case.sentences[place]
    plain = without_parentheses(sentence.text)
    return is_seldom_fit(plain) or is_turned_against(case.ruling, sentence)


def _passage(
    case: Case, candidate: Candidate, metadata: Metadata
) -> tuple[Passage | None, list[int]]:
    """The sentence as a principle would be drafted, and the indices of the sentences stated."""
    text = candidate.sentence.text
    if leans_to_the_loser(text, metadata) or is_for_the_loser(text, metadata):
        return None, []
    if is_beside_the_result(case, candidate.place) or tells_of_the_quashed(text, metadata):
        return None, []
    if is_conceded(case.ruling, candidate.sentence, metadata):
        return None, []
    drafted = draft(case.ruling, candidate.sentence, word_order())
    if is_given_up(case.ruling, drafted.stated):
        return None, []
    opening = drafted.sentences[0]
    if is_for_the_loser(opening, metadata) or not is_fit(drafted.text, opening):
        return None, []
    text = IN_WHICH_COUNT.sub("", _POINTER.sub("", tidied(drafted.text)))
    return Passage(text, drafted.sources), [s.index for s in drafted.stated]
