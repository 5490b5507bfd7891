"""A training ruling with its targets, and the linear models that learn from its wording."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from models.holding.ranking.background import Background
from models.holding.ranking.cues import CUES
from models.holding.ranking.features.sequences import Values
from models.holding.ranking.ruling_arrays import Reading
from models.holding.ranking.sentence_terms import Floats, running_words
from models.holding.training.learners import fit_linear, gram_counts
from models.holding.training.teacher import Teacher
from models.training.run import Example

FEWEST_LABELS = 500  # below that, cue words stand in for labels of kind
_BOUND = ("this_case", "party", "accused", "court_below", "month", "past", "subjunctive")


@dataclass(frozen=True)
class Case:
    example: Example
    reading: Reading
    teacher: Teacher
    grams: sparse.csr_array  # a row a sentence
    worth: Values  # of each candidate
    general: Values  # of each candidate: 1, 0 or NaN if it has no label
    in_leitsatz: Values  # of each stem

    @classmethod
    def of(cls, example: Example, background: Background) -> "Case | None":
        ruling, teacher = example.ruling, Teacher.of(example)
        reading = Reading.of(ruling, background.lexicon)
        if not len(reading.candidates):
            return None
        sentences = [ruling.sentences[index] for index in reading.candidates]
        labels = [teacher.labels.of_sentence(sentence.text) for sentence in sentences]
        worth = [teacher.worth(sentence.text) for sentence in sentences]
        general = [1 - label.bound if label else np.nan for label in labels]
        used = background.lexicon.encode([running_words(" ".join(example.leitsatz))]).stems
        return cls(
            example,
            reading,
            teacher,
            gram_counts(reading.encoded, background.lexicon.size),
            np.array(worth),
            np.array(general, float),
            np.isin(reading.encoded.stems, used),
        )

    def neighbours(self, step: int) -> sparse.csr_array:
        """The grams of the sentence `step` away from each candidate."""
        return self.grams[np.clip(self.reading.candidates + step, 0, self.grams.shape[0] - 1)]


def fit_styles(cases: Sequence[Case], base: Floats | None) -> Floats:
    """The learnt columns of `Styles`."""
    worth = np.concatenate([case.worth for case in cases])
    general = np.concatenate([case.general for case in cases])
    own, *others = (
        sparse.vstack([case.neighbours(step) for case in cases], "csr") for step in (0, -1, 1)
    )
    guessed = np.concatenate([_unbound(c.reading.cues)[c.reading.candidates] for c in cases])
    columns = [_fit_general(own, general, guessed, None if base is None else base[:, 0])]
    for column, grams in enumerate((own, *others), 1):
        columns.append(fit_linear(grams, worth, 40, None if base is None else base[:, column]))
    return np.column_stack(columns)


def _fit_general(
    grams: sparse.csr_array, labelled: Values, guessed: Values, base: Floats | None
) -> Floats:
    """Word overlap cannot teach a sentence's kind. Without labels, a base model keeps its own."""
    known = ~np.isnan(labelled)
    if known.sum() >= FEWEST_LABELS:
        return fit_linear(grams[known], labelled[known], 12, base)
    return fit_linear(grams, guessed, 12) if base is None else base


def _unbound(cues: Floats) -> Values:
    return ~np.asarray(cues[:, [list(CUES).index(name) for name in _BOUND]].any(axis=1))
