"""Whether a sentence is about what the ruling is about."""

import numpy as np

from models.holding.networks.dense import Features, sigmoid
from models.holding.ranking.features.sequences import after, around, before, standing
from models.holding.ranking.features.wording import Styles
from models.holding.ranking.ruling_arrays import RulingArrays
from models.holding.ranking.sentence_terms import Floats

COMMON = np.log(0.35)  # a stem in this share of rulings says nothing about the subject


def term_features(arrays: RulingArrays, styles: Styles, shares: Floats) -> Features:
    """A row for each of the ruling's stems, to tell whether its Leitsatz would use it."""
    own, cue, general = arrays.own, arrays.cue, styles.generality
    focus = np.exp(np.minimum(styles.holding - styles.holding[own].max(), 0)) * own
    counts = arrays.by_term(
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
    ).T
    size = np.count_nonzero(own)
    return {
        "uses": np.log1p(counts),
        "spread": counts[:, :2] / (size, general.sum() + 1e-6),
        "shares in the corpus": shares,
        "size of reasons": np.full(len(shares), np.log(size)),
    }


def rarity(shares: Floats) -> Floats:
    rare: Floats = (shares[:, 0] < COMMON) * -shares[:, 0]
    return rare


def subject(arrays: RulingArrays, terms: Features, shares: Floats, expected: Floats) -> Features:
    """`expected` is each stem's chance of standing in the Leitsatz."""
    weight, (sentence, term) = rarity(shares), arrays.postings
    # General statements, open questions, reported views, the facts, and where the court objects.
    themes = np.array([*terms["uses"].T[[1, 4, 5, 6, 9]], expected]) * weight
    squares, mass, hits, rare_hits, used_once = arrays.by_sentence(
        weight**2, weight, expected, themes[-1], (np.bincount(term) == 1) * weight
    )
    length, mass, distinct = np.sqrt(squares) + 3, mass + 3, np.bincount(sentence)
    norms = np.sqrt(np.vecdot(themes, themes)) + 1e-6
    likeness = (arrays.by_sentence(*themes * weight) / length).T / norms
    topics, like_leitsatz = likeness[:, :-1], likeness[:, -1]
    overlap = np.array([2 * hits / (distinct + expected.sum()), like_leitsatz, rare_hits / mass]).T
    best_in_paragraph = np.maximum.reduceat(like_leitsatz, arrays.paragraph_starts)
    ranks, gaps = standing(overlap, arrays.own)
    return {
        "topics": topics,
        "rank of topics": standing(topics[:, :3], arrays.own)[0],
        "overlap": overlap,
        "rank of overlap": ranks,
        "gap to the best overlap": gaps,
        "precision": hits / distinct,
        "recall": rare_hits / (themes[-1].sum() + 1e-6),
        "overlap before": before(like_leitsatz),
        "overlap after": after(like_leitsatz),
        "overlap around": around(like_leitsatz, -5, 5),
        "gap in paragraph": like_leitsatz - best_in_paragraph[arrays.paragraph],
        "words used once": used_once / mass,
        "rare words": mass / arrays.encoded.lengths,
    }
