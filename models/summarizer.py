"""The one interface behind which every method stands."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal

from rulings.checks import require_reasons
from rulings.ruling import Notice, Ruling, Sentence

Flag = Literal["obiter", "tentative", "departs_from_precedent"]


@dataclass(frozen=True, slots=True)
class Principle:
    text: str
    sources: tuple[Sentence, ...]
    confidence: float | None = None
    flags: tuple[Flag, ...] = ()
    citations: tuple[str, ...] = ()

    @classmethod
    def verbatim(cls, sentence: Sentence) -> "Principle":
        return cls(sentence.text, (sentence,))


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    sources: tuple[Sentence, ...]


@dataclass(frozen=True, slots=True)
class Digest:
    """The case in brief. What is not known is None or empty."""

    title: str | None
    field: str | None
    subject: Passage | None
    result: Passage | None
    reasons: tuple[Passage, ...]
    keywords: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Summary:
    principles: list[Principle]  # in the ruling's order
    warnings: list[Notice] = field(default_factory=list)
    alternatives: list[Principle] = field(default_factory=list)  # best first
    digest: Digest | None = None  # only from a method that writes its own
    stand_in: str | None = None  # the method that answered, where the one asked for could not

    @property
    def text(self) -> str:
        return "\n".join(principle.text for principle in self.principles)


def how_many_fit(lengths: Sequence[int], limit: int | None) -> int:
    """Of principles with so many sentences each, best first. The best is never cut."""
    fitting = sum(not limit or total <= limit for total in accumulate(lengths))
    return max(fitting, min(1, len(lengths)))


class Summarizer(ABC):
    def summarize(self, ruling: Ruling, limit: int | None = None) -> Summary:
        """Summarize in at most `limit` sentences, though the best principle is never cut."""
        require_reasons(ruling)
        return self._summarize(ruling, limit)

    @abstractmethod
    def _summarize(self, ruling: Ruling, limit: int | None) -> Summary: ...
