"""From a chosen sentence to the text of a principle: edited, with what must go along."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from models.holding.drafting.edits.citations import drop_citations
from models.holding.drafting.edits.finish import finish
from models.holding.drafting.edits.links import name_term, name_thing, repeat_setting
from models.holding.drafting.edits.norms import (
    Named,
    name_act,
    name_norm_before,
    name_provision,
    name_version,
)
from models.holding.drafting.edits.references import points_back
from models.holding.drafting.edits.steps import FOLLOWING_STEPS, OPENING_STEPS, edit
from models.holding.drafting.edits.ties import drop_concession
from models.holding.drafting.edits.word_order import WordOrder
from models.holding.drafting.limits import (
    adds_condition,
    extends_a_paragraph,
    inherits_limit,
    is_exception,
    only_gives_a_reason,
)
from rulings.german.connectives import has_turn
from rulings.ruling import Ruling, Sentence

LONGEST = 1200  # characters: no longer draft becomes a principle

Resolver = Callable[[str, int, Sequence[Sentence]], Named | None]
# What a sentence takes from those before it. The first are links that an edit would drop.
_LINKS = (name_norm_before, repeat_setting)
_NAMES = (name_provision, name_act, name_thing, name_term, name_version)


@dataclass(frozen=True, slots=True)
class Draft:
    anchor: Sentence  # the sentence that was chosen
    sentences: tuple[str, ...]
    sources: tuple[Sentence, ...]
    citations: tuple[str, ...]
    leans_back: bool  # it opens with the sentence before the anchor

    @property
    def stated(self) -> tuple[Sentence, ...]:
        """The sources of `sentences`. Any other source only lent some words."""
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
    if following and has_turn(following[0].text) and not has_turn(opening):
        opening = drop_concession(opening, word_order)
    texts = [opening]
    for sentence in following:
        text, cited = edit(sentence.text, FOLLOWING_STEPS, word_order)
        texts.append(text)
        citations += cited
    return Draft(
        anchor,
        tuple(map(finish, texts)),
        (*sources, *following),
        tuple(dict.fromkeys(citations)),
        leans_back,
    )


def _opening(
    ruling: Ruling, sentence: Sentence, word_order: WordOrder
) -> tuple[str, list[str], list[Sentence]]:
    before, lenders = ruling.sentences[: sentence.index], {}

    def completed(text: str, resolvers: Iterable[Resolver]) -> str:
        for resolve in resolvers if len(text) <= LONGEST else ():
            if named := resolve(text, sentence.paragraph, before):
                text, lenders[named[1].index] = named
        return text

    text, citations = drop_citations(sentence.text)
    text = completed(edit(completed(text, _LINKS), OPENING_STEPS, word_order)[0], _NAMES)
    return text, citations, [*(lenders[index] for index in sorted(lenders)), sentence]


def _limits(ruling: Ruling, rule: Sentence) -> Iterator[Sentence]:
    """The exceptions and conditions that follow. In a new outline item, only plain exceptions."""
    outline, length = ruling.paragraphs[rule.paragraph].outline, 0
    while length <= LONGEST and (after := _neighbour(ruling, rule, 1)):
        if only_gives_a_reason(after.text) and (beyond := _neighbour(ruling, after, 1)):
            is_excepted = beyond.paragraph == rule.paragraph and is_exception(beyond.text)
            after = beyond if is_excepted else after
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
