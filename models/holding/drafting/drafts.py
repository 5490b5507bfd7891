"""From a chosen sentence to the text of a principle: edited, with what must go along."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from models.holding.drafting.edits import FOLLOWING_STEPS, OPENING_STEPS, edit
from models.holding.drafting.edits.citations import drop_citations
from models.holding.drafting.edits.norms import name_act, name_provision
from models.holding.drafting.edits.references import points_back
from models.holding.drafting.edits.word_order import WordOrder
from models.holding.drafting.limits import (
    adds_condition,
    extends_a_paragraph,
    inherits_limit,
    is_exception,
)
from rulings.ruling import Ruling, Sentence

LONGEST = 1200  # characters: no longer draft becomes a principle

_OPEN_END = re.compile(r"(?<!heißt es)(?<!gilt)(?<!olgendes)(?<!folgt)[:;]$")
_NORM_LOOKBACK = 3  # sentences


@dataclass(frozen=True, slots=True)
class Draft:
    anchor: Sentence  # the sentence that was chosen
    sentences: tuple[str, ...]
    sources: tuple[Sentence, ...]
    citations: tuple[str, ...]
    leans_back: bool  # it opens with the sentence before the anchor

    @property
    def stated(self) -> tuple[Sentence, ...]:
        """The sources of `sentences`. Any other source only names a norm."""
        return self.sources[-len(self.sentences) :]

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def draft(ruling: Ruling, anchor: Sentence, word_order: WordOrder) -> Draft:
    opening, citations, sources = _opening(ruling, anchor, word_order)
    following = []
    before = None if extends_a_paragraph(ruling, anchor) else _neighbour(ruling, anchor, -1)
    leans_back = before is not None and (
        points_back(opening) or is_exception(anchor.text) or inherits_limit(anchor, opening, before)
    )
    if before and leans_back:
        opening, citations, sources = _opening(ruling, before, word_order)
        following.append(anchor)
    following += _limits(ruling, anchor)
    texts = [opening]
    for sentence in following:
        text, cited = edit(sentence.text, FOLLOWING_STEPS, word_order)
        texts.append(text)
        citations += cited
    return Draft(
        anchor,
        tuple(_OPEN_END.sub(".", text) if text.endswith((":", ";")) else text for text in texts),
        (*sources, *following),
        tuple(dict.fromkeys(citations)),
        leans_back,
    )


def _opening(
    ruling: Ruling, sentence: Sentence, word_order: WordOrder
) -> tuple[str, list[str], list[Sentence]]:
    text, citations = edit(sentence.text, OPENING_STEPS, word_order)
    before = ruling.sentences[: sentence.index]
    near = [s for s in before[-_NORM_LOOKBACK:] if s.voice == "court"]
    if named := name_provision(text, sentence.paragraph, near) or name_act(text, before):
        return named[0], citations, [named[1], sentence]
    return text, citations, [sentence]


def _limits(ruling: Ruling, rule: Sentence) -> Iterator[Sentence]:
    """The exceptions and conditions that follow. In a new outline item, only plain exceptions."""
    outline, length = ruling.paragraphs[rule.paragraph].outline, 0
    while length <= LONGEST and (after := _neighbour(ruling, rule, 1)):
        in_same_item = ruling.paragraphs[after.paragraph].outline == outline
        if not (is_exception(after.text) or (in_same_item and adds_condition(after.text))):
            return
        yield (rule := after)
        length += len(drop_citations(after.text)[0])


def _neighbour(ruling: Ruling, sentence: Sentence, step: int) -> Sentence | None:
    """The sentence right before or after, if it is part of the court's own reasons."""
    index = sentence.index + step
    if not 0 <= index < len(ruling.sentences):
        return None
    neighbour = ruling.sentences[index]
    in_reasons = ruling.paragraphs[neighbour.paragraph].section == "reasons"
    return neighbour if in_reasons and neighbour.voice == "court" else None
