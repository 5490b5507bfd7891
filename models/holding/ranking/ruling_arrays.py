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
        return self.cues[:, [self.cue_column.get(name, -1) for name in names]]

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
        terms = len(self.encoded.stems)
        keys = np.sort(self.encoded.sentence * terms + self.encoded.term)
        keys = keys[np.concatenate(([True], keys[1:] != keys[:-1]))]
        return keys // terms, keys % terms

    def by_term(self, sentence_values: NDArray[np.generic]) -> Floats:
        """For each term, the sum of the values of the sentences that have it."""
        sentence, term = self.postings
        return np.bincount(term, sentence_values[sentence]).astype(np.float32)

    def by_sentence(self, term_values: Floats) -> Floats:
        """For each sentence, the sum of the values of its terms."""
        sentence, term = self.postings
        return np.bincount(sentence, term_values[term]).astype(np.float32)
