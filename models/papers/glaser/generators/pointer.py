"""The pointer-generator with coverage (See, Liu and Manning 2017), at its published sizes."""

from collections.abc import Sequence
from itertools import chain, islice

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from models.papers.glaser.blocks import masked_softmax
from models.papers.glaser.documents import Document
from models.papers.glaser.generators.writer import Writer, shifted
from models.papers.glaser.words import END, PAD, UNKNOWN, Vocabulary, padded
from models.training.beam import Tensors
from models.training.device import device_of

EMBEDDING, HIDDEN = 128, 256
SOURCE_WORDS = 400
COVERAGE_WEIGHT = 1.0
SMALLEST_PROBABILITY = 1e-12


class PointerGenerator(Writer):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.embedding = nn.Embedding(len(vocabulary), EMBEDDING)
        self.encoder = nn.LSTM(EMBEDDING, HIDDEN, batch_first=True, bidirectional=True)
        self.bridge = nn.Linear(4 * HIDDEN, 2 * HIDDEN)
        self.decoder = nn.LSTM(EMBEDDING, HIDDEN, batch_first=True)
        self.keys = nn.Linear(2 * HIDDEN, HIDDEN, bias=False)
        self.query = nn.Linear(HIDDEN, HIDDEN)
        self.covered = nn.Parameter(torch.zeros(HIDDEN))
        self.energy = nn.Linear(HIDDEN, 1, bias=False)
        self.switch = nn.Linear(3 * HIDDEN + EMBEDDING, 1)
        self.generator = nn.Sequential(
            nn.Linear(3 * HIDDEN, HIDDEN), nn.Linear(HIDDEN, len(vocabulary))
        )

    def words_for(self, document: Document) -> Vocabulary:
        return self.vocabulary.extended(_source(document))

    def loss(self, documents: Sequence[Document]) -> Tensor:
        wanted = padded([self.wanted(document) for document in documents], device_of(self))
        chances, repeated, _ = self._advance(shifted(wanted), *self.begin(documents))
        surprise = (
            -chances.take_along_dim(wanted[..., None], dim=-1).add(SMALLEST_PROBABILITY).log()
        )
        return (surprise[..., 0] + COVERAGE_WEIGHT * repeated)[wanted != PAD].mean()

    def begin(self, documents: Sequence[Document]) -> tuple[Tensors, Tensors]:
        rows = [self.words_for(document).ids(_source(document)) or [END] for document in documents]
        source = padded(rows, device_of(self))
        lengths = torch.tensor([len(row) for row in rows], device="cpu")
        packed = pack_padded_sequence(self._embed(source), lengths, True, enforce_sorted=False)
        encoded, final = self.encoder(packed)
        memory, _ = pad_packed_sequence(encoded, batch_first=True)
        hidden, cell = self.bridge(torch.cat(final).transpose(0, 1).flatten(1)).relu().chunk(2, 1)
        coverage = memory.new_zeros(source.shape)
        return (hidden, cell, coverage), (source, memory, self.keys(memory))

    def step(self, last: Tensor, state: Tensors, context: Tensors) -> tuple[Tensor, Tensors]:
        chances, _, state = self._advance(last[:, None], state, context)
        return chances[:, 0].log(), state

    def _advance(
        self, ids: Tensor, state: Tensors, context: Tensors
    ) -> tuple[Tensor, Tensor, Tensors]:
        """After each of `ids`: each next word's probability, and the attention spent twice."""
        hidden, cell, coverage = state
        source, memory, keys = context
        embedded = self._embed(ids)
        steps, final = self.decoder(embedded, (hidden[None].contiguous(), cell[None].contiguous()))
        attentions, repeated, mask = [], [], source != PAD
        for query in self.query(steps).unbind(dim=1):
            features = torch.addcmul(keys + query[:, None], coverage[..., None], self.covered)
            attention = masked_softmax(self.energy(features.tanh())[..., 0], mask)
            attentions.append(attention)
            repeated.append(torch.minimum(attention, coverage).sum(dim=1))
            coverage = coverage + attention
        attended = torch.stack(attentions, dim=1)
        seen = torch.cat([steps, attended @ memory], dim=-1)
        generating = self.switch(torch.cat([seen, embedded], dim=-1)).sigmoid()
        generated = generating * self.generator(seen).softmax(dim=-1)
        chances = nn.functional.pad(generated, (0, SOURCE_WORDS)).scatter_add(
            2, source[:, None].expand_as(attended), (1 - generating) * attended
        )
        return chances, torch.stack(repeated, dim=1), (final[0][0], final[1][0], coverage)

    def _embed(self, ids: Tensor) -> Tensor:
        embedded: Tensor = self.embedding(ids.masked_fill(ids >= len(self.vocabulary), UNKNOWN))
        return embedded


def _source(document: Document) -> list[str]:
    sentences = zip(document.sentences, document.in_facts, strict=True)
    reasons = (sentence for sentence, in_facts in sentences if not in_facts)
    return list(islice(chain.from_iterable(reasons), SOURCE_WORDS))
