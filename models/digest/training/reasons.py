"""Learns which sentences decide a case: from model-made labels, and from Leitsätze."""

import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

from models.digest.case import Case
from models.digest.nouns import noun_of
from models.digest.reasons.features import Candidate, candidates
from models.evaluation.rouge import f1, ngrams, tokens
from models.training.rows import rows_of
from models.training.run import Example

LABELS = Path(__file__).with_name("labels.jsonl")
CHOICES = Path(__file__).with_name("choices.jsonl")
LEITSATZ_WEIGHT = 0.12  # of a ruling that has only its Leitsatz, beside a labelled one
WORD_PENALTY, MARK_PENALTY = 8.0, 2.0
CAUTION = 0.5  # the weight of a doubt beside the score
FEWEST_RULINGS = 20  # that must have a feature

Floats = NDArray[np.float64]
Marked = list[tuple[Candidate, str]]  # of one ruling


class Lesson(NamedTuple):
    candidates: list[Candidate]
    shares: Floats  # of the belief that each is the reason; their sum is the lesson's weight


def sentence_id(text: str) -> str:
    """It outlasts a change in how sentences are counted."""
    return f"{zlib.crc32(''.join(filter(str.isalpha, text))[:80].encode()):08x}"


def read_labels() -> dict[str, dict[str, int]]:
    """By ruling and sentence: 2 decides the case, 1 helps to."""
    return {row["id"]: row["grades"] for row in rows_of(LABELS)}


def read_choices() -> dict[str, dict[str, str]]:
    """By ruling and sentence: its grade, then "x" if it does not read alone, "l" if it misleads."""
    return {row["id"]: row["marks"] for row in rows_of(CHOICES)}


def marked_in(example: Example, marks: dict[str, str]) -> Marked:
    found = ((c, sentence_id(c.sentence.text)) for c in candidates(Case.of(example.ruling)))
    return [(candidate, marks[name]) for candidate, name in found if name in marks]


def lesson_among(marked: Marked) -> Lesson | None:
    """Which of the few sentences that were shown is the best. It says nothing of the others."""
    worth = np.array([0 if "l" in mark else int(mark[0]) ** 1.5 for _, mark in marked])
    return Lesson([c for c, _ in marked], worth / worth.sum()) if worth.any() else None


def lesson_of(example: Example, grades: dict[str, int]) -> Lesson | None:
    found = list(candidates(Case.of(example.ruling)))
    if grades:
        worth, weight = [grades.get(sentence_id(c.sentence.text), 0) ** 1.5 for c in found], 1.0
    else:
        rules = [ngrams(tokens(paragraph), 2) for paragraph in example.leitsatz]
        pairs = (ngrams(tokens(c.sentence.text), 2) for c in found) if rules else ()
        overlaps = (max(f1(rule, own) for rule in rules) for own in pairs)
        worth, weight = [max(overlap - 0.15, 0) ** 2 for overlap in overlaps], LEITSATZ_WEIGHT
    return Lesson(found, np.array(worth) * weight / sum(worth)) if sum(worth) else None


def learn_reasons(lessons: Sequence[Lesson], marked: Sequence[Marked]) -> dict[str, float]:
    """What tells the deciding sentence, less what tells a faulty one."""
    among = filter(None, map(lesson_among, marked))
    weights, doubts = learn_weights([*lessons, *among]), learn_doubts(marked)
    return {
        name: round(weights.get(name, 0) - CAUTION * doubts.get(name, 0), 3)
        for name in weights | doubts
    }


def learn_weights(lessons: Sequence[Lesson]) -> dict[str, float]:
    """A softmax over each ruling's sentences."""
    features, penalties = _features([lesson.candidates for lesson in lessons])
    shares = np.concatenate([lesson.shares for lesson in lessons])
    owner = np.repeat(np.arange(len(lessons)), [len(lesson.shares) for lesson in lessons])
    sizes = np.bincount(owner, shares)

    def loss(scores: Floats) -> tuple[float, Floats]:
        totals = np.bincount(owner, np.exp(scores))
        errors = np.exp(scores) * (sizes / totals)[owner] - shares
        return float(sizes @ np.log(totals) - shares @ scores), errors

    return _fitted(features, penalties, loss)


def learn_doubts(marked: Sequence[Marked]) -> dict[str, float]:
    """The log odds that a sentence misleads or does not read alone, less the usual ones."""
    features, penalties = _features([[candidate for candidate, _ in one] for one in marked])
    faults = np.array([len(mark) > 1 for one in marked for _, mark in one], float)
    usual = np.log(faults.mean() / (1 - faults.mean()))

    def loss(scores: Floats) -> tuple[float, Floats]:
        odds = scores + usual
        return np.logaddexp(0, odds).sum() - faults @ odds, expit(odds) - faults

    return _fitted(features, {name: 2 * penalty for name, penalty in penalties.items()}, loss)


def _fitted(
    features: csr_matrix,
    penalties: dict[str, float],
    loss: Callable[[Floats], tuple[float, Floats]],
) -> dict[str, float]:
    """`loss` gives its value and its gradient for the sentences' scores."""
    penalty = np.array(list(penalties.values()))

    def penalized(weights: Floats) -> tuple[float, Floats]:
        value, errors = loss(features @ weights)
        return value + penalty @ weights**2 / 2, features.T @ errors + penalty * weights

    weights = minimize(penalized, np.zeros(len(penalties)), jac=True, method="L-BFGS-B").x
    named = zip(penalties, weights.tolist(), strict=True)
    return {name: round(weight, 3) for name, weight in named if abs(weight) > 0.01}


def _features(rulings: Sequence[list[Candidate]]) -> tuple[csr_matrix, dict[str, float]]:
    """A row for each sentence, and the penalty of each column."""
    penalties = _penalties(rulings)
    column = {name: place for place, name in enumerate(penalties)}
    rows = [
        [column[name] for name in (*c.words, *c.marks) if name in column]
        for found in rulings
        for c in found
    ]
    ends = np.cumsum([0, *map(len, rows)])
    shape = len(rows), len(column)
    return csr_matrix((np.ones(ends[-1]), np.concatenate(rows), ends), shape), penalties


def _penalties(rulings: Sequence[list[Candidate]]) -> dict[str, float]:
    """By feature. The nouns of a subject are none, so that only the form of a reason is learnt."""
    found: Counter[str] = Counter()
    for ruling in rulings:
        found.update({name for c in ruling for name in (*c.words, *c.marks)})
    penalties = {}
    for name in sorted(name for name, count in found.items() if count >= FEWEST_RULINGS):
        noun = noun_of(name.rpartition(" ")[2])
        if not (noun and noun.worth > 2) and not name.isdigit():
            is_word = " " not in name or name.startswith(("opens with", "ends with"))
            penalties[name] = WORD_PENALTY if is_word else MARK_PENALTY
    return penalties
