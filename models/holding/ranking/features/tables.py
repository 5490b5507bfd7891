"""The features of a ruling's sentences, each under its name.

Stored models ask for them by name. So a feature never changes or goes: add one under a new name.
"""

import numpy as np

from models.holding.networks.dense import Features
from models.holding.ranking.features.argument import course, outline
from models.holding.ranking.features.subject import subject
from models.holding.ranking.features.wording import Styles, wording
from models.holding.ranking.ruling_arrays import RulingArrays
from models.holding.ranking.sentence_terms import Floats


def sentence_features(
    arrays: RulingArrays, styles: Styles, terms: Features, shares: Floats, expected: Floats
) -> Features:
    """A row for each sentence."""
    return (
        wording(arrays, styles)
        | course(arrays, styles)
        | outline(arrays, styles)
        | subject(arrays, terms, shares, expected)
    )


def ruling_features(arrays: RulingArrays, styles: Styles) -> Features:
    """How much law a ruling argues: little, if it is routine. One row."""
    own, general = arrays.own, styles.generality
    cues = arrays.cue_columns(("question", "opinions", "answer", "interpretation", "construes"))
    best = (styles.leitsatz[own].max(), styles.holding[own].max())
    return {
        "general statements": np.log1p([general.sum()]),
        "cues of argument": np.log1p([cues[arrays.in_reasons].sum(axis=0)]),
        "best styles": np.array([best]),
        "share of general statements": np.array([general[own].mean()]),
    }
