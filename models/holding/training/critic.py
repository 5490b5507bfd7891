"""Trains the `Critic` on the labelled drafts."""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

import torch
from torch.nn import functional

from models.holding.choosing.critic import (
    ALONE,
    FAULTS_ARE_RARE,
    FIRST_ROLE,
    OUTPUTS,
    WELL_WORDED,
    Critic,
)
from models.holding.networks.word_vectors import Text, WordVectors, tokens
from models.holding.training.convolution import (
    LabelledText,
    TokenSchedule,
    labelled_texts,
    named_tokens,
    train_token_network,
    untrained,
)
from models.holding.training.labels import Label, count_letters
from models.holding.training.targets import LabelledDrafts
from models.training.run import Training

WIDTH = 72  # half as wide again is slower and no better
REHEARSED = 0.3  # of the general texts, beside the examples' own
MOST_FAULTS = 3
NO_FAULT = -1
_WEIGHTS = torch.tensor([1, 0.3, 0.5])  # of standing alone, being bound, stating a holding
_ROLE_WEIGHT, _FAULT_WEIGHT, _WORDING_WEIGHT = 0.6, 0.25, 1.5


def verdict_loss(scores: torch.Tensor, logits: torch.Tensor, answers: torch.Tensor) -> torch.Tensor:
    """An answer of NaN is unknown."""
    faults = scores + FAULTS_ARE_RARE
    chances, roles = answers[:, :FIRST_ROLE], answers[:, FIRST_ROLE:WELL_WORDED]
    spoilt = faults.logsumexp(1, keepdim=True) * (torch.arange(FIRST_ROLE) == ALONE)
    of_chances = _entropy(logits[:, :FIRST_ROLE] - spoilt, chances.nan_to_num()) * ~chances.isnan()
    of_roles = -logits[:, FIRST_ROLE:WELL_WORDED].log_softmax(1) * roles.nan_to_num()
    worded = answers[:, WELL_WORDED]
    of_wording = _entropy(logits[:, WELL_WORDED], worded.nan_to_num()) * ~worded.isnan()
    marked = answers[:, OUTPUTS:]
    at_fault = named_tokens(marked, scores)
    of_faults = _entropy(faults, at_fault.float()) * ~marked[:, :1].isnan()
    total = (
        of_chances @ _WEIGHTS + _ROLE_WEIGHT * of_roles.sum(1) + _FAULT_WEIGHT * of_faults.sum(1)
    )
    return (total + _WORDING_WEIGHT * of_wording).mean()


def _entropy(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    return functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")


GENERAL = TokenSchedule(verdict_loss, epochs=7, batch=48, rate=4e-3, dropout=0.08)
OF_EXAMPLES = TokenSchedule(verdict_loss, epochs=3, batch=48, rate=2.5e-3, dropout=0.1)


@dataclass(frozen=True)
class PretrainedCritic:
    """A critic that has learnt from the drafts of no example, and can go on to any."""

    critic: Critic
    rehearsed: list[LabelledText]
    drafts: LabelledDrafts

    @classmethod
    def train(cls, training: Training, drafts: LabelledDrafts) -> "PretrainedCritic":
        training.progress("Training the critic", 0, 1)
        vectors, seed = drafts.order.vocabulary, training.seed
        of_rulings = chain.from_iterable(map(drafts.of_ruling, training.unlabelled))
        of_leitsaetze = drafts.of_leitsaetze(training.leitsaetze) if training.leitsaetze else []
        texts = critic_texts(chain(of_rulings, of_leitsaetze), vectors)
        start = untrained(vectors, WIDTH, OUTPUTS, seed)
        critic = Critic(train_token_network(start, vectors, texts, GENERAL, seed), vectors)
        return cls(critic, random.Random(seed).sample(texts, int(REHEARSED * len(texts))), drafts)

    def finished(self, by_example: Sequence[list[LabelledText]], seed: int) -> Critic:
        network, vectors = self.critic.network, self.critic.vectors
        texts = [*self.rehearsed, *chain.from_iterable(by_example)]
        return Critic(train_token_network(network, vectors, texts, OF_EXAMPLES, seed), vectors)


def critic_texts(
    labelled: Iterable[tuple[Text, Label]], vectors: WordVectors
) -> list[LabelledText]:
    found = list(labelled)
    answers = [answers_of(label, _token_ends(text)) for text, label in found]
    return labelled_texts([text for text, _ in found], answers, vectors)


def answers_of(label: Label, token_ends: list[int]) -> list[float]:
    """The columns of a verdict, and then the numbers of the tokens at fault."""
    places = [token_ends.index(end) for end in label.faults or () if end in token_ends]
    filling = [math.nan if label.faults is None else NO_FAULT] * MOST_FAULTS
    verdict = (label.alone, label.bound, label.grade, *label.roles, label.well_worded)
    return [*verdict, *[*places, *filling][:MOST_FAULTS]]


def _token_ends(text: Text) -> list[int]:
    return list(accumulate(count_letters(token) for sentence in text for token in tokens(sentence)))
