"""Rulings as the networks read them, and a spool that keeps them on disk between epochs."""

import os
import tempfile
import weakref
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

import msgspec

from models.evaluation.oracles import ORACLES, leitsatz_sentences, matches
from models.evaluation.rouge import tokens
from models.extraction import body
from models.papers.glaser.words import preprocess
from models.training.run import Example
from rulings.ruling import Ruling

BATCHES_PER_BUCKET = 16


@dataclass(slots=True)
class Document:
    sentences: list[list[str]]  # the facts and the reasons
    in_facts: list[bool]
    leitsatz: list[list[str]] = field(default_factory=list)
    template: list[int] = field(default_factory=list)  # a sentence for each of the Leitsatz's
    targets: dict[str, list[float]] = field(default_factory=dict)  # each has a value a sentence

    @classmethod
    def of(cls, ruling: Ruling) -> "Document":
        sentences = body(ruling)
        return cls(
            [preprocess(sentence.text) for sentence in sentences],
            [ruling.paragraphs[sentence.paragraph].section == "facts" for sentence in sentences],
        )

    @classmethod
    def labelled(cls, example: Example) -> "Document":
        """With the Leitsatz, if there is one, and each oracle's choice as a target."""
        document = cls.of(example.ruling)
        leitsatz = leitsatz_sentences(example.leitsatz)
        if not leitsatz:
            return document
        document.leitsatz = [preprocess(sentence) for sentence in leitsatz]
        wanted = [tokens(sentence) for sentence in leitsatz]
        offered = [tokens(sentence.text) for sentence in body(example.ruling)]
        document.template = [index or 0 for index in matches(offered, wanted)]
        for name, oracle in ORACLES.items():
            chosen = set(oracle(offered, wanted))
            document.targets[name] = [float(index in chosen) for index in range(len(offered))]
        return document


class Spool:
    """Documents in a nameless temporary file: a corpus is parsed once, and need not fit memory."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._offsets = [0]
        self._sentences: list[int] = []

    def append(self, document: Document) -> None:
        self._offsets.append(self._offsets[-1] + self._file.write(msgspec.json.encode(document)))
        self._sentences.append(len(document.sentences))

    def __len__(self) -> int:
        return len(self._sentences)

    def __iter__(self) -> Iterator[Document]:
        return map(self._read, range(len(self)))

    def batches(self, size: int, dice: Random, most: int | None = None) -> Iterator[list[Document]]:
        """Up to `most` documents, shuffled. A batch's are alike in length, to spare padding."""
        order = dice.sample(range(len(self)), min(most or len(self), len(self)))
        batches = []
        for first in range(0, len(order), size * BATCHES_PER_BUCKET):
            bucket = order[first : first + size * BATCHES_PER_BUCKET]
            bucket.sort(key=self._sentences.__getitem__)
            batches += [bucket[start : start + size] for start in range(0, len(bucket), size)]
        dice.shuffle(batches)
        return ([self._read(index) for index in batch] for batch in batches)

    def _read(self, index: int) -> Document:
        start, end = self._offsets[index : index + 2]
        return msgspec.json.decode(os.pread(self._file.fileno(), end - start, start), type=Document)
