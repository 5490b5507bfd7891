"""Turns texts into what a `TokenNetwork` takes: each token's word, and a few traits of its place.

Unlike the `TermEncoder`, it keeps the nouns and the punctuation: "die Frist" needs an earlier
sentence, and "die Berufungsfrist" does not.
"""

import re
import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from models.holding.ranking.sentence_terms import REMEMBERED_WORDS, SHAPES, Ints, shape, stem

UNKNOWN = "<unknown>"
NORM = "§"
SHORTEST_HEAD = 4  # letters, of the last part of a compound
LONGEST_WORD = 60
TRAITS = {  # and how many values each has
    "shape": len(SHAPES) + 1,
    "length": 8,
    "rarity": 18,
    "position": 10,
    "clause": 8,
    "said before": 4,
}
_FIRST_OF_TRAIT = np.cumsum([0, *TRAITS.values()])[:-1]
_SHAPE_IDS = {name: number for number, name in enumerate(SHAPES)}
_TOKEN = re.compile(
    r"(?:§§?|Art\.) ?\d+(?: ?[a-z]\b)?(?: (?:Abs|Absatz|Satz|S|Nr|Halbsatz)\.? \d+[a-z]?)*|\w+|\S"
)
_SPELLINGS = {"–": "-", "—": "-", "„": '"', "“": '"', "”": '"', "daß": "dass", "muß": "muss"}

Text = Sequence[str]  # its sentences


def tokens(sentence: str) -> list[str]:
    """Words and marks. A norm is one token, so that the words around it stay neighbours."""
    return _TOKEN.findall(sentence)


def token_end(sentence: str, number: int) -> int:
    return next(islice(_TOKEN.finditer(sentence), number, None)).end()


def spelling(token: str) -> str:
    if token.startswith(("§", "Art.")):
        return NORM
    if token[0].isdigit():
        return "0000" if len(token) == 4 else "0"
    return _SPELLINGS.get(token, token)


@dataclass(frozen=True)
class Tokens:
    rows: Ints  # for each token its word, then its `TRAITS`, which are numbered through
    starts: Ints  # each text's first token


class WordVectors:
    def __init__(self, words: Sequence[str], table: NDArray[np.float16]) -> None:
        """`words` starts with `UNKNOWN`, and goes on from the commonest."""
        self.words, self.table = list(words), table
        self._ids = {word: number for number, word in enumerate(self.words)}
        self._describe = lru_cache(REMEMBERED_WORDS)(self._work_out)

    def encode(self, texts: Sequence[Text]) -> Tokens:
        """No text may be blank."""
        split = [[tokens(sentence) for sentence in text] for text in texts]
        sentences = list(chain.from_iterable(split))
        described = b"".join(map(self._describe, chain.from_iterable(sentences)))
        *own, noun, is_comma, is_norm = np.frombuffer(described, np.int64).reshape(-1, 7).T

        sizes = np.array([len(sentence) for sentence in sentences])
        sentence_start = np.repeat(np.cumsum(sizes) - sizes, sizes)
        lengths = np.array([sum(map(len, text)) for text in split])
        starts = np.cumsum(lengths) - lengths
        start = np.repeat(starts, lengths)

        position = np.minimum(1.5 * np.log2(np.arange(len(start)) - start + 1), 9).astype(np.intp)
        clause = np.minimum(_since(is_comma, sentence_start), 3) + 4 * (sentence_start > start)
        repeated = noun > 0
        repeated[np.unique(start << 32 | noun, return_index=True)[1]] = False
        said_before = repeated + 2 * (_since(is_norm, start) > 0)
        rows = np.column_stack((*own, position, clause, said_before))
        rows[:, 1:] += _FIRST_OF_TRAIT
        return Tokens(rows, starts)

    def _work_out(self, token: str) -> bytes:
        """Packed, as NumPy is slow to read a list of tuples."""
        word = spelling(token)
        known = self._ids.get(word, 0)
        head = known or self._head(word)
        return struct.pack(
            "7q",
            head,
            _SHAPE_IDS[shape(word)] if word[0].isalnum() else len(SHAPES),
            min(len(word) // 3, 7),
            min(1 + known.bit_length(), 17) if known else int(head > 0),
            zlib.crc32(stem(word).encode()) if word[0].isupper() else 0,
            word == ",",
            word == NORM,
        )

    def _head(self, word: str) -> int:
        """An unknown compound counts as its longest known last part."""
        for start in range(max(2, len(word) - LONGEST_WORD), len(word) - SHORTEST_HEAD + 1):
            part = word[start:].capitalize() if word[0].isupper() else word[start:]
            if part in self._ids:
                return self._ids[part]
        return 0


def _since(marks: Ints, start: Ints) -> Ints:
    """How many marks each token has between its `start` and itself."""
    before = np.cumsum(marks) - marks
    counts: Ints = before - before[start]
    return counts
