"""The terms on which the case turns: those that its likeliest reasons name."""

import math

from models.digest.case import Case
from models.digest.nouns import Noun
from models.digest.reasons.ranking import Ranked

_SHARPNESS = 0.8  # with which belief falls off behind the best sentence
_LEAST = 0.03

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
