"""Finds the sentences of a ruling that a text rests on."""

import heapq
import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from models.checking.statement import Statement, keys_of, statement
from rulings.law.norms import Provision, provisions_in
from rulings.ruling import Ruling, Sentence

_SHORTLIST = 6
_MOST_SOURCES = 5
_NEAR = 8  # sentences
_LONGEST = 3000  # characters of a sentence that are compared
_SHORTEST_PART = 5  # letters of a term that may be part of a compound


class Index:
    def __init__(self, ruling: Ruling, barred: Collection[int] = ()) -> None:
        self.ruling = ruling
        self.sentences = [s for s in ruling.sentences if s.index not in barred]
        self._statements: dict[int, Statement] = {}

    def statement(self, sentence: Sentence) -> Statement:
        if sentence.index not in self._statements:
            self._statements[sentence.index] = statement(sentence.text[:_LONGEST])
        return self._statements[sentence.index]

    @cached_property
    def _holders(self) -> dict[str, list[int]]:
        holders: dict[str, list[int]] = {}
        for sentence in self.sentences:
            for key in keys_of(sentence.text):
                holders.setdefault(key, []).append(sentence.index)
        return holders

    @cached_property
    def _all_keys(self) -> str:
        return " ".join(self._holders)

    @cached_property
    def _norms(self) -> dict[str, list[tuple[Sentence, Provision]]]:
        by_section: dict[str, list[tuple[Sentence, Provision]]] = {}
        for sentence in self.sentences:
            if "§" in sentence.text or "Art" in sentence.text:
                for cited in provisions_in(sentence.text):
                    by_section.setdefault(cited.section, []).append((sentence, cited))
        return by_section

    def citing(self, norm: Provision) -> list[tuple[Sentence, Provision]]:
        """Each citation of a section with this number, of whatever statute."""
        return self._norms.get(norm.section, [])

    def knows(self, key: str) -> bool:
        """Whether the ruling has the term anywhere, be it as part of a compound."""
        return key in self._holders or (len(key) >= _SHORTEST_PART and key in self._all_keys)

    def knows_a_part(self, key: str) -> bool:
        """As "Berufung" is of "Berufungsrücknahme"."""
        cuts = range(_SHORTEST_PART, len(key) - 2)
        parts = (part for cut in cuts for part in (key[:cut], key[-cut:]))
        return self.knows(key) or (key.isalpha() and any(part in self._holders for part in parts))

    def closest(self, claim: Statement, *, court: bool) -> list[Sentence]:
        """The likest sentences, in the court's voice or else in another's. The best first."""
        shared: Counter[int] = Counter()
        for key in claim.keys:
            holders = self._holders.get(key, ())
            weight = round(100 * math.log(1 + len(self.sentences) / (1 + len(holders))))
            for index in holders:
                shared[index] += weight
        sentences = self.ruling.sentences
        fitting = sorted(i for i in shared if (sentences[i].voice == "court") == court)
        best = heapq.nlargest(_SHORTLIST, fitting, key=shared.__getitem__)
        return self.by_likeness(claim, [sentences[index] for index in best])

    def by_likeness(self, claim: Statement, sentences: Iterable[Sentence]) -> list[Sentence]:
        return sorted(sentences, key=lambda sentence: -self.likeness(claim, sentence))

    def likeness(self, claim: Statement, sentence: Sentence) -> float:
        """Mostly how much of the claim the sentence holds, and a little the other way round."""
        keys = self.statement(sentence).keys
        return len(claim.keys & keys) / (0.8 * len(claim.keys) + 0.2 * len(keys) or 1)

    def missing(self, claim: Statement, sources: Iterable[Sentence]) -> frozenset[str]:
        shown = frozenset().union(*(self.statement(source).keys for source in sources))
        compounds = " ".join(key for key in shown if not key.startswith("un"))
        return frozenset(
            key for key in claim.keys - shown if len(key) < _SHORTEST_PART or key not in compounds
        )

    def completed(self, claim: Statement, sources: Sequence[Sentence]) -> list[Sentence]:
        """With the court's sentences that add most of what is missing, near ones first."""
        found, missing = list(sources), set(self.missing(claim, sources))
        while missing and len(found) < _MOST_SOURCES:
            gains = Counter(i for key in missing for i in self._holders.get(key, ()))
            anchor, sentences = found[0].index, self.ruling.sentences
            worth = [
                (gain + 1.5 * (abs(index - anchor) <= _NEAR), -abs(index - anchor), index)
                for index, gain in gains.items()
                if sentences[index].voice == "court" and sentences[index] not in found
            ]
            if not worth or max(worth)[0] < 2.5:
                break
            found.append(sentences[max(worth)[2]])
            missing -= keys_of(found[-1].text)
        return found
