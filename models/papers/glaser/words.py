"""The first paper's preprocessing: a sentence as words, and words as numbers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import repeat

import numpy as np
import torch
from torch import Tensor

from models.evaluation.rouge import NUMBER, tokens, without_parentheses
from models.training.fingerprint import Fingerprint, of_words, probe
from rulings.german.rules import Rule
from rulings.law.norms import find_norms

SPECIALS = ("<pad>", "<unk>", "<start>", "<end>", "<stop>")
PAD, UNKNOWN, START, END, STOP = range(len(SPECIALS))  # <end> ends a sentence, <stop> a summary
NORM, ANONYMISED = "<norm>", "<anon>"

# The paper kept the words seen 100 times. A smaller corpus gets a lower cut, in proportion.
PAPERS_CUT = 100
WORDS_PER_CUT = 600_000

_ANONYMISED = Rule(
    r"\.\.+", "…", r"\b(?:xx|xX|Xx|XX)[xX]*\b", matches=["die XX GmbH"], rejects=["der Luxxus"]
)
# Letters that no German text has carry the placeholders through `tokens`.
_STAND_INS = {"ʘ": NORM, "ǁ": ANONYMISED}


def preprocess(sentence: str) -> list[str]:
    """The score's tokens, with `<norm>` for a cited norm and `<anon>` for what was blacked out."""
    text = without_parentheses(sentence)
    pieces, start = [], 0
    for norm in find_norms(text):
        pieces.append(text[start : norm.start])
        start = norm.end
    text = _ANONYMISED.sub(" ǁ ", " ʘ ".join([*pieces, text[start:]]))
    found = tokens(text)
    return list(map(_STAND_INS.get, found, found)) if "ʘ" in text or "ǁ" in text else found


def fingerprint() -> Fingerprint:
    return {"words": of_words([preprocess(sentence.text) for sentence in probe().sentences])}


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        self._ids = {word: number for number, word in enumerate(words)}

    @classmethod
    def cut_from(cls, counts: Counter[str], most: int) -> "Vocabulary":
        least = min(max(counts.total() // WORDS_PER_CUT, 2), PAPERS_CUT)
        frequent = [word for word, count in counts.most_common(most) if count >= least]
        return cls(list(dict.fromkeys([*SPECIALS, NORM, NUMBER, ANONYMISED, *frequent])))

    def __len__(self) -> int:
        return len(self.words)

    def extended(self, words: Iterable[str]) -> "Vocabulary":
        """With ids of their own for those of `words` that are unknown."""
        unknown = [word for word in dict.fromkeys(words) if word not in self._ids]
        extended = Vocabulary([])
        extended.words = self.words + unknown
        extended._ids = self._ids | {word: len(self) + i for i, word in enumerate(unknown)}
        return extended

    def ids(self, words: Iterable[str]) -> list[int]:
        return list(map(self._ids.get, words, repeat(UNKNOWN)))


def padded(rows: Sequence[Sequence[int]], device: torch.device) -> Tensor:
    """Rows of ids as one matrix, at least one column wide."""
    matrix = np.full((len(rows), max([1, *map(len, rows)])), PAD, dtype=np.int64)
    for target, row in zip(matrix, rows, strict=True):
        target[: len(row)] = row
    return torch.from_numpy(matrix).to(device)
