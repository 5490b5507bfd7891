"""Writes the parts of a digest, each from those before it."""

from models.digest.case import Case
from models.digest.concepts import concept_of
from models.digest.field import field_of
from models.digest.focus import focus_of, key_terms
from models.digest.issues import issues_of
from models.digest.keywords import keywords_of
from models.digest.point import points_of_law
from models.digest.reasons import reasons_of
from models.digest.reasons.ranking import rank
from models.digest.result import result_of
from models.digest.subject import subject_of
from models.digest.title import Material, title_of
from models.summarizer import Digest
from rulings.ruling import Ruling

_CENTRAL = 24  # sentences, in which the point of law is looked for


def write(ruling: Ruling) -> Digest:
    case = Case.of(ruling)
    field = field_of(case)
    criminal = field == "Strafrecht"
    concept = concept_of(case, field)
    ranked = rank(case)
    result = result_of(case)
    reasons = reasons_of(case, ranked, result.text if result else "")
    focus = focus_of(case, ranked[:_CENTRAL])
    central = [candidate.place for _, candidate in ranked[:_CENTRAL]]
    points = points_of_law(case, central, set(reasons), focus)
    subject, matter = subject_of(case, criminal, concept, points[0] if points else ()) or (None, ())
    keywords = keywords_of(case, matter, concept, focus, criminal)
    terms = key_terms(case, focus)
    issues = issues_of(terms, " ".join(reason.text for reason in reasons.values()), field)
    title = title_of(case, Material(matter, points, issues, terms, concept, keywords), criminal)
    return Digest(title, field, subject, result, tuple(reasons.values()), keywords)
