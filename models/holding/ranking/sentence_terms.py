"""Turns sentences into arrays: their form as words and word pairs, their subject as stems.

Only words that all kinds of court use stand for themselves. Any other counts by its shape, so
that the models learn the form of a holding and not the subjects of the training corpus.
"""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]
Cues = dict[str, list[str]]  # by name, its words and pairs of words
Known = TypeVar("Known")

START = "^"
PAIR_BUCKETS = 1 << 17
CUE_COLUMNS = 64  # the last stays empty, for any cue that is newer than the model
STEM_LENGTH = 8
REMEMBERED_WORDS = 1 << 16
_WORD_BITS = 24
_WORD_MASK = (1 << _WORD_BITS) - 1
_ENDINGS = ("ung", "en", "er", "es", "em", "e", "t", "s", "n", "")
SHAPES = ["<num>", "<year>", "<abbr>", "<initial>"] + [
    f"<{kind}{ending}>" for kind in ("noun-", "word-") for ending in _ENDINGS
]


def shape(word: str) -> str:
    if word[0].isdigit():
        return "<year>" if len(word) == 4 else "<num>"
    if len(word) == 1:
        return "<initial>"
    if not word[1:].islower():
        return "<abbr>"
    kind = "noun" if word[0].isupper() else "word"
    for ending in (word[-3:], word[-2:], word[-1]):
        if ending in _ENDINGS:
            return f"<{kind}-{ending}>"
    return f"<{kind}->"


def stem(word: str) -> str:
    """Crude, but the same for most forms of a word, in old spelling and new."""
    return word.casefold().rstrip("emnrst")[:STEM_LENGTH] or word


@dataclass(frozen=True)
class Encoded:
    """Sentences as flat arrays with an entry a token. Each sentence opens with `START`."""

    starts: Ints  # each sentence's first token
    lengths: Ints
    sentence: Ints
    word: Ints
    pair: Ints  # the word with the one before it
    term: Ints  # a place in `stems`
    stems: Ints  # ids; those past the end of `TermEncoder.stems` are hashes of unknown ones

    def sum_grams(self, table: Floats) -> Floats:
        """For each sentence, the sum of the rows that its words and pairs have in `table`."""
        rows = table.take(self.word, axis=0) + table.take(self.pair, axis=0)
        return np.add.reduceat(rows, self.starts)


class Memo(dict[str, Known]):
    """Twice as fast as `lru_cache`, which relinks its list at every hit."""

    def __init__(self, work_out: Callable[[str], Known]) -> None:
        self._work_out = work_out

    def __missing__(self, word: str) -> Known:
        if len(self) >= REMEMBERED_WORDS:
            self.clear()
        known = self[word] = self._work_out(word)
        return known


class TermEncoder:
    """Its three lists are stored with a model, so that today's lists do not touch that model."""

    def __init__(self, words: Sequence[str], stems: Sequence[str], cues: Cues) -> None:
        self.words, self.stems, self.cue_lists = list(words), list(stems), cues
        self.cue_column = {name: column for column, name in enumerate(cues)}
        self._ids = {word: number for number, word in enumerate(self.words)}
        self._stem_ids = {known: number for number, known in enumerate(self.stems, 1)}
        self._code = Memo(self._work_out_code).__getitem__
        self.size = len(self.words) + PAIR_BUCKETS
        self._cue_bits = np.zeros(self.size, np.uint64)
        for bit, listed in enumerate(cues.values()):
            self._cue_bits[[self._gram(cue.split()) for cue in listed]] |= np.uint64(1 << bit)

    @classmethod
    def of(cls, common_words: set[str], stems: Sequence[str], cues: Cues) -> "TermEncoder":
        cue_words = {word for listed in cues.values() for cue in listed for word in cue.split()}
        return cls([START, *SHAPES, *sorted((common_words | cue_words) - {START})], stems, cues)

    def encode(self, sentences: Sequence[Sequence[str]]) -> Encoded:
        tokens = chain.from_iterable((START, *sentence) for sentence in sentences)
        lengths = np.array([len(sentence) + 1 for sentence in sentences], np.intp)
        codes = np.fromiter(map(self._code, tokens), np.intp, lengths.sum())
        word, starts = codes & _WORD_MASK, lengths.cumsum() - lengths
        before = np.concatenate(([0], word[:-1]))
        before[starts] = 0
        stems, term = np.unique(codes >> _WORD_BITS, return_inverse=True)
        sentence = np.arange(len(lengths)).repeat(lengths)
        return Encoded(starts, lengths, sentence, word, self._pair(before, word), term, stems)

    def cues(self, encoded: Encoded) -> Floats:
        """Which cues each sentence has, in `CUE_COLUMNS` columns."""
        bits = self._cue_bits.take(encoded.word) | self._cue_bits.take(encoded.pair)
        packed = np.bitwise_or.reduceat(bits, encoded.starts).astype("<u8").view(np.uint8)
        unpacked = np.unpackbits(packed.reshape(-1, 8), axis=1, bitorder="little")
        return unpacked.astype(np.float32)

    def _work_out_code(self, word: str) -> int:
        """A word's id and its stem's in one number, so that a token costs one look-up."""
        root = stem(word)
        stem_id = self._stem_ids.get(root) or len(self.stems) + 1 + zlib.crc32(root.encode())
        word_id = self._ids[word if word in self._ids else shape(word)]
        return stem_id << _WORD_BITS | word_id

    def _pair(self, first: Ints, second: Ints) -> Ints:
        return len(self.words) + ((first * 40_507 + second * 7) & (PAIR_BUCKETS - 1))

    def _gram(self, cue: Sequence[str]) -> int:
        ids = np.array([self._ids[word] for word in cue])
        return int(ids[0] if len(cue) == 1 else self._pair(ids[:1], ids[1:])[0])
