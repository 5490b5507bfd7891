"""TextRank (Mihalcea and Tarau 2004): sentences are linked by the words that they share."""

import numpy as np
from scipy.sparse import csr_array

from models.papers.baselines.centrality import Central
from models.papers.term_counts import Scores


class TextRank(Central):
    def edges(self, counts: csr_array) -> Scores:
        present = counts.sign()
        shared: Scores = (present @ present.T).toarray()
        np.fill_diagonal(shared, 0)
        log_lengths: Scores = np.log(np.maximum(counts.sum(axis=1), 2))
        return shared / np.add.outer(log_lengths, log_lengths)


def create(method: str) -> TextRank:
    return TextRank()
