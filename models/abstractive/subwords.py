"""Gives the network each word as subwords, so that it can read words that it never saw.

A German word's last part tells its gender, and its last letters its case. So a word stands as
its longest known beginning, its longest known end, its last two letters, and its capital.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor

from models.abstractive.wording import Wording

PADDING, UNKNOWN, UPPER_CASE, LOWER_CASE, FIRST_SUBWORD = range(5)
SLOTS = 4
WHOLE_WORDS, FRAGMENTS = 7000, 3000
LONGEST_FRAGMENT, LONGEST_SUBWORD = 7, 30


class Subwords:
    def __init__(self, vocabulary: list[str]) -> None:
        self.vocabulary = vocabulary
        self._ids = {subword: id_ for id_, subword in enumerate(vocabulary, FIRST_SUBWORD)}
        self._slots = lru_cache(maxsize=50_000)(self._find_slots)

    @classmethod
    def train(cls, sentences: Iterable[str]) -> "Subwords":
        """The commonest words, and the commonest beginnings and ends of words."""
        words = Counter(word for sentence in sentences for word in Wording(sentence).words)
        fragments = Counter(
            fragment
            for word in words
            for length in range(1, min(len(word), LONGEST_FRAGMENT + 1))
            for fragment in (word[:length], word[-length:])
        )
        common = words.most_common(WHOLE_WORDS) + fragments.most_common(FRAGMENTS)
        return cls(sorted({subword for subword, _ in common}))

    def __len__(self) -> int:
        return FIRST_SUBWORD + len(self.vocabulary)

    def encode(self, sentences: Sequence[Wording]) -> Tensor:
        """Ids by sentence, word and slot, padded to the longest sentence."""
        ids = np.zeros((len(sentences), max(map(len, sentences)), SLOTS), np.int64)
        for row, sentence in enumerate(sentences):
            ids[row, : len(sentence)] = [self._slots(word) for word in sentence.written]
        return torch.from_numpy(ids)

    def _find_slots(self, written: str) -> tuple[int, ...]:
        word = written.lower()
        lengths = range(min(len(word), LONGEST_SUBWORD), 0, -1)
        return (
            UPPER_CASE if written[0].isupper() else LOWER_CASE,
            self._first_known(word[:length] for length in lengths),
            self._first_known(word[-length:] for length in lengths),
            self._first_known([word[-2:]]),
        )

    def _first_known(self, subwords: Iterable[str]) -> int:
        return next((self._ids[subword] for subword in subwords if subword in self._ids), UNKNOWN)
