"""Drafts that are never offered as the court's rule, whatever the ranker makes of them."""

from collections.abc import Container, Iterator

from models.holding.drafting.drafts import Draft
from models.holding.drafting.edits.norms import unnamed_act
from models.holding.drafting.edits.references import points_back
from models.holding.drafting.vetoes import no_rule, not_held, sentence, this_case
from models.holding.drafting.vetoes.scope import has_lost_its_scope
from models.holding.drafting.vetoes.taken_back import is_taken_back
from rulings.german.sentences import split_sentences
from rulings.ruling import Ruling

BOUND_TO_THE_CASE = "bound to the case"

_RULES = {
    not_held.OPEN_QUESTION: "open question",
    not_held.SOMEONES_VIEW: "someone's view",
    not_held.QUOTED_WORDING: "quoted wording",
    not_held.ONLY_THE_WORDING: "only the wording",
    no_rule.ADVICE_ON_APPEAL: "advice on appeal",
    no_rule.COSTS: "costs",
    no_rule.FORMULA: "formula",
    no_rule.HISTORY: "a statute's history",
    no_rule.RESULT: "the case's result",
    this_case.WORD_OF_THE_CASE: BOUND_TO_THE_CASE,
    this_case.NAMES_THE_CASE: BOUND_TO_THE_CASE,
    this_case.REVIEWS_THE_CASE: BOUND_TO_THE_CASE,
    this_case.POINTS_INTO_THE_RULING: "dangling",
}


def veto(draft: Draft) -> str | None:
    """Why the draft is no principle, if its own words show that."""
    return next(objections(draft.text, draft.sentences[0]), None)


def veto_in_place(ruling: Ruling, draft: Draft) -> str | None:
    """Why it is no principle, if only the sentences around it show that."""
    if sentence.is_a_second_half(ruling, draft.stated[0]):
        return "no sentence"
    if this_case.concludes_from_the_case(ruling, draft):
        return BOUND_TO_THE_CASE
    if is_taken_back(ruling, draft):
        return "taken back"
    return "a limit left behind" if has_lost_its_scope(ruling, draft) else None


def objections(
    text: str, opening: str | None = None, tolerated: Container[str] = ()
) -> Iterator[str]:
    """All that speaks against `text` as a principle. `opening` is its first sentence."""
    if not sentence.is_whole(text):
        yield "no sentence"
    if sentence.is_part_of_a_quotation(text):
        yield "part of a quotation"
    yield from (why for rule, why in _RULES.items() if why not in tolerated and rule.search(text))
    if not_held.only_concedes(text):
        yield "concession without its turn"
    opening = opening or next(iter(split_sentences(text)), "")
    if "hypothetical" not in tolerated and not_held.is_hypothetical(opening):
        yield "hypothetical"
    if BOUND_TO_THE_CASE not in tolerated and not_held.tells_of_the_past(opening):
        yield BOUND_TO_THE_CASE
    if points_back(opening) or unnamed_act(text):
        yield "dangling"
