"""PageRank over sentences, in time and memory that grow no faster than the ruling."""

from abc import abstractmethod

import numpy as np
from scipy.sparse import csr_array

from models.evaluation.rouge import tokens
from models.extraction import TOP_SENTENCES, Extractor, body, ranked
from models.papers.term_counts import Scores, term_counts
from rulings.ruling import Ruling, Sentence

WINDOW = 1000  # a longer ruling is ranked in equal parts, which bounds the matrix
DAMPING = 0.85
TOLERANCE = 1e-6


class Central(Extractor):
    @abstractmethod
    def edges(self, counts: csr_array) -> Scores:
        """The weight of the edge between each two sentences, given their term counts."""

    def select(self, ruling: Ruling) -> list[Sentence]:
        sentences = body(ruling)
        counts = term_counts([tokens(sentence.text) for sentence in sentences])
        windows = np.array_split(np.arange(len(sentences)), -(-len(sentences) // WINDOW))
        scores = np.concatenate([page_rank(self.edges(counts[rows])) for rows in windows])
        return ranked(sentences, scores)[:TOP_SENTENCES]


def page_rank(edges: Scores) -> Scores:
    """Ranks that average at most one, whatever the number of nodes."""
    transitions = edges / np.maximum(edges.sum(axis=1, keepdims=True), TOLERANCE)
    ranks: Scores = np.ones(len(edges))
    change = np.inf
    while change >= TOLERANCE:
        following: Scores = 1 - DAMPING + DAMPING * (ranks @ transitions)
        change, ranks = np.abs(following - ranks).max(), following
    return ranks
