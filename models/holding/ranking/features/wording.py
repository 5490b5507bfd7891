"""What a sentence's own words say: its cues, its style, and whether it cites precedent."""

import re
from dataclasses import dataclass

import numpy as np

from models.holding.networks.dense import sigmoid
from models.holding.ranking.features.sequences import Values, after, around, before, standing
from models.holding.ranking.ruling_arrays import Reading
from models.holding.ranking.sentence_terms import Floats

_PRECEDENT = re.compile(r"Urt|Beschl|BGH[ZSR]|B(?:VerfG|FH|AG|SG|VerwG)E|aaO|NJW|Rspr")


@dataclass(frozen=True)
class Styles:
    """Logits of linear models over each sentence's words and word pairs."""

    leitsatz: Floats  # reads like a Leitsatz
    general: Floats  # is a general statement
    holding: Floats
    leads_to_holding: Floats  # the next sentence is the holding
    follows_holding: Floats

    @classmethod
    def of(cls, reading: Reading, table: Floats) -> "Styles":
        return cls(*reading.encoded.sum_grams(table).T)

    def generality(self, reading: Reading) -> Floats:
        """The chance that a sentence is a general statement of the court's."""
        return sigmoid(self.general) * reading.own


def wording(reading: Reading, styles: Styles) -> list[Values]:
    lengths = reading.encoded.lengths
    marks = np.array([_marks(sentence.text) for sentence in reading.ruling.sentences], np.float32)
    cites, general = marks[:, 0], styles.generality(reading)
    own_styles = np.column_stack((styles.leitsatz, styles.holding))
    return [
        reading.cues,
        marks,
        np.log(lengths),
        own_styles,
        *standing(own_styles, reading.own),
        styles.leitsatz / np.sqrt(lengths),
        styles.general,
        before(styles.leads_to_holding),
        after(styles.follows_holding),
        *(shift(values) for shift in (before, after) for values in (general, cites)),
        around(cites, -4, 4),
        reading.paragraph_mean(cites)[reading.paragraph],
        np.full(len(lengths), cites[reading.own].mean()),
    ]


def _marks(text: str) -> tuple[float, ...]:
    opening = text.find("(")
    return (
        opening >= 0 and _PRECEDENT.search(text, opening) is not None,
        text.endswith(")."),
        "vgl." in text,
        "Aufl" in text,
        "aA " in text or "a.A." in text,
        not text.endswith("."),
        min(text.count(",", 0, opening if opening > 0 else None), 5),
    )
