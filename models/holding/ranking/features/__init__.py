"""The features of a ruling's sentences. A model is only ever fed those that it was trained on."""

import numpy as np

from models.holding.ranking.features.argument import course, outline
from models.holding.ranking.features.subject import subject
from models.holding.ranking.features.wording import Styles, wording
from models.holding.ranking.ruling_arrays import Reading
from models.holding.ranking.sentence_terms import Floats

FEATURES = "holding-6"  # rename it whenever a feature changes


def sentence_features(
    reading: Reading, styles: Styles, terms: Floats, shares: Floats, expected: Floats
) -> Floats:
    """A row for each candidate."""
    columns = (
        *wording(reading, styles),
        *course(reading, styles),
        *outline(reading, styles),
        *subject(reading, terms, shares, expected),
    )
    return np.column_stack(columns)[reading.candidates].astype(np.float32)


def ruling_features(reading: Reading, styles: Styles) -> Floats:
    """How much law a ruling argues: little, if it is routine."""
    own, general = reading.own, styles.generality(reading)
    cues = reading.cue_columns(("question", "opinions", "answer", "interpretation", "construes"))
    amounts = (general.sum(), *(cues * reading.in_reasons[:, None]).sum(axis=0))
    best = (styles.leitsatz[own].max(), styles.holding[own].max(), general[own].mean())
    return np.array([[*np.log1p(amounts), *best]], np.float32)
