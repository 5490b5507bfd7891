"""What a sentence or a draft should score: by its model-made label, or else by word overlap.

`labels.jsonl` has a row for each of our training rulings: its id, and labels under the ids of its
sentences and drafts. A label is a grade (2 states a Leitsatz, 1 a part of one, 0 none, ? unknown,
and * unknown with the kind from a fine-tuned BERT) and a kind (g general, d general but dangling, c
bound to the case, r reported).
"""

import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from models import rouge
from models.holding.critic import KINDS
from models.holding.drafts import Draft, draft
from models.holding.edits.word_order import WordOrder
from models.holding.learning.background import sentences_of
from models.training import Example
from rulings.ruling import Ruling

LABELS = Path(__file__).parent / "labels.jsonl"
BASE_RATE = 0.19  # of the labelled drafts state a holding
_NO_LETTERS = re.compile(r"[\W\d_]+")
_GRADES = {"0": 0.0, "1": 0.3, "2": 1.0}


def text_id(text: str) -> str:
    """An id that outlasts changes to how a ruling is read, as an offset would not."""
    return f"{zlib.crc32(_NO_LETTERS.sub('', text).encode()):08x}"


@cache
def _stored() -> dict[str, tuple[dict[str, str], dict[str, str]]]:
    with LABELS.open(encoding="utf-8") as lines:
        return {row["id"]: (row["sentences"], row["drafts"]) for row in map(json.loads, lines)}


@dataclass(frozen=True)
class Teacher:
    labels: dict[str, str]
    draft_labels: dict[str, str]
    references: list[tuple[rouge.Ngrams, rouge.Ngrams]]  # of each sentence of the Leitsatz

    @classmethod
    def of(cls, example: Example) -> "Teacher":
        references = [_grams(sentence) for sentence in sentences_of(example.leitsatz)]
        return cls(*_stored().get(example.id, ({}, {})), references)

    def label(self, text: str) -> str | None:
        return self.labels.get(text_id(text)) if self.labels else None

    def draft_label(self, text: str) -> str | None:
        return self.draft_labels.get(text_id(text)) if self.draft_labels else None

    def labelled_drafts(self, ruling: Ruling, order: WordOrder) -> Iterator[tuple[str, int, float]]:
        """Each text, its kind and its grade. Only ids are stored, so all are drafted anew."""
        for sentence in ruling.sentences_in("reasons") if self.draft_labels else ():
            text = draft(ruling, sentence, order).text
            if label := self.draft_label(text):
                yield text, KINDS.index(label[1]), _GRADES.get(label[0], np.nan)

    def overlap(self, text: str) -> float:
        """The mean of ROUGE-1 and ROUGE-2 with the nearest sentence of the Leitsatz."""
        words, pairs = _grams(text)
        return max(
            ((rouge.f1(one, words) + rouge.f1(two, pairs)) / 2 for one, two in self.references),
            default=0.0,
        )

    def worth(self, label: str | None, text: str) -> float:
        """What the ranker should make of a sentence."""
        overlap = self.overlap(text)
        # Any two sentences share some words: only what exceeds that speaks for this one.
        guessed = 0.0 if self.labels else max(0, _chance(overlap) - BASE_RATE) / (1 - BASE_RATE)
        graded = _GRADES[label[0]] if label else guessed
        return min(1.0, 0.7 * graded + 0.8 * min(max(overlap - 0.15, 0), 0.5))

    def precision_and_recall(self, text: str) -> tuple[float, float]:
        whole, (words, _) = sum((one for one, _ in self.references), rouge.Ngrams()), _grams(text)
        shared = (whole & words).total()
        return shared / max(words.total(), 1), shared / max(whole.total(), 1)

    def states_holding(self, draft: Draft) -> float:
        labels = [self.draft_label(draft.text)]
        if not labels[0] or labels[0][0] not in _GRADES:
            labels = [self.label(source.text) for source in draft.stated]
        if any(labels):
            return float(any(label and label[0] == "2" for label in labels))
        return max(_chance(self.overlap(sentence)) for sentence in draft.sentences)


def _chance(overlap: float) -> float:
    """Of grade 2, as a logistic fit to the labelled drafts gives it."""
    return float(1 / (1 + np.exp(3.2 - 8 * overlap)))


def _grams(text: str) -> tuple[rouge.Ngrams, rouge.Ngrams]:
    words = rouge.tokens(text)
    return rouge.ngrams(words, 1), rouge.ngrams(words, 2)
