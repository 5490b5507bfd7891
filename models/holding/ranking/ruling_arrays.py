"""A ruling as arrays: the raw material of every feature, worked out once."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from models.holding.ranking.sentence_terms import Encoded, Floats, Ints, TermEncoder
from rulings.ruling import Ruling

FEWEST_WORDS = 5  # in a sentence that could state a rule


@dataclass(frozen=True)
class RulingArrays:
    """Each array has an entry for each of the ruling's sentences."""

    ruling: Ruling
    encoded: Encoded
    cue_column: dict[str, int]
    cues: Floats
    paragraph: Ints
    in_reasons: NDArray[np.bool_]
    reported: NDArray[np.bool_]
    others: NDArray[np.bool_]  # the views of writers and of other courts

    @classmethod
    def of(cls, ruling: Ruling, encoder: TermEncoder) -> "RulingArrays":
        sentences = ruling.sentences
        encoded = encoder.encode(ruling.words)
        paragraph = np.array([sentence.paragraph for sentence in sentences], np.intp)
        return cls(
            ruling,
            encoded,
            encoder.cue_column,
            encoder.cues(encoded),
            paragraph,
            in_reasons=np.array(
                [p.section == "reasons" and not p.in_appendix for p in ruling.paragraphs]
            )[paragraph],
            reported=np.array([sentence.voice != "court" for sentence in sentences]),
            others=np.array([sentence.voice == "other" for sentence in sentences]),
        )

    def cue(self, name: str) -> Floats:
        return self.cues[:, self.cue_column.get(name, -1)]

    def cue_columns(self, names: tuple[str, ...]) -> Floats:
        return self.cues.take([self.cue_column.get(name, -1) for name in names], axis=1)

    @cached_property
    def paragraph_sizes(self) -> Ints:
        return np.bincount(self.paragraph)

    @cached_property
    def paragraph_starts(self) -> Ints:
        return np.cumsum(self.paragraph_sizes) - self.paragraph_sizes

    def paragraph_mean(self, values: Floats) -> Floats:
        return (np.bincount(self.paragraph, values) / self.paragraph_sizes).astype(np.float32)

    @cached_property
    def own(self) -> NDArray[np.bool_]:
        """The court's own reasoning."""
        return self.in_reasons & ~self.reported

    @cached_property
    def candidates(self) -> Ints:
        return np.flatnonzero(self.own & (self.encoded.lengths > FEWEST_WORDS))

    @cached_property
    def postings(self) -> tuple[Ints, Ints]:
        """Each sentence with each of its distinct terms."""
        keys = np.sort(self.encoded.sentence << 32 | self.encoded.term)
        keys = keys[np.concatenate(([True], keys[1:] != keys[:-1]))]
        return keys >> 32, keys & 0xFFFFFFFF

    def by_term(self, *sentence_values: NDArray[np.generic]) -> Floats:
        """A row for each of these: for each term, its sum over the sentences that have the term."""
        sentence, term = self.postings
        rows = np.array(sentence_values, np.float64).take(sentence, axis=1)
        return np.array([np.bincount(term, row) for row in rows], np.float32)

    def by_sentence(self, *term_values: Floats) -> Floats:
        """A row for each of these: for each sentence, its sum over the sentence's terms."""
        sentence, term = self.postings
        rows = np.array(term_values, np.float64).take(term, axis=1)
        starts = sentence.searchsorted(np.arange(len(self.paragraph)))
        return np.add.reduceat(rows, starts, axis=1).astype(np.float32)
