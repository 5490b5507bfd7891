"""Trains the network on a belief: for each of the court's own sentences, its share of the Leitsatz.

On an unlabelled ruling the belief is `holding`'s. On a labelled one half of it follows each
sentence's overlap with the Leitsatz, which says more than the paper's label of yes or no.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor

from models.evaluation.rouge import f1, ngrams, tokens
from models.extraction import body, own_reasons
from models.holding import summarizer as holding
from models.methods import METHODS
from models.papers.glaser.att_rnn.marks import MARKS, fingerprint, marked
from models.papers.glaser.att_rnn.summarizer import AttRnn, read_network
from models.papers.glaser.blocks import WIDTH
from models.papers.glaser.documents import Document, Spool
from models.papers.glaser.extractors.network import SentenceScorer, targets
from models.papers.glaser.extractors.training import BATCH, untrained
from models.papers.glaser.material import Material, read_material
from models.papers.glaser.storage import write_vocabulary, write_weights
from models.training.device import choose_device
from models.training.loop import Stage, train_stage
from models.training.manifest import read_details, write_manifest
from models.training.run import Example, Training

MOST_WORDS = 20_000  # keeps the weights under 5 MB
OVERLAP_TEMPERATURE, TEACHER_TEMPERATURE = 0.15, 1.5


class Schedule(NamedTuple):
    name: str
    epochs: int
    rate: float  # at the start, from which it falls to zero


PRETRAINING = Schedule("training on holding", 5, 2e-3)
TRAINING = Schedule("training on Leitsätze", 5, 1e-3)
CORRECTION = Schedule("correcting", 3, 3e-4)


def train(training: Training) -> None:
    network, examples = (
        _correct(training, training.base) if training.base else _train_anew(training)
    )
    write_vocabulary(training.out, network.vocabulary)
    write_weights(training.out, network)
    write_manifest(training.out, training.method, fingerprint(), examples=examples)


def _train_anew(training: Training) -> tuple[SentenceScorer, int]:
    teacher = holding.load("holding", METHODS["holding"].shipped_folder, "cpu")

    def read(example: Example) -> Document:
        shares = teacher.sentence_scores(example.ruling)[[s.index for s in body(example.ruling)]]
        taught = np.log(shares + 1e-9) / TEACHER_TEMPERATURE
        if not example.leitsatz:
            return _believing(example, taught)
        return _blended(by_overlap(example), taught, trust=0.5)

    material = read_material(training, read)
    vocabulary = material.vocabulary(MOST_WORDS).extended(MARKS)
    vectors = material.word_vectors(training, vocabulary)
    # Marks all have the same neighbours, so GloVe would hardly tell them apart.
    dice = torch.Generator().manual_seed(training.seed)
    vectors[vocabulary.ids(MARKS)] = torch.randn(len(MARKS), WIDTH, generator=dice)
    network = untrained(training, vocabulary, vectors)
    if material.unlabelled:
        train_network(network, PRETRAINING, material.unlabelled, material, training)
    train_network(network, TRAINING, material.labelled, material, training)
    return network, len(material.labelled)


def _correct(training: Training, base: Path) -> tuple[SentenceScorer, int]:
    """Learn a blend of the base's belief and the examples', each weighed by its examples."""
    known = read_details(base, training.method)["examples"]
    network = read_network(training.method, base).to(choose_device(training.device))
    material = read_material(replace(training, unlabelled=(), leitsaetze=()), by_overlap)
    # A few examples cannot judge a correction, so all of them teach and the blend is the guard.
    for document, _ in material.validation:
        material.labelled.append(document)
    trust = len(material.labelled) / (len(material.labelled) + known)
    blended = Spool()
    for document in material.labelled:
        blended.append(_blended(document, network.scores([document])[0], trust))
    train_network(network, CORRECTION, blended, replace(material, validation=[]), training)
    return network, known + len(blended)


def by_overlap(example: Example) -> Document:
    leitsatz = tokens("\n".join(example.leitsatz))
    wanted = {n: ngrams(leitsatz, n) for n in (1, 2)}
    sentences = [tokens(sentence.text) for sentence in body(example.ruling)]
    overlaps = [sum(f1(wanted[n], ngrams(words, n)) for n in wanted) for words in sentences]
    return _believing(example, np.divide(overlaps, OVERLAP_TEMPERATURE))


def _blended(document: Document, logits: ArrayLike, trust: float) -> Document:
    """Keep the share `trust` of the document's belief, and take the rest from `logits`."""
    pairs = zip(document.targets["belief"], _belief(logits, document.targets["own"]), strict=True)
    document.targets["belief"] = [trust * kept + (1 - trust) * taken for kept, taken in pairs]
    return document


def _believing(example: Example, logits: ArrayLike) -> Document:
    document = marked(example.ruling)
    indices = {sentence.index for sentence in own_reasons(example.ruling)}
    own = [float(sentence.index in indices) for sentence in body(example.ruling)]
    document.targets = {"own": own, "belief": _belief(logits, own)}
    return document


def _belief(logits: ArrayLike, own: list[float]) -> list[float]:
    return torch.from_numpy(np.where(own, logits, -np.inf)).softmax(dim=0).tolist()


def train_network(
    network: SentenceScorer,
    schedule: Schedule,
    rulings: Spool,
    material: Material,
    training: Training,
) -> None:
    def loss(documents: Sequence[Document]) -> Tensor:
        logits, _ = network(documents)
        own_logits = logits.masked_fill(targets(documents, "own", logits) == 0, -1e4)
        return torch.nn.functional.cross_entropy(own_logits, targets(documents, "belief", logits))

    held_out = material.validation
    steps = schedule.epochs * -(-len(rulings) // BATCH)
    stage = Stage(
        schedule.name,
        partial(rulings.batches, BATCH),
        loss,
        partial(AttRnn(network).rouge1, held_out) if held_out else None,
        schedule.epochs,
        schedule.rate,
        patience=4,
        rate_factor=lambda step: 1 - step / steps,
        data=material.digest,
    )
    train_stage(network, stage, training)
