"""Trains a vector for each word from the words that stand next to it."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import svds

from models.holding.networks.word_vectors import UNKNOWN, WordVectors, spelling, tokens

SIZE = 96
MOST_WORDS = 36_000
CONTEXT_WORDS = 3_000
OFFSETS = (-2, -1, 1, 2)


def train_vectors(in_texts: Counter[str], fewest: int, sentences: Iterable[str]) -> WordVectors:
    """`in_texts` says how many rulings and Leitsätze have each word."""
    frequent = sorted(
        (w for w, n in in_texts.items() if n >= fewest), key=lambda w: (-in_texts[w], w)
    )
    words = [UNKNOWN, *frequent[:MOST_WORDS]]
    ids = {word: number for number, word in enumerate(words)}
    running = np.fromiter(
        (ids.get(spelling(token), 0) for s in sentences for token in (*tokens(s), "?", "?")),
        np.int32,
    )
    counts = sparse.hstack([_beside(running, offset, len(words)) for offset in OFFSETS], "coo")
    return WordVectors(words, _condensed(_surprise(counts)).astype(np.float16))


def _beside(running: np.ndarray, offset: int, words: int) -> sparse.csr_array:
    other = np.roll(running, offset)
    kept = (running > 0) & (other < CONTEXT_WORDS)
    pairs = (np.ones(kept.sum(), np.float32), (running[kept], other[kept]))
    return sparse.csr_array(pairs, shape=(words, CONTEXT_WORDS))


def _surprise(counts: sparse.coo_array) -> sparse.csr_array:
    """Positive pointwise mutual information."""
    of_word, of_context = counts.sum(axis=1), counts.sum(axis=0) ** 0.75
    expected = of_word[counts.row] * of_context[counts.col] / of_context.sum()
    counts.data = np.maximum(np.log(counts.data / expected), 0)
    return counts.tocsr()


def _condensed(matrix: sparse.csr_array) -> np.ndarray:
    left, strengths, _ = svds(matrix, SIZE, rng=0)
    vectors = left * np.sqrt(strengths)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6
    vectors[1:] -= vectors[1:].mean(axis=0)
    vectors[0] = 0
    return np.asarray(vectors / vectors.std())
