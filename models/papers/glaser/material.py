"""Reads a run's corpus once into all that a network learns from."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain, zip_longest

from torch import Tensor

from models.evaluation.oracles import leitsatz_sentences
from models.papers.glaser.documents import Document, Spool
from models.papers.glaser.glove import train_glove
from models.papers.glaser.words import Vocabulary, preprocess
from models.training.run import Example, Training, TrainingError

HOLD_OUT_EVERY = 7
MOST_HELD_OUT = 300
MOST_WORDS = 50_000

Reader = Callable[[Example], Document]


@dataclass
class Material:
    labelled: Spool = field(default_factory=Spool)
    validation: list[tuple[Document, Example]] = field(default_factory=list)
    unlabelled: Spool = field(default_factory=Spool)
    leitsaetze: Spool = field(default_factory=Spool)  # documents that have only a Leitsatz
    digest: str = ""  # tells this corpus from others

    def passages(self) -> Iterator[list[str]]:
        """Every sentence that may be learnt from, taking from the three parts in turn."""
        parts = zip_longest(self.labelled, self.unlabelled, self.leitsaetze)
        for document in filter(None, chain.from_iterable(parts)):
            yield from document.sentences
            yield from document.leitsatz

    def vocabulary(self, most: int = MOST_WORDS) -> Vocabulary:
        return Vocabulary.cut_from(Counter(chain.from_iterable(self.passages())), most)

    def word_vectors(self, training: Training, vocabulary: Vocabulary) -> Tensor:
        return train_glove(self.passages(), vocabulary, training, self.digest)


def read_material(training: Training, read: Reader = Document.labelled) -> Material:
    """`read` gives a ruling its targets, and is asked for unlabelled rulings too."""
    material, digest = Material(), hashlib.sha256()
    examples = (example for example in training.examples if leitsatz_sentences(example.leitsatz))
    for number, example in enumerate(examples):
        training.progress("reading", number + 1, 0)
        digest.update(repr((example.id, example.leitsatz)).encode())
        if number % HOLD_OUT_EVERY == 0 and len(material.validation) < MOST_HELD_OUT:
            material.validation.append((read(example), example))
        else:
            material.labelled.append(read(example))
    if not material.labelled:
        raise TrainingError(
            f"{training.method} needs at least two rulings with a Leitsatz: one to learn from and "
            "one to check against. Add more."
        )
    for number, example in enumerate(training.unlabelled):
        training.progress("reading unlabelled rulings", number + 1, 0)
        digest.update(repr(example.id).encode())
        material.unlabelled.append(read(Example(example.id, example.ruling, [])))
    for leitsatz in training.leitsaetze:
        digest.update(repr(leitsatz).encode())
        sentences = [preprocess(sentence) for sentence in leitsatz_sentences(leitsatz)]
        material.leitsaetze.append(Document([], [], sentences))
    material.digest = digest.hexdigest()
    return material
