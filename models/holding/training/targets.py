"""What a sentence or a draft should score: by its model-made label, or else by word overlap."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain

from models.evaluation import rouge
from models.evaluation.leitsatz_kinds import sentences_of
from models.holding.drafting.drafts import Draft, draft
from models.holding.drafting.edits.steps import OPENING_STEPS, edit
from models.holding.drafting.edits.word_order import WordOrder
from models.holding.networks.word_vectors import Text
from models.holding.training.labels import LEITSAETZE, Label, Labels, text_id
from models.training.run import Example

BASE_RATE = 0.19  # of the labelled drafts state a holding


@dataclass(frozen=True)
class Targets:
    labels: Labels
    references: list[tuple[rouge.Ngrams, rouge.Ngrams]]  # of each sentence of the Leitsatz

    @classmethod
    def of(cls, example: Example) -> "Targets":
        references = [_grams(sentence) for sentence in sentences_of(example.leitsatz)]
        return cls(Labels.of(example.id), references)

    def overlap(self, text: str) -> float:
        """The mean of ROUGE-1 and ROUGE-2 with the nearest sentence of the Leitsatz."""
        words, pairs = _grams(text)
        return max(
            ((rouge.f1(one, words) + rouge.f1(two, pairs)) / 2 for one, two in self.references),
            default=0.0,
        )

    def worth(self, text: str) -> float:
        """What the ranker should make of a sentence."""
        overlap, label = self.overlap(text), self.labels.of_sentence(text)
        # Any two sentences share some words: only what exceeds that speaks for this one.
        guessed = max(0, _chance(overlap) - BASE_RATE) / (1 - BASE_RATE)
        graded = label.grade if label else 0.0 if self.labels.sentences else guessed
        return min(1.0, 0.7 * graded + 0.8 * min(max(overlap - 0.15, 0), 0.5))

    def states_holding(self, draft: Draft) -> float:
        own = self.labels.of_draft(draft.anchor.text, draft.text)
        if own and not math.isnan(own.grade):
            return own.grade  # a blind judge takes a part of the rule for the whole about so often
        labels = [label for s in draft.stated if (label := self.labels.of_sentence(s.text))]
        if labels:
            return max(label.grade for label in labels)
        return max(_chance(self.overlap(sentence)) for sentence in draft.sentences)


@dataclass(frozen=True)
class LabelledDrafts:
    """Only ids are stored, so all are drafted anew. It counts how the labels fare in that."""

    order: WordOrder
    tally: Counter[str] = field(default_factory=Counter)

    def of_ruling(self, example: Example) -> list[tuple[Text, Label]]:
        ruling = example.ruling
        by_text = {sentence.text: sentence for sentence in ruling.sentences_in("reasons")}
        return self._match(
            example.id, by_text, lambda text: draft(ruling, by_text[text], self.order).sentences
        )

    def of_leitsaetze(self, leitsaetze: Iterable[list[str]]) -> list[tuple[Text, Label]]:
        """Each of their sentences as a draft of its own: the later ones often dangle."""
        sentences = chain.from_iterable(map(sentences_of, leitsaetze))
        return self._match(
            LEITSAETZE, sentences, lambda text: edit(text, OPENING_STEPS, self.order)[:1]
        )

    def _match(
        self, row: str, sentences: Iterable[str], drafted: Callable[[str], Text]
    ) -> list[tuple[Text, Label]]:
        labels = Labels.of(row)
        keys = labels.drafts | labels.reviews
        by_id = {text_id(sentence): sentence for sentence in sentences} if keys else {}
        found = []
        for key in keys:
            if key not in by_id:
                self.tally["lost"] += 1
                continue
            text = drafted(by_id[key])
            label = labels.of_draft(by_id[key], " ".join(text))
            assert label
            self.tally["matched" if label.is_exact else "edited"] += 1
            found.append((text, label))
        return found


def _chance(overlap: float) -> float:
    """Of grade 2, as a logistic fit to the labelled drafts gives it."""
    return 1 / (1 + math.exp(3.2 - 8 * overlap))


def _grams(text: str) -> tuple[rouge.Ngrams, rouge.Ngrams]:
    words = rouge.tokens(text)
    return rouge.ngrams(words, 1), rouge.ngrams(words, 2)
