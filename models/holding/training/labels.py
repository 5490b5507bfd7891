"""The model-made labels of our training corpus.

`labels.jsonl` has a row for each ruling, and one for all the Leitsätze: its id, and labels under
the ids of its sentences. A draft's label stands under the sentence that was drafted, after the id
of the text that was labelled. A label such as "2hL 14 50" has:

- a grade: 2 states a Leitsatz, 1 a part of one, 0 none;
- a kind: g general, h borderline, d dangling, c bound to the case, r reported;
- a role: L like a Leitsatz, B background law, A an argument;
- where each word ends that is at fault, counted in letters.

"?" is unknown. Without a role the faults are unknown too, unless the kind is g.

A label such as "*2071 14" is a fine-tuned BERT's (`benchmarks.models.bert_labels`). Its digits are
chances in ninths: that the draft stands alone, that it is bound or reported, and of L and of B.

`reviews` are stored as the drafts' labels are, and overrule them. One such as "2SW" has a grade,
S if the draft stands alone and W if it is well worded. See `labelling.md`.
"""

import math
import re
import zlib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from models.holding.choosing.critic import ROLES
from models.training.rows import rows_of

LABELS = Path(__file__).parent / "labels.jsonl"
LEITSAETZE = "leitsaetze"  # the id of their row
CLEAR_AS_IT_IS = 0.7
_NO_LETTERS = re.compile(r"[\W\d_]+")
_GRADES = {"0": 0.0, "1": 0.3, "2": 1.0, "?": math.nan}
_ALONE = {"g": 1.0, "h": 0.65, "d": 0.0, "c": 0.0, "r": 0.0, "?": math.nan}


@dataclass(frozen=True, slots=True)
class Label:
    """NaN or None is unknown."""

    grade: float
    alone: float
    bound: float  # to the case, or to someone else's view
    roles: tuple[float, ...]
    faults: tuple[int, ...] | None
    is_exact: bool = True  # of these very words
    well_worded: float = math.nan

    @property
    def passes(self) -> float:
        """The chance that a strict judge of the whole summary finds it clear, as measured."""
        faulty = 0.25 - 0.15 * self.bound
        return float(np.interp(self.alone, (0, _ALONE["h"], 1), (faulty, 0.81, 0.99)))

    def after_an_edit(self) -> "Label":
        """An edit keeps what a draft says and what is clear in it, but may mend what dangled."""
        alone = self.alone if self.alone > CLEAR_AS_IT_IS or self.bound > 0.5 else math.nan
        return Label(self.grade, alone, self.bound, self.roles, None, is_exact=False)

    def reviewed(self, review: str) -> "Label":
        grade = self.grade if review[0] == "?" else _GRADES[review[0]]
        alone, worded = float("S" in review), float("W" in review)
        faults = () if alone else self.faults or None
        return Label(grade, alone, self.bound, self.roles, faults, True, worded)

    @classmethod
    def parse(cls, stored: str) -> "Label":
        letters, *faults = stored.split()
        if letters[0] == "*":
            alone, bound, *roles = (int(digit) / 9 for digit in letters[1:])
            marked = tuple(map(int, faults)) if faults or alone > CLEAR_AS_IT_IS else None
            return cls(math.nan, alone, bound, (*roles, max(0, 1 - sum(roles))), marked)
        grade, kind, role = letters[0], letters[1], letters[2:] or "?"
        return cls(
            _GRADES[grade],
            _ALONE[kind],
            math.nan if kind == "?" else float(kind in "cr"),
            tuple(math.nan if role == "?" else float(role == other) for other in ROLES),
            None if role == "?" and kind != "g" else tuple(map(int, faults)),
        )


@dataclass(frozen=True, slots=True)
class Labels:
    """Of one ruling."""

    sentences: dict[str, str]
    drafts: dict[str, str]
    reviews: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, ruling_id: str) -> "Labels":
        return _stored().get(ruling_id) or cls({}, {})

    def of_sentence(self, text: str) -> Label | None:
        stored = self.sentences and self.sentences.get(text_id(text))
        return Label.parse(stored) if stored else None

    def of_draft(self, sentence: str, text: str) -> Label | None:
        """Of the draft `text`, which was made from `sentence`."""
        key, label = text_id(sentence), None
        if stored := self.drafts.get(key):
            labelled, _, letters = stored.partition(" ")
            label = Label.parse(letters)
            label = label if labelled == text_id(text) else label.after_an_edit()
        if stored := self.reviews.get(key):
            labelled, _, letters = stored.partition(" ")
            reviewed = (label or Label.parse("??")).reviewed(letters)
            return reviewed if labelled == text_id(text) else label or reviewed.after_an_edit()
        return label


def text_id(text: str) -> str:
    """An id that outlasts changes to how a ruling is read, as an offset would not."""
    return f"{zlib.crc32(_NO_LETTERS.sub('', text).encode()):08x}"


def count_letters(text: str) -> int:
    return len(_NO_LETTERS.sub("", text))


@cache
def _stored() -> dict[str, Labels]:
    return {row.pop("id"): Labels(**row) for row in rows_of(LABELS)}
