"""Who wants what: as the ruling says it, or else from the conviction or the claim."""

from collections.abc import Sequence

from models.digest.case import Case
from models.digest.concepts import Concept
from models.digest.phrases import Link
from models.digest.sentences import joined
from models.digest.subject.below import view_below
from models.digest.subject.claim import claim
from models.digest.subject.conviction import conviction
from models.digest.subject.statement import Subject, statement
from models.digest.subject.topic import (
    TELLING,
    in_dispute,
    is_wanted,
    names_a_thing,
    topic,
    wanted,
    weight_of,
)
from rulings.german.words import words


def subject_of(
    case: Case, criminal: bool, concept: Concept | None, point: Sequence[Link]
) -> Subject | None:
    if criminal and (subject := conviction(case)):
        return subject
    if not (subject := statement(case, point)):
        if not (subject := claim(case, concept) or topic(case, concept, point)):
            return None
        if view := view_below(case):
            subject = subject._replace(passage=joined(subject.passage, view))
        if not subject.matter:
            return subject
    own = (
        weight_of(case, subject.matter)
        + sum(case.weights.get(link.word, 0) for link in subject.matter[:1]) / 2
    )
    is_vague = (
        concept and concept.is_general and not (subject.matter and is_wanted(subject.matter[0]))
    )
    if (own < TELLING or is_vague) and (thing := wanted(case)):
        more = in_dispute(*thing) if _says_too_little(case, subject) else None
        passage = joined(subject.passage, more.passage) if more else subject.passage
        return Subject(passage, thing[0])
    return subject


def _says_too_little(case: Case, subject: Subject) -> bool:
    """As "Der Kläger begehrt Zugang zu Informationen" does."""
    named = dict.fromkeys(words(subject.passage.text))
    terms = (term for term in case.terms if not named.keys().isdisjoint(term.forms))
    return sum(term.weight for term in terms if names_a_thing(term.noun)) < 2 * TELLING
