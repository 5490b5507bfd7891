"""Words to sentences, sentences to their neighbours, and a score for each."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from models.papers.glaser.blocks import (
    WIDTH,
    AttentionEncoder,
    BothWays,
    ConvolutionEncoder,
    Convolutions,
    RecurrentEncoder,
    WordStates,
    perceptron,
)
from models.papers.glaser.documents import Document
from models.papers.glaser.words import Vocabulary, padded
from models.training.device import device_of

ENCODERS = {"att": AttentionEncoder, "cnn": ConvolutionEncoder, "rnn": RecurrentEncoder}
CROSS_LAYERS = {"cnn": Convolutions, "rnn": BothWays}  # "x" is none

LONGEST_SENTENCE = 80  # words that are read
SENTENCES_AT_ONCE = 192


class SentenceScorer(nn.Module):
    def __init__(self, method: str, vocabulary: Vocabulary, vectors: Tensor | None = None) -> None:
        super().__init__()
        encoder, cross = method.split("-")[:2]
        self.vocabulary = vocabulary
        self.words = WordStates(torch.zeros(len(vocabulary), WIDTH) if vectors is None else vectors)
        self.encoder = ENCODERS[encoder]()
        self.cross = CROSS_LAYERS[cross]() if cross in CROSS_LAYERS else None
        self.head = perceptron(WIDTH, WIDTH, 1)

    def settle(self) -> None:
        """Work out once what only the weights decide. It cannot be trained or stored after."""
        self.words.settle()
        if isinstance(self.cross, BothWays):
            self.cross.settle()

    def forward(self, documents: Sequence[Document]) -> tuple[Tensor, Tensor]:
        """A logit for each [document, sentence], and a mask of those that are real."""
        device = device_of(self)
        rows = [
            self.vocabulary.ids(sentence[:LONGEST_SENTENCE])
            for document in documents
            for sentence in document.sentences
        ]
        sentences = self._encode(rows)
        mask = padded([[1] * len(document.sentences) for document in documents], device).bool()
        states = sentences.new_zeros(*mask.shape, WIDTH).masked_scatter(mask[..., None], sentences)
        if self.cross is not None:
            states = self.cross(states, mask)
        return self.head(states).squeeze(-1), mask

    def _encode(self, rows: list[list[int]]) -> Tensor:
        """Sentences of like length go together, which spares two thirds of the padding."""
        device = device_of(self)
        order = sorted(range(len(rows)), key=lambda index: len(rows[index]))
        chunks = (
            order[at : at + SENTENCES_AT_ONCE] for at in range(0, len(rows), SENTENCES_AT_ONCE)
        )
        encoded = [self.encoder(self.words, padded([rows[i] for i in c], device)) for c in chunks]
        return torch.cat(encoded)[torch.tensor(order, device=device).argsort()]

    @torch.inference_mode()
    def scores(self, documents: Sequence[Document]) -> list[list[float]]:
        logits, _ = self(documents)
        rows = zip(logits.tolist(), documents, strict=True)
        return [row[: len(document.sentences)] for row, document in rows]


def targets(documents: Sequence[Document], name: str, like: Tensor) -> Tensor:
    """A target of each document's, padded with zeros to the shape of the logits."""
    rows = [document.targets[name] for document in documents]
    return like.new_tensor([row + [0.0] * (like.shape[1] - len(row)) for row in rows])
