"""Trains the first paper's thirteen networks briefly, as two cores allow.

    python -m benchmarks.models.train_papers ../shared/corpus MODELS [METHOD...]

Unlike `leitsatz train`, it reads the corpus and learns the word vectors once for all, tries one
learning rate, and caps the epochs. A run that was cut off resumes from MODELS/checkpoints.
"""

import sys
from dataclasses import replace
from pathlib import Path

import torch

from models.methods import METHODS
from models.papers.glaser.extractors.training import Effort, search, untrained
from models.papers.glaser.generators.summarizer import build
from models.papers.glaser.generators.training import train_writer
from models.papers.glaser.material import read_material
from models.training.corpus import Corpus, Leitsaetze
from models.training.device import choose_device
from models.training.run import Training

EPOCHS = {  # fewer for the networks that cost more
    **dict.fromkeys(["att-x", "att-cnn", "att-rnn-plain"], 6),
    **dict.fromkeys(["cnn-x", "cnn-cnn", "cnn-rnn", "rnn-x"], 3),
    **dict.fromkeys(["rnn-cnn", "rnn-rnn"], 1),
}
WRITER_ROUNDS = 1


def show(stage: str, done: int, total: int) -> None:
    if total:
        print(f"  {stage}: {done}/{total}", flush=True)


def main(corpus: Path, models: Path, names: list[str]) -> None:
    shared = Training(
        "all",
        Corpus([corpus / "train.jsonl.gz", corpus / "train-flat.jsonl.gz"]),
        models,
        unlabelled=Corpus([corpus / "unlabelled.jsonl.gz"], labelled=False),
        leitsaetze=Leitsaetze([corpus / "leitsaetze.jsonl.gz"]),
        checkpoints=models / "checkpoints",
        progress=show,
    )
    material = read_material(shared)
    vocabulary = material.vocabulary()
    vectors = material.word_vectors(shared, vocabulary)
    for name in names or [name for name, method in METHODS.items() if not method.shipped]:
        print(name, flush=True)
        training = replace(shared, method=name, out=models / name)
        training.out.mkdir(exist_ok=True)
        if METHODS[name].module == "models.papers.glaser.extractors":
            search(
                training,
                material,
                lambda labels, training=training: untrained(training, vocabulary, vectors),
                Effort(rates=1, epochs=EPOCHS[name]),
            )
        else:
            torch.manual_seed(training.seed)
            writer = build(name, vocabulary, vectors).to(choose_device(training.device))
            train_writer(writer, material, training, WRITER_ROUNDS)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
