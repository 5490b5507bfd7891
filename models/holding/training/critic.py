"""Trains the `Critic` on the labelled drafts."""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

import torch
from torch.nn import functional

from models.holding.choosing.critic import ALONE, FAULTS_ARE_RARE, FIRST_ROLE, OUTPUTS, Critic
from models.holding.drafting.edits.word_order import WordOrder
from models.holding.networks.word_vectors import Text, Vocabulary, tokens
from models.holding.training.convolution import (
    Course,
    Lesson,
    fit_reader,
    lessons,
    named_tokens,
    untrained,
)
from models.holding.training.labels import Label, count_letters
from models.holding.training.teacher import labelled_drafts, labelled_leitsaetze
from models.training.run import Training

WIDTH = 112
REHEARSED = 0.3  # of the general lessons, beside the examples' own
MOST_FAULTS = 3
NO_FAULT = -1
_WEIGHTS = torch.tensor([1, 0.3, 0.5])  # of standing alone, being bound, stating a holding
_ROLE_WEIGHT, _FAULT_WEIGHT = 0.6, 0.25


def verdict_loss(scores: torch.Tensor, logits: torch.Tensor, answers: torch.Tensor) -> torch.Tensor:
    """An answer of NaN is unknown."""
    faults = scores + FAULTS_ARE_RARE
    chances, roles = answers[:, :FIRST_ROLE], answers[:, FIRST_ROLE:OUTPUTS]
    spoilt = faults.logsumexp(1, keepdim=True) * (torch.arange(FIRST_ROLE) == ALONE)
    of_chances = _entropy(logits[:, :FIRST_ROLE] - spoilt, chances.nan_to_num()) * ~chances.isnan()
    of_roles = -logits[:, FIRST_ROLE:].log_softmax(1) * roles.nan_to_num()
    marked = answers[:, OUTPUTS:]
    at_fault = named_tokens(marked, scores)
    of_faults = _entropy(faults, at_fault.float()) * ~marked[:, :1].isnan()
    total = (
        of_chances @ _WEIGHTS + _ROLE_WEIGHT * of_roles.sum(1) + _FAULT_WEIGHT * of_faults.sum(1)
    )
    return total.mean()


def _entropy(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    return functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")


GENERAL = Course(verdict_loss, epochs=10, batch=48, rate=4e-3, dropout=0.08)
OF_EXAMPLES = Course(verdict_loss, epochs=3, batch=48, rate=2.5e-3, dropout=0.1)


@dataclass(frozen=True)
class Pupil:
    """A critic that has learnt from the drafts of no example, and can go on to any."""

    critic: Critic
    rehearsed: list[Lesson]

    @classmethod
    def of(cls, training: Training, order: WordOrder) -> "Pupil":
        training.progress("Learning to read drafts", 0, 1)
        vocabulary, seed = order.vocabulary, training.seed
        drafts = chain.from_iterable(labelled_drafts(e, order) for e in training.unlabelled)
        taught = lessons_of(chain(drafts, labelled_leitsaetze(training, order)), vocabulary)
        start = untrained(vocabulary, WIDTH, OUTPUTS, seed)
        critic = Critic(fit_reader(start, vocabulary, taught, GENERAL, seed), vocabulary)
        return cls(critic, random.Random(seed).sample(taught, int(REHEARSED * len(taught))))

    def finished(self, by_example: Sequence[list[Lesson]], seed: int) -> Critic:
        reader, vocabulary = self.critic.reader, self.critic.vocabulary
        taught = [*self.rehearsed, *chain.from_iterable(by_example)]
        return Critic(fit_reader(reader, vocabulary, taught, OF_EXAMPLES, seed), vocabulary)


def lessons_of(labelled: Iterable[tuple[Text, Label]], vocabulary: Vocabulary) -> list[Lesson]:
    found = list(labelled)
    answers = [answers_of(label, _token_ends(text)) for text, label in found]
    return lessons([text for text, _ in found], answers, vocabulary)


def answers_of(label: Label, token_ends: list[int]) -> list[float]:
    """The columns of a verdict, and then the numbers of the tokens at fault."""
    places = [token_ends.index(end) for end in label.faults or () if end in token_ends]
    filling = [math.nan if label.faults is None else NO_FAULT] * MOST_FAULTS
    return [label.alone, label.bound, label.grade, *label.roles, *[*places, *filling][:MOST_FAULTS]]


def _token_ends(text: Text) -> list[int]:
    return list(accumulate(count_letters(token) for sentence in text for token in tokens(sentence)))
