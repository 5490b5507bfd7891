"""What training and the beam search need from a network that writes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from torch import Tensor, nn

from models.papers.glaser.documents import Document
from models.papers.glaser.words import END, PAD, SPECIALS, START, STOP, UNKNOWN, Vocabulary
from models.training.beam import BeamSearch, Tensors

SEARCH = BeamSearch(start=START, stop=STOP, sentence_end=END)


class Writer(nn.Module, ABC):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.vocabulary = vocabulary

    @abstractmethod
    def loss(self, documents: Sequence[Document]) -> Tensor:
        """The mean loss of a word of the Leitsatz, given the true words before it."""

    @abstractmethod
    def begin(self, documents: Sequence[Document]) -> tuple[Tensors, Tensors]:
        """The state and the context from which `step` starts."""

    @abstractmethod
    def step(self, last: Tensor, state: Tensors, context: Tensors) -> tuple[Tensor, Tensors]:
        """The log-probability of each next word, and the next state."""

    def words_for(self, document: Document) -> Vocabulary:
        """The words that can be written about this document."""
        return self.vocabulary

    def wanted(self, document: Document) -> list[int]:
        """The Leitsatz as the search would have to write it."""
        sentences = document.leitsatz[: SEARCH.max_sentences]
        words = [word for sentence in sentences for word in (*sentence, SPECIALS[END])]
        return [*self.words_for(document).ids(words), STOP][: SEARCH.max_tokens]

    def write(self, documents: Sequence[Document]) -> list[list[list[str]]]:
        """For each document, the words of each sentence of its summary."""
        written = []
        found = SEARCH.run(self._allowed_step, *self.begin(documents))
        for document, (best, *_) in zip(documents, found, strict=True):
            words = self.words_for(document).words
            text = " ".join(words[token] for token in best.tokens if token != STOP)
            written.append([part.split() for part in text.split(SPECIALS[END]) if part.strip()])
        return written

    def _allowed_step(
        self, last: Tensor, state: Tensors, context: Tensors
    ) -> tuple[Tensor, Tensors]:
        following, state = self.step(last, state, context)
        following[:, [PAD, UNKNOWN, START]] = -float("inf")
        # No sentence is empty, and a summary stops only after a sentence.
        following[:, END].masked_fill_((last == START) | (last == END), -float("inf"))
        following[:, STOP].masked_fill_(last != END, -float("inf"))
        return following, state


def shifted(wanted: Tensor) -> Tensor:
    """The word before each wanted one."""
    return nn.functional.pad(wanted[:, :-1], (1, 0), value=START)
