"""Trains a writer on the true previous words, on the paper's schedule."""

from functools import partial
from statistics import fmean

import torch

from models.papers.glaser.generators.summarizer import GUIDES, build, read_writer
from models.papers.glaser.generators.writer import Writer
from models.papers.glaser.material import Material, read_material
from models.papers.glaser.storage import write_vocabulary, write_weights
from models.papers.glaser.words import fingerprint
from models.training.device import choose_device
from models.training.loop import Stage, train_stage
from models.training.manifest import write_manifest
from models.training.run import Training

BATCH = 10
RULINGS_PER_ROUND, RULINGS_PER_CHECK = 1000, 100
RATE, POINTER_RATE = 5e-3, 1e-3
DECAY, DECAY_FROM, DECAY_ROUNDS = 0.95, 80, 20
MOST_ROUNDS = 300
PATIENCE = 30  # the paper's, for a corpus that no round can cover
SMALL_CORPUS_PATIENCE = 3


def train(training: Training) -> None:
    material = read_material(training)
    if training.base:
        writer = read_writer(training.method, training.base, training.device)
    else:
        vocabulary = material.vocabulary()
        vectors = material.word_vectors(training, vocabulary) if training.method in GUIDES else None
        torch.manual_seed(training.seed)
        writer = build(training.method, vocabulary, vectors).to(choose_device(training.device))
    train_writer(writer, material, training, MOST_ROUNDS)


def train_writer(writer: Writer, material: Material, training: Training, rounds: int) -> None:
    checked = [document for document, _ in material.validation[:RULINGS_PER_CHECK]]
    checks = [checked[first : first + BATCH] for first in range(0, len(checked), BATCH)]
    rulings = min(len(material.labelled), RULINGS_PER_ROUND)
    steps = -(-rulings // BATCH)
    stage = Stage(
        "writing",
        partial(material.labelled.batches, BATCH, most=rulings),
        writer.loss,
        lambda: -fmean(writer.loss(batch).item() for batch in checks),
        rounds,
        RATE if training.method in GUIDES else POINTER_RATE,
        PATIENCE if rulings < len(material.labelled) else SMALL_CORPUS_PATIENCE,
        rate_factor=lambda step: DECAY ** min(max(step // steps - DECAY_FROM, 0), DECAY_ROUNDS),
        data=material.digest,
    )
    loss = -train_stage(writer, stage, training)
    write_vocabulary(training.out, writer.vocabulary)
    write_weights(training.out, writer)
    write_manifest(training.out, training.method, fingerprint(), validation_loss=loss)
