"""Learns which sentences decide a case: from model-made labels, and from Leitsätze."""

import json
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from models.digest.case import Case
from models.digest.nouns import noun_of
from models.digest.reasons.features import Candidate, candidates
from models.evaluation.rouge import f1, ngrams, tokens
from models.training.run import Example

LABELS = Path(__file__).with_name("labels.jsonl")
CHOICES = Path(__file__).with_name("choices.jsonl")
LEITSATZ_WEIGHT = 0.12  # of a ruling that has only its Leitsatz, beside a labelled one
WORD_PENALTY, MARK_PENALTY = 8.0, 2.0
FEWEST_RULINGS = 20  # that must have a feature

Floats = NDArray[np.float64]


class Lesson(NamedTuple):
    candidates: list[Candidate]
    shares: Floats  # of the belief that each is the reason; their sum is the lesson's weight


def sentence_id(text: str) -> str:
    """It outlasts a change in how sentences are counted."""
    return f"{zlib.crc32(''.join(filter(str.isalpha, text))[:80].encode()):08x}"


def read_labels() -> dict[str, dict[str, int]]:
    """By ruling and sentence: 2 decides the case, 1 helps to."""
    rows = map(json.loads, LABELS.read_text("utf-8").splitlines())
    return {row["id"]: row["grades"] for row in rows}


def read_choices() -> dict[str, dict[str, str]]:
    """By ruling and sentence: its grade, then "x" if it does not read alone, "l" if it misleads."""
    rows = map(json.loads, CHOICES.read_text("utf-8").splitlines())
    return {row["id"]: row["marks"] for row in rows}


def lesson_among(example: Example, marks: dict[str, str]) -> Lesson | None:
    """Which of the few sentences that were shown is the best. It says nothing of the others."""
    shown = [
        c for c in candidates(Case.of(example.ruling)) if sentence_id(c.sentence.text) in marks
    ]
    worth = [
        0 if "l" in mark else int(mark[0]) ** 1.5 * (0.3 if "x" in mark else 1)
        for mark in (marks[sentence_id(candidate.sentence.text)] for candidate in shown)
    ]
    return Lesson(shown, np.array(worth) / sum(worth)) if sum(worth) else None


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


def learn_weights(lessons: Sequence[Lesson]) -> dict[str, float]:
    """A softmax over each ruling's sentences."""
    penalties = _penalties(lessons)
    column = {name: place for place, name in enumerate(penalties)}
    rows = [
        [column[name] for name in (*c.words, *c.marks) if name in column]
        for lesson in lessons
        for c in lesson.candidates
    ]
    ends = np.cumsum([0, *map(len, rows)])
    features = csr_matrix((np.ones(ends[-1]), np.concatenate(rows), ends), (len(rows), len(column)))
    shares = np.concatenate([lesson.shares for lesson in lessons])
    owner = np.repeat(np.arange(len(lessons)), [len(lesson.shares) for lesson in lessons])
    sizes, penalty = np.bincount(owner, shares), np.array(list(penalties.values()))

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = features @ weights
        totals = np.bincount(owner, np.exp(scores))
        errors = np.exp(scores) * (sizes / totals)[owner] - shares
        value = sizes @ np.log(totals) - shares @ scores + penalty @ weights**2 / 2
        return value, features.T @ errors + penalty * weights

    weights = minimize(loss, np.zeros(len(column)), jac=True, method="L-BFGS-B").x
    return {
        name: round(w, 3) for name, w in zip(column, weights.tolist(), strict=True) if abs(w) > 0.01
    }


def _penalties(lessons: Sequence[Lesson]) -> dict[str, float]:
    """By feature. The nouns of a subject are none, so that only the form of a reason is learnt."""
    found: Counter[str] = Counter()
    for lesson in lessons:
        found.update({name for c in lesson.candidates for name in (*c.words, *c.marks)})
    penalties = {}
    for name in sorted(name for name, count in found.items() if count >= FEWEST_RULINGS):
        noun = noun_of(name.rpartition(" ")[2])
        if not (noun and noun.worth > 2) and not name.isdigit():
            is_word = " " not in name or name.startswith(("opens with", "ends with"))
            penalties[name] = WORD_PENALTY if is_word else MARK_PENALTY
    return penalties
