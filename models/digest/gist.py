"""What a case turns on: its field, its concept, and the terms that its likeliest reasons name."""

import math
from typing import NamedTuple

from models.digest.case import Case
from models.digest.concepts import Concept, concept_of
from models.digest.field import field_of
from models.digest.field_names import Field
from models.digest.nouns import Noun
from models.digest.reasons.ranking import Ranked
from models.digest.side_issue import side_issue
from models.digest.terms import Term

_CENTRAL = 14  # sentences
_SHARPNESS = 0.8  # with which belief falls off behind the best sentence
_LEAST, _NEGLIGIBLE = 0.03, 0.025
_KEY_TERMS = 10

Focus = dict[Noun, float]


class Gist(NamedTuple):
    field: Field | None
    concept: Concept | None
    central: list[int]  # the places of the likeliest reasons, best first
    focus: Focus
    key_terms: list[Term]  # each weighted by its focus, weightiest first
    side_issue: tuple[str, ...]  # its signs, if the ruling settles only that


def gist_of(case: Case, ranked: Ranked) -> Gist:
    field, central = field_of(case), ranked[:_CENTRAL]
    focus = _focus(case, central)
    weighted = sorted(case.terms, key=lambda term: -term.weight * focus[term.noun])[:_KEY_TERMS]
    key_terms = [Term(term.weight * focus[term.noun], *term[1:]) for term in weighted]
    places = [candidate.place for _, candidate in central]
    concept = concept_of(case, field)
    return Gist(field, concept, places, focus, key_terms, side_issue(case, places, concept))


def _focus(case: Case, central: Ranked) -> Focus:
    """For each term, the belief that the deciding sentence names it. `central` is best first."""
    beliefs = [math.exp(_SHARPNESS * (score - central[0][0])) for score, _ in central]
    noun_of_form = {form: term.noun for term in case.terms for form in term.forms}
    focus, total = dict.fromkeys(noun_of_form.values(), _LEAST), sum(beliefs)
    for belief, (_, candidate) in zip(beliefs, central, strict=True):
        if belief < _NEGLIGIBLE * total:
            break
        for noun in set(filter(None, map(noun_of_form.get, candidate.words))):
            focus[noun] += belief / total
    return focus
