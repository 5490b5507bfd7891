"""The terms on which the case turns: those that its likeliest reasons name."""

import math

from models.digest.case import Case
from models.digest.nouns import Noun
from models.digest.reasons.ranking import Ranked
from models.digest.terms import Term

_SHARPNESS = 0.8  # with which belief falls off behind the best sentence
_LEAST = 0.03
_KEY_TERMS = 10

Focus = dict[Noun, float]


def focus_of(case: Case, central: Ranked) -> Focus:
    """For each term, the belief that the deciding sentence names it. `central` is best first."""
    beliefs = [math.exp(_SHARPNESS * (score - central[0][0])) for score, _ in central]
    noun_of_form = {form: term.noun for term in case.terms for form in term.forms}
    focus, total = dict.fromkeys(noun_of_form.values(), _LEAST), sum(beliefs)
    for belief, (_, candidate) in zip(beliefs, central, strict=True):
        for noun in {noun_of_form[word] for word in noun_of_form.keys() & candidate.words}:
            focus[noun] += belief / total
    return focus


def key_terms(case: Case, focus: Focus) -> list[Term]:
    """The terms that the case most turns on, each weighted by its focus. Weightiest first."""
    weighted = sorted(case.terms, key=lambda term: -term.weight * focus[term.noun])[:_KEY_TERMS]
    return [term._replace(weight=term.weight * focus[term.noun]) for term in weighted]
