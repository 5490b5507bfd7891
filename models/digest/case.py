"""A ruling as the digest's parts read it: its running text, word by word, and its terms."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from models.digest.terms import Term, terms_of
from models.digest.verdicts import verdict_kind
from rulings.ruling import Ruling, Sentence

LONGEST_SENTENCE = 2500  # characters: a longer one is a table, or text that was not split
_SENTENCE_ENDS = (".", ":", ";", ",", "?", "“", '"', ")")
_HEAD = 40  # sentences, among which a list of keywords may stand


@dataclass(frozen=True, slots=True)
class Case:
    ruling: Ruling
    sentences: list[Sentence]  # the facts and the reasons
    words: list[list[str]]  # of each of these, without what stands in parentheses
    counts: Counter[str]  # of those words
    terms: list[Term]  # what the ruling is about, weightiest first
    weights: dict[str, float]  # by each form of a term
    own: list[int]  # the places of the court's own reasons
    verdicts: dict[int, str]  # their kinds, by place

    @classmethod
    def of(cls, ruling: Ruling) -> "Case":
        sentences = _running_text(ruling)
        used = [ruling.words[sentence.index] for sentence in sentences]
        in_order = list(chain.from_iterable(used))
        counts = Counter(in_order)
        terms = terms_of(in_order, counts)
        weights = {form: term.weight for term in terms for form in term.forms}
        own = [
            place
            for place, s in enumerate(sentences)
            if s.voice == "court" and ruling.paragraphs[s.paragraph].section == "reasons"
        ]
        kinds = ((place, verdict_kind(sentences[place].text, used[place])) for place in own)
        verdicts = {place: kind for place, kind in kinds if kind}
        return cls(ruling, sentences, used, counts, terms, weights, own, verdicts)

    @property
    def first_verdict(self) -> int:
        return next(iter(self.verdicts), len(self.sentences))

    def weight_at(self, place: int) -> float:
        """How much of what the ruling is about this sentence names."""
        return sum(filter(None, map(self.weights.get, dict.fromkeys(self.words[place]))))


def _running_text(ruling: Ruling) -> list[Sentence]:
    """Without a title or keywords that the parser has taken for text."""
    sentences = [
        sentence
        for paragraph in ruling.paragraphs
        if paragraph.section != "tenor" and not (paragraph.in_dissent or paragraph.in_appendix)
        for sentence in paragraph.sentences
        if len(sentence.text) <= LONGEST_SENTENCE
    ]
    head = [
        s for s in sentences[:_HEAD] if not (("-" in s.text or "–" in s.text) and _is_list(s.text))
    ]
    start = next((n for n, s in enumerate(head) if s.text.endswith(_SENTENCE_ENDS)), 0)
    return head[start:] + sentences[_HEAD:]


def _is_list(text: str) -> bool:
    if (dashes := text.count(" – ") + text.count(" - ")) <= 2:
        return False
    is_dense = dashes * 9 > text.count(" ") and not text.endswith(".")
    return is_dense or (dashes > 4 and dashes * 15 > text.count(" ") and 0 < text.find(" - ") < 40)
