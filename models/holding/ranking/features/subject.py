"""Whether a sentence is about what the ruling is about."""

import numpy as np

from models.holding.networks.dense import sigmoid
from models.holding.ranking.features.sequences import Values, after, around, before, standing
from models.holding.ranking.features.wording import Styles
from models.holding.ranking.ruling_arrays import Reading
from models.holding.ranking.sentence_terms import Floats

COMMON = np.log(0.35)  # a stem in this share of rulings says nothing about the subject


def term_features(reading: Reading, styles: Styles, shares: Floats) -> Floats:
    """A row for each of the ruling's stems, to tell whether its Leitsatz would use it."""
    own, cue = reading.own, reading.cue
    focus = np.exp(np.minimum(styles.holding - styles.holding[own].max(), 0)) * own
    general = styles.generality(reading)
    where = (
        own,
        general,
        sigmoid(styles.leitsatz) * own,
        20 * focus / focus.sum(),
        cue("question") * reading.in_reasons,
        reading.reported,
        ~reading.in_reasons,
        own * cue("party"),
        own * cue("conclusion"),
        own * np.maximum(cue("disagreement"), cue("answer")),
    )
    counts = np.column_stack([reading.by_term(values) for values in where])
    spread = counts[:, :2] / (own.sum(), general.sum() + 1e-6)
    size = np.full(len(shares), np.log(own.sum()))
    return np.column_stack((np.log1p(counts), spread, shares, size)).astype(np.float32)


def rarity(shares: Floats) -> Floats:
    rare: Floats = (shares[:, 0] < COMMON) * -shares[:, 0]
    return rare


def subject(reading: Reading, terms: Floats, shares: Floats, expected: Floats) -> list[Values]:
    """`expected` is each stem's chance of standing in the Leitsatz."""
    weight = rarity(shares)
    length, mass = np.sqrt(reading.by_sentence(weight**2)) + 3, reading.by_sentence(weight) + 3

    def likeness(term_values: Floats) -> Values:
        topic = term_values * weight
        cosine: Values = reading.by_sentence(topic * weight) / length
        return cosine / float(np.linalg.norm(topic) + 1e-6)

    # General statements, open questions, reported views, the facts, and where the court objects.
    topics = np.column_stack([likeness(terms[:, column]) for column in (1, 4, 5, 6, 9)])
    hits, distinct = reading.by_sentence(expected), np.bincount(reading.postings[0])
    rare_hits, like_leitsatz = reading.by_sentence(expected * weight), likeness(expected)
    overlap = np.column_stack(
        (2 * hits / (distinct + expected.sum()), like_leitsatz, rare_hits / mass)
    )
    best_in_paragraph = np.maximum.reduceat(like_leitsatz, reading.paragraph_starts)
    once = np.bincount(reading.postings[1]) == 1
    return [
        topics,
        standing(topics[:, :3], reading.own)[0],
        overlap,
        *standing(overlap, reading.own),
        hits / distinct,
        rare_hits / ((expected * weight).sum() + 1e-6),
        before(like_leitsatz),
        after(like_leitsatz),
        around(like_leitsatz, -5, 5),
        like_leitsatz - best_in_paragraph[reading.paragraph],
        reading.by_sentence(once * weight) / mass,
        mass / reading.encoded.lengths,
    ]
