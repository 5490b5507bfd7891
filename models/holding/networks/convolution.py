"""A small convolutional network over a text's tokens, run in NumPy so that serving needs no torch.

Each layer lets a token see further to either side, and the last also sees the whole text.
"""

from dataclasses import dataclass

import numpy as np

from models.holding.networks.word_vectors import Tokens, WordVectors
from models.holding.ranking.sentence_terms import Floats, Ints

REACHES = (1, 2, 4, 1)  # how far each layer looks
_STEPS = np.outer(REACHES, (-1, 0, 1))[:, None]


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
        seen, starts = self._read(tokens, vectors), tokens.starts
        mean = np.add.reduceat(seen, starts) / tokens.lengths[:, None]
        pooled = np.concatenate((np.maximum.reduceat(seen, starts), mean), 1, dtype=np.float32)
        return seen @ self.for_token, pooled @ self.for_text + self.text_bias

    def token_scores(self, tokens: Tokens, vectors: WordVectors) -> Floats:
        return self._read(tokens, vectors) @ self.for_token

    def _read(self, tokens: Tokens, vectors: WordVectors) -> Floats:
        word = tokens.rows[:, 0]
        state = vectors.table.take(word, axis=0).astype(np.float32) @ self.from_vectors
        state += self.common_words.take(word * (word < len(self.common_words)), axis=0)
        state += _one_hot(tokens.rows[:, 1:], len(self.traits)) @ self.traits
        padded = np.zeros((len(word) + 1, state.shape[1]), np.float32)
        seen, windows = padded[:-1], _windows(tokens)
        for number, layer in enumerate(self.layers):
            _normalize(state, out=seen)
            change = padded.take(windows[number], axis=0).reshape(len(word), -1) @ layer
            change += self.layer_biases[number]
            if number == len(self.layers) - 1:
                whole = np.maximum.reduceat(seen, tokens.starts) @ self.from_whole
                change += whole.repeat(tokens.lengths, axis=0)
            state += np.maximum(change, 0, out=change)
        _normalize(state, out=seen)
        return seen


def _one_hot(values: Ints, size: int) -> Floats:
    marks = np.zeros((len(values), size), np.float32)
    marks[np.arange(len(values))[:, None], values] = 1
    return marks


def _normalize(state: Floats, out: Floats) -> None:
    squares = np.vecdot(state, state) / state.shape[1]
    np.divide(state, np.sqrt(squares + 1e-5)[:, None], out=out)


def _windows(tokens: Tokens) -> Ints:
    """For each layer and token, the three places that it sees: -1 where its text has ended."""
    start = tokens.starts.repeat(tokens.lengths)[:, None]
    end = start + tokens.lengths.repeat(tokens.lengths)[:, None]
    places = np.arange(len(start))[:, None] + _STEPS
    return np.where((start <= places) & (places < end), places, -1)
