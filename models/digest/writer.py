"""Writes the parts of a digest, each from those before it."""

from models.digest.case import Case
from models.digest.gist import gist_of
from models.digest.keywords import keywords_of
from models.digest.reasons import reasons_of
from models.digest.reasons.ranking import rank
from models.digest.result import result_of
from models.digest.subject import statements_of, subject_of
from models.digest.title import point_in, rate, title_of
from models.digest.title.features import candidates
from models.summarizer import Digest
from rulings.ruling import Ruling


def write(ruling: Ruling) -> Digest:
    case = Case.of(ruling)
    ranked = rank(case)
    result = result_of(case)
    reasons = reasons_of(case, ranked, result.text if result else "")
    gist = gist_of(case, ranked)
    statements = statements_of(case, gist, reasons)
    headings = rate(candidates(case, gist, statements))
    subject = subject_of(case, statements, point_in(headings))
    matter = next(filter(None, (stated.matter for stated in statements)), ())
    is_offence = any(stated.is_verdict for stated in statements)
    keywords = keywords_of(case, matter, gist.concept, gist.focus, is_offence)
    return Digest(
        title_of(headings), gist.field, subject, result, tuple(reasons.values()), keywords
    )
