"""What a sentence's own words say: its cues, its style, and whether it cites precedent."""

import re
from dataclasses import dataclass

import numpy as np

from models.holding.networks.dense import Features, sigmoid
from models.holding.ranking.features.sequences import after, around, before, standing
from models.holding.ranking.ruling_arrays import RulingArrays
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
    generality: Floats  # no logit: the chance that it is a general statement of the court's

    @classmethod
    def of(cls, arrays: RulingArrays, logits: Floats) -> "Styles":
        """`logits` has a row for each sentence."""
        leitsatz, general, holding, leads, follows = logits.T
        return cls(leitsatz, general, holding, leads, follows, sigmoid(general) * arrays.own)


def wording(arrays: RulingArrays, styles: Styles) -> Features:
    lengths = arrays.encoded.lengths
    packed = b"".join([bytes(_marks(sentence.text)) for sentence in arrays.ruling.sentences])
    marks = np.frombuffer(packed, np.uint8).reshape(len(lengths), -1).astype(np.float32)
    cites, general = marks[:, 0], styles.generality
    own_styles = np.array([styles.leitsatz, styles.holding]).T
    ranks, gaps = standing(own_styles, arrays.own)
    return {
        "cues": arrays.cues[:, : len(arrays.cue_column)],
        "marks": marks,
        "length": np.log(lengths),
        "styles": own_styles,
        "rank of styles": ranks,
        "gap to the best styles": gaps,
        "style for its length": styles.leitsatz / np.sqrt(lengths),
        "general": styles.general,
        "announced": before(styles.leads_to_holding),
        "followed up": after(styles.follows_holding),
        "general before": before(general),
        "cites before": before(cites),
        "general after": after(general),
        "cites after": after(cites),
        "cites around": around(cites, -4, 4),
        "cites in paragraph": arrays.paragraph_mean(cites)[arrays.paragraph],
        "cites in ruling": np.full(len(lengths), cites[arrays.own].mean()),
    }


def _marks(text: str) -> tuple[int, ...]:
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
