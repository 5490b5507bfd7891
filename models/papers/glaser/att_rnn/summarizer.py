"""Serves the three best sentences of the court's own reasons."""

from pathlib import Path

from models.extraction import TOP_SENTENCES, body, own_reasons, ranked
from models.papers.glaser.att_rnn.marks import marked
from models.papers.glaser.documents import Document
from models.papers.glaser.extractors.network import SentenceScorer
from models.papers.glaser.extractors.summarizer import NeuralExtractor
from models.papers.glaser.storage import read_vocabulary, read_weights
from models.training.device import choose_device
from models.training.manifest import read_details
from rulings.ruling import Ruling, Sentence


class AttRnn(NeuralExtractor):
    def read(self, ruling: Ruling) -> Document:
        return marked(ruling)

    def choose(self, ruling: Ruling, scores: list[float]) -> list[Sentence]:
        score_at = {s.index: score for s, score in zip(body(ruling), scores, strict=True)}
        own = own_reasons(ruling)
        return ranked(own, (score_at[sentence.index] for sentence in own))[:TOP_SENTENCES]


def load(method: str, folder: Path, device: str) -> AttRnn:
    network = read_network(method, folder)
    network.settle()
    return AttRnn(network.to(choose_device(device)))


def read_network(method: str, folder: Path) -> SentenceScorer:
    read_details(folder, method)
    network = SentenceScorer(method, read_vocabulary(folder))
    read_weights(folder, network)
    return network
