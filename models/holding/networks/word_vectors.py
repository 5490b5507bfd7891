"""Turns texts into what a `TokenNetwork` takes: each token's word, and a few traits of its place.

Unlike the `TermEncoder`, it keeps the nouns and the punctuation: "die Frist" needs an earlier
sentence, and "die Berufungsfrist" does not.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, islice
from math import log2

import numpy as np
from numpy.typing import NDArray

from models.holding.ranking.sentence_terms import SHAPES, Ints, Memo, shape, stem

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
_FIRST_OF_COLUMN = np.array([0, *accumulate(TRAITS.values(), initial=0)][:-1])
_POSITIONS = [int(1.5 * log2(place)) for place in range(1, 65)]  # the last holds for all after it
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
    lengths: Ints


class WordVectors:
    def __init__(self, words: Sequence[str], table: NDArray[np.float16]) -> None:
        """`words` starts with `UNKNOWN`, and goes on from the commonest."""
        self.words, self.table = list(words), table
        self._ids = {word: number for number, word in enumerate(self.words)}
        self._described = Memo(self._work_out)

    def encode(self, texts: Sequence[Text]) -> Tokens:
        """No text may be blank."""
        read = [self._rows(text) for text in texts]
        rows = np.fromiter(chain.from_iterable(read), np.intp).reshape(-1, len(_FIRST_OF_COLUMN))
        lengths = np.array([len(numbers) // len(_FIRST_OF_COLUMN) for numbers in read])
        return Tokens(rows + _FIRST_OF_COLUMN, lengths.cumsum() - lengths, lengths)

    def _rows(self, text: Text) -> list[int]:
        """One after another, as NumPy is slow to read a list of tuples."""
        rows: list[int] = []
        positions, nouns, after_norm = iter(_POSITIONS), set(), 0
        for sentence in text:
            clause, last_clause = (4, 7) if rows else (0, 3)
            for token in tokens(sentence):
                own, word, noun = self._described[token]
                rows += own
                rows += next(positions, _POSITIONS[-1]), clause, after_norm + (noun in nouns)
                if noun:
                    nouns.add(noun)
                elif word == "," and clause < last_clause:
                    clause += 1
                elif word == NORM:
                    after_norm = 2
        return rows

    def _work_out(self, token: str) -> tuple[tuple[int, ...], str, str]:
        """What a token's row has in any place, its spelling, and its stem if it is a noun."""
        word = spelling(token)
        known = self._ids.get(word, 0)
        head = known or self._head(word)
        own = (
            head,
            _SHAPE_IDS[shape(word)] if word[0].isalnum() else len(SHAPES),
            min(len(word) // 3, 7),
            min(1 + known.bit_length(), 17) if known else int(head > 0),
        )
        return own, word, stem(word) if word[0].isupper() else ""

    def _head(self, word: str) -> int:
        """An unknown compound counts as its longest known last part."""
        for start in range(max(2, len(word) - LONGEST_WORD), len(word) - SHORTEST_HEAD + 1):
            part = word[start:].capitalize() if word[0].isupper() else word[start:]
            if part in self._ids:
                return self._ids[part]
        return 0
