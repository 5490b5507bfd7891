"""lead-f-r: the first f sentences of the facts and the first r of the reasons."""

from dataclasses import dataclass

from models.extraction import TOP_SENTENCES, Extractor, body, reasons
from rulings.ruling import Ruling, Sentence


@dataclass(frozen=True)
class Lead(Extractor):
    facts: int = 0
    reasons: int = TOP_SENTENCES

    def select(self, ruling: Ruling) -> list[Sentence]:
        chosen = reasons(ruling)[: self.reasons]
        chosen += ruling.sentences_in("facts")[: self.facts]
        # A Beschluss has no facts of their own: it tells them at the start of its reasons.
        return chosen or body(ruling)[: self.facts]


def create(method: str) -> Lead:
    return Lead(*(int(count) for count in method.split("-")[1:]))
