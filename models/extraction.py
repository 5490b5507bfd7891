"""What the methods share that quote whole sentences: choosing them, and saying whose they are."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from models.summarizer import Principle, Summarizer, Summary
from rulings.ruling import Notice, Ruling, Sentence

TOP_SENTENCES = 3  # Glaser, Moser and Matthes
SHARE_OF_RULING = 0.0247  # Steffes and Rataj

_SPEAKERS = {
    "lower_court": "the view of a lower court",
    "party": "the view of a party",
    "dissent": "a dissenting opinion",
    "other": "someone else's view",
}


class Extractor(Summarizer):
    @abstractmethod
    def select(self, ruling: Ruling) -> list[Sentence]:
        """The sentences to quote, best first."""

    def _summarize(self, ruling: Ruling, limit: int | None) -> Summary:
        return quote(ruling, self.select(ruling)[:limit])


def body(ruling: Ruling) -> list[Sentence]:
    """The sentences that a summary may draw on."""
    return _outside_appendix(ruling, ruling.sentences_in("facts", "reasons"))


def reasons(ruling: Ruling) -> list[Sentence]:
    return _outside_appendix(ruling, ruling.sentences_in("reasons"))


def own_reasons(ruling: Ruling) -> list[Sentence]:
    """The reasons in the court's own voice, or all the reasons if they only report others."""
    sentences = reasons(ruling)
    return [sentence for sentence in sentences if sentence.voice == "court"] or sentences


def ranked(sentences: Sequence[Sentence], scores: Iterable[float]) -> list[Sentence]:
    """Best first. Of equals the earlier wins, and a repeated sentence counts once."""
    best: dict[str, Sentence] = {}
    for sentence, _ in sorted(zip(sentences, scores, strict=True), key=lambda pair: -pair[1]):
        best.setdefault(sentence.text, sentence)
    return list(best.values())


def length_budget(ruling: Ruling) -> float:
    return SHARE_OF_RULING * sum(len(sentence.text) for sentence in ruling.sentences)


def within_budget(best_first: Iterable[Sentence], budget: float) -> list[Sentence]:
    """The best sentence, and the next ones while they bring the length closer to the budget."""
    chosen: list[Sentence] = []
    for sentence in best_first:
        if chosen and len(sentence.text) / 2 > budget:
            break
        chosen.append(sentence)
        budget -= len(sentence.text)
    return chosen


def quote(ruling: Ruling, sentences: Iterable[Sentence]) -> Summary:
    """The sentences as they stand, with a warning for each that is not the court's own view."""
    in_order = sorted(sentences, key=lambda sentence: sentence.index)
    warnings = [
        Notice("not_the_courts_view", f"Principle {number} {origin}, not the court's holding.")
        for number, sentence in enumerate(in_order, 1)
        if (origin := _foreign_origin(ruling, sentence))
    ]
    return Summary([Principle.verbatim(sentence) for sentence in in_order], warnings)


def _outside_appendix(ruling: Ruling, sentences: list[Sentence]) -> list[Sentence]:
    return [s for s in sentences if not ruling.paragraphs[s.paragraph].in_appendix] or sentences


def _foreign_origin(ruling: Ruling, sentence: Sentence) -> str | None:
    if sentence.voice != "court":
        return f"reports {_SPEAKERS[sentence.voice]}"
    if ruling.paragraphs[sentence.paragraph].section == "facts":
        return "is part of the facts of the case"
    return None
