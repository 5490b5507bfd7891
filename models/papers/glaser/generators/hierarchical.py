"""The Baseline, Guided and Template models. They differ only in what directs their attention."""

from collections.abc import Sequence
from typing import Literal

import torch
from torch import Tensor, nn

from models.papers.glaser.blocks import (
    WIDTH,
    AttentionEncoder,
    Recurrence,
    WordStates,
    last_step,
    masked_softmax,
    perceptron,
)
from models.papers.glaser.documents import Document
from models.papers.glaser.generators.writer import SEARCH, Writer, shifted
from models.papers.glaser.words import END, PAD, Vocabulary, padded
from models.training.beam import Tensors
from models.training.device import device_of

Guide = Literal["baseline", "guided", "template"]

MOST_SENTENCES = 150  # read of a section
LONGEST_SENTENCE = 60


class SectionEncoder(nn.Module):
    """Attention over each sentence's words, then a GRU over the sentences."""

    def __init__(self) -> None:
        super().__init__()
        self.query = nn.Linear(WIDTH, WIDTH)
        self.recurrence = Recurrence()

    def forward(self, words: Tensor, mask: Tensor, guides: Tensor) -> Tensor:
        """A vector for each [document, guide], from words as [document, sentence, word, width]."""
        scores = torch.einsum("dswe,dge->dgsw", words, self.query(guides))
        sentences = torch.einsum("dgsw,dswe->dgse", masked_softmax(scores, mask[:, None]), words)
        present = mask[:, :, 0].repeat_interleave(guides.shape[1], dim=0)
        return last_step(self.recurrence(sentences.flatten(0, 1)), present).view_as(guides)


class HierarchicalWriter(Writer):
    """Predicts each word from the words before it, the facts and the reasons."""

    def __init__(self, guide: Guide, vocabulary: Vocabulary, vectors: Tensor) -> None:
        super().__init__(vocabulary)
        self.guide = guide
        self.words = WordStates(vectors)
        self.sections = nn.ModuleList(SectionEncoder() for _ in ("facts", "reasons"))
        self.template = AttentionEncoder() if guide == "template" else None
        self.history = nn.GRU(WIDTH, WIDTH, batch_first=True)
        self.history_layers = nn.Sequential(perceptron(WIDTH, WIDTH, WIDTH), nn.ReLU())
        self.decoder = perceptron(3 * WIDTH, WIDTH, WIDTH, len(vocabulary))

    def loss(self, documents: Sequence[Document]) -> Tensor:
        wanted = padded([self.wanted(document) for document in documents], device_of(self))
        logits, _ = self._advance(shifted(wanted), *self.begin(documents))
        return nn.functional.cross_entropy(logits.flatten(0, 1), wanted.flatten(), ignore_index=PAD)

    def begin(self, documents: Sequence[Document]) -> tuple[Tensors, Tensors]:
        history = torch.zeros(len(documents), WIDTH, device=device_of(self))
        state = (history, history.new_zeros(len(documents), dtype=torch.long))
        sections = (*self._section(documents, facts=True), *self._section(documents, facts=False))
        if self.guide == "guided":
            return state, sections
        # A guide of zeros leaves only the query's bias: the Baseline's one learnt query.
        guides = self._templates(documents) if self.guide == "template" else history[:, None]
        return state, (self._read(sections, guides),)

    def step(self, last: Tensor, state: Tensors, context: Tensors) -> tuple[Tensor, Tensors]:
        logits, state = self._advance(last[:, None], state, context)
        return logits[:, 0].log_softmax(dim=-1), state

    def _advance(self, ids: Tensor, state: Tensors, context: Tensors) -> tuple[Tensor, Tensors]:
        """Logits for the word after each of `ids`, from the sections or their fixed readings."""
        history, sentences_done = state
        steps, history = self.history(self.words(ids), history[None].contiguous())
        written = self.history_layers(steps)
        sentence = sentences_done[:, None] + (ids == END).cumsum(dim=1)
        if self.guide == "guided":
            ruling = self._read(context, written)
        else:
            (readings,) = context
            current = sentence.clamp(max=readings.shape[1] - 1)
            ruling = readings.take_along_dim(current[..., None], dim=1)
        return self.decoder(torch.cat([written, ruling], dim=-1)), (history[0], sentence[:, -1])

    def _read(self, sections: Tensors, guides: Tensor) -> Tensor:
        parts = zip(self.sections, sections[::2], sections[1::2], strict=True)
        return torch.cat([encoder(words, mask, guides) for encoder, words, mask in parts], dim=-1)

    def _section(self, documents: Sequence[Document], facts: bool) -> tuple[Tensor, Tensor]:
        sections = [
            [
                s
                for s, in_facts in zip(d.sentences, d.in_facts, strict=True)
                if s and in_facts == facts
            ]
            for d in documents
        ]
        ids = self._ids(sections, min(max(1, *map(len, sections)), MOST_SENTENCES))
        return self.words(ids), ids != PAD

    def _templates(self, documents: Sequence[Document]) -> Tensor:
        """A vector for the extracted sentence that each sentence of the summary follows."""
        assert self.template is not None
        templates = [[d.sentences[index] for index in d.template] for d in documents]
        ids = self._ids(templates, SEARCH.max_sentences)
        vectors: Tensor = self.template(self.words, ids.flatten(0, 1))
        return vectors.view(len(documents), -1, WIDTH)

    def _ids(self, texts: list[list[list[str]]], sentences: int) -> Tensor:
        """[text, sentence, word], with each text cut or padded to this many sentences."""
        rows = [
            self.vocabulary.ids(sentence[:LONGEST_SENTENCE])
            for text in texts
            for sentence in [*text, *[[]] * sentences][:sentences]
        ]
        return padded(rows, device_of(self)).view(len(texts), sentences, -1)
