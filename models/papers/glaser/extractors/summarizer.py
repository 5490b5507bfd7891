"""Serves a trained extractor: its three best sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from models.evaluation.rouge import f1, ngrams, tokens
from models.extraction import TOP_SENTENCES, Extractor, body, ranked
from models.papers.glaser.documents import Document
from models.papers.glaser.extractors.network import SentenceScorer
from models.papers.glaser.storage import read_vocabulary, read_weights
from models.training.device import choose_device
from models.training.manifest import ModelError, read_details
from models.training.run import Example
from rulings.ruling import Ruling, Sentence

RULINGS_AT_ONCE = 16


@dataclass(frozen=True)
class NeuralExtractor(Extractor):
    network: SentenceScorer

    def select(self, ruling: Ruling) -> list[Sentence]:
        return self.choose(ruling, self.network.scores([self.read(ruling)])[0])

    def read(self, ruling: Ruling) -> Document:
        return Document.of(ruling)

    def choose(self, ruling: Ruling, scores: list[float]) -> list[Sentence]:
        return ranked(body(ruling), scores)[:TOP_SENTENCES]

    def rouge1(self, validation: Sequence[tuple[Document, Example]]) -> float:
        total = 0.0
        by_length = sorted(validation, key=lambda pair: len(pair[0].sentences))
        for first in range(0, len(by_length), RULINGS_AT_ONCE):
            documents, examples = zip(*by_length[first : first + RULINGS_AT_ONCE], strict=True)
            for example, scores in zip(examples, self.network.scores(documents), strict=True):
                summary = [sentence.text for sentence in self.choose(example.ruling, scores)]
                total += f1(*(ngrams(tokens("\n".join(t)), 1) for t in (example.leitsatz, summary)))
        return 100 * total / len(validation)


def load(method: str, folder: Path, device: str) -> NeuralExtractor:
    return load_variant(method, folder, device, read_details(folder, method)["served"])


def load_variant(method: str, folder: Path, device: str, variant: str) -> NeuralExtractor:
    """The best network that was trained on the labels of the oracle `variant`."""
    variants = read_details(folder, method)["variants"]
    if variant not in variants:
        raise ModelError(f"{method} has no variant {variant!r}. Choose {' or '.join(variants)}.")
    network = SentenceScorer(method, read_vocabulary(folder))
    read_weights(folder, network, variant)
    return NeuralExtractor(network.to(choose_device(device)))
