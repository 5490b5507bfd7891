"""Serves a trained writer, with a warning: nothing checks what it writes."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from models.evaluation.oracles import matches
from models.extraction import body
from models.methods import METHODS
from models.papers.glaser.blocks import WIDTH
from models.papers.glaser.documents import Document
from models.papers.glaser.generators.hierarchical import Guide, HierarchicalWriter
from models.papers.glaser.generators.pointer import PointerGenerator
from models.papers.glaser.generators.writer import Writer
from models.papers.glaser.storage import read_vocabulary, read_weights
from models.papers.glaser.words import Vocabulary
from models.summarizer import Principle, Summarizer, Summary
from models.training.device import choose_device
from models.training.manifest import read_details
from rulings.ruling import Notice, Ruling

GUIDES: dict[str, Guide] = {
    "abs-baseline": "baseline",
    "abs-guided": "guided",
    "abs-template": "template",
}
TEMPLATE_METHOD = "att-rnn"  # the paper took the oracle's sentences, which serving cannot

UNCHECKED = Notice(
    "unchecked_generation",
    "A research model wrote this, and nothing checked it against the ruling: it is not the "
    "court's holding. Its sources are only the most similar sentences. Use `holding`.",
)


@dataclass(frozen=True)
class Generator(Summarizer):
    writer: Writer
    templates: Summarizer | None = None

    def _summarize(self, ruling: Ruling, limit: int | None) -> Summary:
        sentences, document = body(ruling), Document.of(ruling)
        if self.templates:
            extracted = self.templates.summarize(ruling).principles
            document.template = [sentences.index(principle.sources[0]) for principle in extracted]
        with torch.no_grad():
            written = self.writer.write([document])[0][:limit]
        principles = [
            Principle(" ".join(words), () if source is None else (sentences[source],))
            for words, source in zip(written, matches(document.sentences, written), strict=True)
        ]
        return Summary(principles, [UNCHECKED])


def build(method: str, vocabulary: Vocabulary, vectors: Tensor | None = None) -> Writer:
    if method not in GUIDES:
        return PointerGenerator(vocabulary)
    vectors = torch.zeros(len(vocabulary), WIDTH) if vectors is None else vectors
    return HierarchicalWriter(GUIDES[method], vocabulary, vectors)


def read_writer(method: str, folder: Path, device: str) -> Writer:
    read_details(folder, method)
    writer = build(method, read_vocabulary(folder))
    read_weights(folder, writer)
    return writer.to(choose_device(device))


def load(method: str, folder: Path, device: str) -> Generator:
    writer = read_writer(method, folder, device)
    if GUIDES.get(method) == "template":
        return Generator(writer, METHODS[TEMPLATE_METHOD].load(device=device))
    return Generator(writer)
