"""Reads a draft three words at a time, and says what kind of statement it is.

One dangling phrase spoils a sentence, however good the rest. A sum over words misses that, and
the maximum that this network takes does not.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from models.holding.lexicon import Floats, Ints, Lexicon, without_parentheses
from rulings.words import words

KINDS = "gdcr"  # general, dangling, bound to the case, reported
EXTRA_ROWS = 15  # of the embedding, after the words: 6 for the clause, 9 for the position


@dataclass(frozen=True)
class Critic:
    embedding: Floats
    window: Floats
    window_bias: Floats
    output: Floats
    output_bias: Floats

    def __call__(self, rows: Ints, starts: Ints) -> Floats:
        """For each text, a logit for each of `KINDS` and one for stating a holding."""
        tokens = self.embedding[rows].sum(axis=1)
        before, after = np.roll(tokens, 1, axis=0), np.roll(tokens, -1, axis=0)
        before[starts] = after[starts - 1] = 0
        seen = np.maximum(np.hstack((before, tokens, after)) @ self.window + self.window_bias, 0)
        mean = np.add.reduceat(seen, starts) / np.diff(starts, append=len(rows))[:, None]
        pooled = np.hstack((np.maximum.reduceat(seen, starts), mean))
        return np.asarray(pooled @ self.output + self.output_bias, np.float32)


def critic_input(texts: Sequence[str], lexicon: Lexicon) -> tuple[Ints, Ints]:
    """Each token's rows of the embedding (word, shape, clause, position), and each text's start."""
    sentences, clause = [], []
    for text in texts:
        clauses = [words(part) for part in without_parentheses(text).split(", ")]
        sentences.append([word for part in clauses for word in part])
        clause.append(0)
        for number, part in enumerate(filter(None, clauses)):
            clause += [min(number, 2)] * (len(part) - 1) + [min(number, 2) + 3]
    encoded, first_extra = lexicon.encode(sentences), len(lexicon.vocabulary)
    place = np.arange(len(encoded.word)) - encoded.starts[encoded.sentence]
    position = np.minimum(1.5 * np.log2(place + 1), 8).astype(np.intp)
    extras = (first_extra + np.array(clause), first_extra + 6 + position)
    return np.column_stack((encoded.word, lexicon.shapes[encoded.word], *extras)), encoded.starts
