"""The paper's training: two kinds of label, two learning rates each, and the best on validation."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from models.evaluation.oracles import ORACLES
from models.papers.glaser.documents import Document
from models.papers.glaser.extractors.network import SentenceScorer, targets
from models.papers.glaser.extractors.summarizer import NeuralExtractor, load_variant
from models.papers.glaser.material import Material, read_material
from models.papers.glaser.storage import write_vocabulary, write_weights
from models.papers.glaser.words import Vocabulary, fingerprint
from models.training.device import choose_device
from models.training.loop import Stage, train_stage
from models.training.manifest import write_manifest
from models.training.run import Training

# Exponents of ten. One draw from each half of the paper's range spares a run two useless rates.
RATE_RANGES = ((-4.5, -3), (-6, -4.5))
BATCH = 8
PATIENCE = 4


Start = Callable[[str], SentenceScorer]  # the network to start from, for a kind of label


class Effort(NamedTuple):
    rates: int
    epochs: int


FULL = Effort(rates=len(RATE_RANGES), epochs=15)


def train(training: Training, effort: Effort = FULL) -> None:
    material = read_material(training)
    if base := training.base:
        known = partial(load_variant, training.method, base, training.device)
        search(training, material, lambda labels: known(labels).network, effort)
    else:
        vocabulary = material.vocabulary()
        vectors = material.word_vectors(training, vocabulary)
        search(training, material, lambda labels: untrained(training, vocabulary, vectors), effort)


def untrained(training: Training, vocabulary: Vocabulary, vectors: Tensor) -> SentenceScorer:
    torch.manual_seed(training.seed)
    return SentenceScorer(training.method, vocabulary, vectors).to(choose_device(training.device))


def search(training: Training, material: Material, start: Start, effort: Effort = FULL) -> None:
    """Keep the best network for each kind of label, and serve the better of the two."""
    dice = Random(training.seed)
    rates = [10 ** dice.uniform(*exponents) for exponents in RATE_RANGES[: effort.rates]]
    variants = {}
    for labels in ORACLES:
        runs = []
        for rate in rates:
            network = start(labels)
            stage = _stage(network, material, labels, rate, effort.epochs)
            runs.append((train_stage(network, stage, training), network))
        best = max(range(len(rates)), key=lambda run: runs[run][0])
        score, network = runs[best]
        variants[labels] = {"learning_rate": rates[best], "validation_rouge1": score}
        write_weights(training.out, network, labels)
    write_vocabulary(training.out, network.vocabulary)
    served = max(variants, key=lambda labels: variants[labels]["validation_rouge1"])
    write_manifest(training.out, training.method, fingerprint(), served=served, variants=variants)


def weighted_cross_entropy(logits: Tensor, labels: Tensor, mask: Tensor) -> Tensor:
    """In each ruling, the few chosen sentences weigh as much as all the others."""
    sentences, chosen = mask.sum(dim=1, keepdim=True), labels.sum(dim=1, keepdim=True)
    weight = ((sentences - chosen) / chosen.clamp(min=1)).clamp(min=1)
    losses = binary_cross_entropy_with_logits(logits, labels, pos_weight=weight, reduction="none")
    return (losses * mask / sentences).sum(dim=1).mean()


def _stage(
    network: SentenceScorer, material: Material, labels: str, rate: float, epochs: int
) -> Stage[list[Document]]:
    def loss(documents: Sequence[Document]) -> Tensor:
        logits, mask = network(documents)
        return weighted_cross_entropy(logits, targets(documents, labels, logits), mask)

    return Stage(
        f"{labels} labels at rate {rate:.1e}",
        partial(material.labelled.batches, BATCH),
        loss,
        partial(NeuralExtractor(network).rouge1, material.validation),
        epochs,
        rate,
        PATIENCE,
        data=material.digest,
    )
