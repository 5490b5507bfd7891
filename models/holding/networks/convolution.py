"""A small convolutional network over a text's tokens, run in NumPy so that serving needs no torch.

Each layer lets a token see further to either side, and the last also sees the whole text.
"""

from dataclasses import dataclass

import numpy as np

from models.holding.networks.word_vectors import Tokens, WordVectors
from models.holding.ranking.sentence_terms import Floats, Ints

REACHES = (1, 2, 4, 1)  # how far each layer looks


@dataclass(frozen=True)
class TokenNetwork:
    from_vectors: Floats
    common_words: Floats  # what the commonest words add to their vectors
    traits: Floats
    layers: Floats
    layer_biases: Floats
    from_whole: Floats
    for_token: Floats
    for_text: Floats
    text_bias: Floats

    def __call__(self, tokens: Tokens, vectors: WordVectors) -> tuple[Floats, Floats]:
        """A score for each token, and a row of logits for each text."""
        word, starts = tokens.rows[:, 0], tokens.starts
        lengths = np.diff(starts, append=len(word))
        state = vectors.table[word].astype(np.float32) @ self.from_vectors
        state += self.common_words[word * (word < len(self.common_words))]
        state += _one_hot(tokens.rows[:, 1:], len(self.traits)) @ self.traits
        text = np.repeat(np.arange(len(starts)), lengths)
        for number, layer in enumerate(self.layers):
            seen = _normalized(state)
            change = _with_neighbours(seen, text, REACHES[number]) @ layer
            change += self.layer_biases[number]
            if number == len(self.layers) - 1:
                change += (np.maximum.reduceat(seen, starts) @ self.from_whole)[text]
            state += np.maximum(change, 0)
        seen = _normalized(state)
        mean = np.add.reduceat(seen, starts) / lengths[:, None]
        pooled = np.hstack((np.maximum.reduceat(seen, starts), mean))
        logits = np.asarray(pooled @ self.for_text + self.text_bias, np.float32)
        return np.asarray(seen @ self.for_token, np.float32), logits


def _one_hot(values: Ints, size: int) -> Floats:
    marks = np.zeros((len(values), size), np.float32)
    marks[np.arange(len(values))[:, None], values] = 1
    return marks


def _normalized(state: Floats) -> Floats:
    squares = np.einsum("ij,ij->i", state, state) / state.shape[1]
    scaled: Floats = state / np.sqrt(squares + 1e-5)[:, None]
    return scaled


def _with_neighbours(state: Floats, text: Ints, reach: int) -> Floats:
    """Each token between the two that are `reach` away, or zeros where its text has ended."""
    joined = np.zeros((len(state), 3, state.shape[1]), np.float32)
    joined[reach:, 0], joined[:, 1], joined[:-reach, 2] = state[:-reach], state, state[reach:]
    apart = np.flatnonzero(text[reach:] != text[:-reach])
    joined[apart + reach, 0] = joined[apart, 2] = 0
    return joined.reshape(len(state), -1)
