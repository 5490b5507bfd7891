"""A training ruling with its targets, and the linear models that learn from its wording."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from models.holding.ranking.background import Background
from models.holding.ranking.features.sequences import Values
from models.holding.ranking.ruling_arrays import RulingArrays
from models.holding.ranking.sentence_terms import Floats
from models.holding.training.targets import Targets
from models.holding.training.trainers import gram_counts, train_linear
from models.training.run import Example
from rulings.german.words import running_words

FEWEST_LABELS = 500  # below that, cue words stand in for labels of kind
_BOUND = ("this_case", "party", "accused", "court_below", "month", "past", "subjunctive")


@dataclass(frozen=True)
class Case:
    example: Example
    arrays: RulingArrays
    targets: Targets
    grams: sparse.csr_array  # a row a sentence
    worth: Values  # of each candidate
    general: Values  # of each candidate: 1, 0 or NaN if it has no label
    in_leitsatz: Values  # of each stem

    @classmethod
    def of(cls, example: Example, background: Background) -> "Case | None":
        ruling, targets = example.ruling, Targets.of(example)
        arrays = RulingArrays.of(ruling, background.encoder)
        if not len(arrays.candidates):
            return None
        sentences = [ruling.sentences[index] for index in arrays.candidates]
        labels = [targets.labels.of_sentence(sentence.text) for sentence in sentences]
        worth = [targets.worth(sentence.text) for sentence in sentences]
        general = [1 - label.bound if label else np.nan for label in labels]
        used = background.encoder.encode([running_words(" ".join(example.leitsatz))]).stems
        return cls(
            example,
            arrays,
            targets,
            gram_counts(arrays.encoded, background.encoder.size),
            np.array(worth),
            np.array(general, float),
            np.isin(arrays.encoded.stems, used),
        )

    def neighbours(self, step: int) -> sparse.csr_array:
        """The grams of the sentence `step` away from each candidate."""
        return self.grams[np.clip(self.arrays.candidates + step, 0, self.grams.shape[0] - 1)]


def train_styles(cases: Sequence[Case], base: Floats | None) -> Floats:
    """The learnt columns of `Styles`."""
    worth = np.concatenate([case.worth for case in cases])
    general = np.concatenate([case.general for case in cases])
    own, *others = (
        sparse.vstack([case.neighbours(step) for case in cases], "csr") for step in (0, -1, 1)
    )
    guessed = np.concatenate([_unbound(case.arrays) for case in cases])
    columns = [_train_general(own, general, guessed, None if base is None else base[:, 0])]
    for column, grams in enumerate((own, *others), 1):
        columns.append(train_linear(grams, worth, 40, None if base is None else base[:, column]))
    return np.column_stack(columns)


def _train_general(
    grams: sparse.csr_array, labelled: Values, guessed: Values, base: Floats | None
) -> Floats:
    """Word overlap cannot teach a sentence's kind. Without labels, a base model keeps its own."""
    known = ~np.isnan(labelled)
    if known.sum() >= FEWEST_LABELS:
        return train_linear(grams[known], labelled[known], 12, base)
    return train_linear(grams, guessed, 12) if base is None else base


def _unbound(arrays: RulingArrays) -> Values:
    return ~np.asarray(arrays.cue_columns(_BOUND)[arrays.candidates].any(axis=1))
