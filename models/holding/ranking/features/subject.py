"""Whether a sentence is about what the ruling is about."""

import numpy as np

from models.holding.networks.dense import Features, sigmoid
from models.holding.ranking.features.sequences import Values, after, around, before, standing
from models.holding.ranking.features.wording import Styles
from models.holding.ranking.ruling_arrays import RulingArrays
from models.holding.ranking.sentence_terms import Floats

COMMON = np.log(0.35)  # a stem in this share of rulings says nothing about the subject


def term_features(arrays: RulingArrays, styles: Styles, shares: Floats) -> Features:
    """A row for each of the ruling's stems, to tell whether its Leitsatz would use it."""
    own, cue = arrays.own, arrays.cue
    focus = np.exp(np.minimum(styles.holding - styles.holding[own].max(), 0)) * own
    general = styles.generality(arrays)
    where = (
        own,
        general,
        sigmoid(styles.leitsatz) * own,
        20 * focus / focus.sum(),
        cue("question") * arrays.in_reasons,
        arrays.reported,
        ~arrays.in_reasons,
        own * cue("party"),
        own * cue("conclusion"),
        own * np.maximum(cue("disagreement"), cue("answer")),
    )
    counts = np.column_stack([arrays.by_term(values) for values in where])
    return {
        "uses": np.log1p(counts),
        "spread": counts[:, :2] / (own.sum(), general.sum() + 1e-6),
        "shares in the corpus": shares,
        "size of reasons": np.full(len(shares), np.log(own.sum())),
    }


def rarity(shares: Floats) -> Floats:
    rare: Floats = (shares[:, 0] < COMMON) * -shares[:, 0]
    return rare


def subject(arrays: RulingArrays, terms: Features, shares: Floats, expected: Floats) -> Features:
    """`expected` is each stem's chance of standing in the Leitsatz."""
    weight = rarity(shares)
    length, mass = np.sqrt(arrays.by_sentence(weight**2)) + 3, arrays.by_sentence(weight) + 3

    def likeness(term_values: Floats) -> Values:
        topic = term_values * weight
        cosine: Values = arrays.by_sentence(topic * weight) / length
        return cosine / float(np.linalg.norm(topic) + 1e-6)

    # General statements, open questions, reported views, the facts, and where the court objects.
    topics = np.column_stack([likeness(terms["uses"][:, column]) for column in (1, 4, 5, 6, 9)])
    hits, distinct = arrays.by_sentence(expected), np.bincount(arrays.postings[0])
    rare_hits, like_leitsatz = arrays.by_sentence(expected * weight), likeness(expected)
    overlap = np.column_stack(
        (2 * hits / (distinct + expected.sum()), like_leitsatz, rare_hits / mass)
    )
    best_in_paragraph = np.maximum.reduceat(like_leitsatz, arrays.paragraph_starts)
    once = np.bincount(arrays.postings[1]) == 1
    ranks, gaps = standing(overlap, arrays.own)
    return {
        "topics": topics,
        "rank of topics": standing(topics[:, :3], arrays.own)[0],
        "overlap": overlap,
        "rank of overlap": ranks,
        "gap to the best overlap": gaps,
        "precision": hits / distinct,
        "recall": rare_hits / ((expected * weight).sum() + 1e-6),
        "overlap before": before(like_leitsatz),
        "overlap after": after(like_leitsatz),
        "overlap around": around(like_leitsatz, -5, 5),
        "gap in paragraph": like_leitsatz - best_in_paragraph[arrays.paragraph],
        "words used once": arrays.by_sentence(once * weight) / mass,
        "rare words": mass / arrays.encoded.lengths,
    }
