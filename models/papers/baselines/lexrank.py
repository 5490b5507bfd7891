"""LexRank (Erkan and Radev 2004): sentences are linked where their tf-idf vectors are alike."""

import numpy as np
from scipy.sparse import csr_array

from models.papers.baselines.centrality import Central
from models.papers.term_counts import Scores, tf_idf

THRESHOLD = 0.1


class LexRank(Central):
    def edges(self, counts: csr_array) -> Scores:
        vectors = tf_idf(counts)
        products = (vectors @ vectors.T).toarray()
        norms = np.sqrt(products.diagonal())
        linked: Scores = (products > THRESHOLD * np.outer(norms, norms)).astype(np.float64)
        return linked


def create(method: str) -> LexRank:
    return LexRank()
