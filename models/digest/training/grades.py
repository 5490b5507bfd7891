"""Learns from model-made grades which sentence is the subject, and which phrase the title."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

from models.digest.case import Case
from models.digest.gist import Gist, gist_of
from models.digest.linear_model import Features, Weights, save, shipped
from models.digest.nouns import noun_of
from models.digest.reasons.ranking import rank
from models.digest.subject import features as of_sentences
from models.digest.subject.choice import SUBJECT, statements_of
from models.digest.title import features as of_headings
from models.digest.title.choice import APT, ENOUGH
from models.digest.training.reasons import sentence_id
from models.training.rows import rows_of
from rulings.read import read_text
from rulings.ruling import Ruling

GRADES = Path(__file__).with_name("grades.jsonl")
INVENTED = Path(__file__).with_name("invented.txt")
_GRADED = re.compile(r"^([012]) (.*)", re.MULTILINE)
WORD_PENALTY, MARK_PENALTY = 8.0, 2.0
FEWEST_RULINGS = 12  # that must have a mark

Lesson = Sequence[tuple[Features, float]]  # a ruling's candidates, and how right each is
Graded = list[tuple[Features, str]]  # each with its grades, a digit for each time it was shown
Grades = Mapping[str, Mapping[str, str]]  # by "subject" or "title", and then by `sentence_id`

# What each grade is worth to each model. One that it does not name teaches it nothing.
WORTH: dict[str, dict[str, float]] = {
    SUBJECT: {"0": 0, "1": 0.25, "2": 1},
    APT: {"0": 0, "1": 1, "2": 1},
    ENOUGH: {"1": 0, "2": 1},
}


def read_grades() -> dict[str, Grades]:
    """By ruling."""
    return {row.pop("id"): row for row in rows_of(GRADES)}


def invented(grades: Mapping[str, Grades]) -> Iterator[tuple[Ruling, Grades]]:
    """Rulings of the courts that the corpora lack. Each line opens with its grade."""
    for number, text in enumerate(INVENTED.read_text("utf-8").split("\n\n")[1:]):
        given = grades.get(f"invented-{number}", {"subject": {}, "title": {}})
        written = {sentence_id(sentence): grade for grade, sentence in _GRADED.findall(text)}
        subject = {key: grade + given["subject"].get(key, "") for key, grade in written.items()}
        yield read_text(_GRADED.sub(r"\2", text)), {"subject": subject, "title": given["title"]}


def learn_from_grades(examples: Iterable[tuple[Ruling, Grades]], folder: Path) -> None:
    """The subject first, as the title's phrases come partly from it."""
    cases = [(Case.of(ruling), grades) for ruling, grades in examples]
    taught = [(case, gist_of(case, rank(case)), grades) for case, grades in cases]
    sentences = [graded_sentences(*one) for one in taught]
    save(SUBJECT, learn([lesson_of(graded, SUBJECT) for graded in sentences]), folder)
    shipped.cache_clear()
    headings = [graded_headings(*one) for one in taught]
    for name in (APT, ENOUGH):
        save(name, learn([lesson_of(graded, name) for graded in headings]), folder)
    shipped.cache_clear()


def graded_sentences(case: Case, gist: Gist, grades: Grades) -> Graded:
    found = of_sentences.candidates(case, gist)
    return list(
        _graded(((case.sentences[c.place].text, c.features) for c in found), grades["subject"])
    )


def graded_headings(case: Case, gist: Gist, grades: Grades) -> Graded:
    found = of_headings.candidates(case, gist, statements_of(case, gist))
    return list(_graded(((heading.text, features) for heading, features in found), grades["title"]))


def _graded(
    found: Iterable[tuple[str, Features]], grades: Mapping[str, str]
) -> Iterator[tuple[Features, str]]:
    return ((features, grades.get(sentence_id(text), "")) for text, features in found)


def lesson_of(graded: Graded, name: str) -> Lesson:
    worth = WORTH[name]
    values = ((one, [worth[g] for g in grades if g in worth]) for one, grades in graded)
    return [(features, sum(given) / len(given)) for features, given in values if given]


def learn(lessons: Sequence[Lesson]) -> Weights:
    """A logistic regression."""
    penalties = _penalties(lessons)
    column = {name: place for place, name in enumerate(penalties)}
    graded = [entry for lesson in lessons for entry in lesson]
    values, rows, columns = zip(
        *(
            (value, row, column[name])
            for row, (features, _) in enumerate(graded)
            for name, value in (*((mark, 1) for mark in features.marks), *features.measures.items())
            if name in column
        ),
        strict=True,
    )
    table = csr_matrix((values, (rows, columns)), (len(graded), len(column)), float)
    targets, penalty = np.array([one for _, one in graded]), np.array(list(penalties.values()))

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = table @ weights
        value = np.logaddexp(0, scores).sum() - targets @ scores + penalty @ weights**2 / 2
        return value, table.T @ (expit(scores) - targets) + penalty * weights

    weights = minimize(loss, np.zeros(len(column)), jac=True, method="L-BFGS-B").x
    return {
        name: round(w, 3) for name, w in zip(column, weights.tolist(), strict=True) if abs(w) > 0.02
    }


def _penalties(lessons: Sequence[Lesson]) -> dict[str, float]:
    """By feature. The corpus's topics are none, so that only the form is learnt."""
    found = Counter(m for lesson in lessons for m in {m for f, _ in lesson for m in f.marks})
    penalties = {name: MARK_PENALTY for lesson in lessons for f, _ in lesson for name in f.measures}
    for name in (name for name, count in found.items() if count >= FEWEST_RULINGS):
        last = name.rpartition(" ")[2]
        noun = noun_of(last)
        if not (noun and noun.worth > 2) and not name.isdigit():
            penalties[name] = WORD_PENALTY if name == last or last.istitle() else MARK_PENALTY
    return dict(sorted(penalties.items()))
