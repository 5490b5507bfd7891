"""Serves the three best sentences of the court's own reasons."""

from pathlib import Path

from models.device import choose_device
from models.extraction import TOP_SENTENCES, body, own_reasons, ranked
from models.extractors.network import SentenceScorer
from models.extractors.summarizer import NeuralExtractor
from models.lifted.marks import marked
from models.manifest import read_details
from models.neural import words
from models.neural.documents import Document
from models.neural.storage import read_vocabulary, read_weights
from rulings.ruling import Ruling, Sentence

FEATURES = f"{words.FEATURES} marks-1"


class LiftedExtractor(NeuralExtractor):
    def read(self, ruling: Ruling) -> Document:
        return marked(ruling)

    def choose(self, ruling: Ruling, scores: list[float]) -> list[Sentence]:
        score_at = {s.index: score for s, score in zip(body(ruling), scores, strict=True)}
        own = own_reasons(ruling)
        return ranked(own, (score_at[sentence.index] for sentence in own))[:TOP_SENTENCES]


def load(method: str, folder: Path, device: str) -> LiftedExtractor:
    read_details(folder, method, FEATURES)
    network = SentenceScorer(method, read_vocabulary(folder))
    read_weights(folder, network)
    return LiftedExtractor(network.to(choose_device(device)))
