"""Writes the parts of a digest, each from those before it."""

from models.digest.case import Case
from models.digest.gist import gist_of
from models.digest.keywords import keywords_of
from models.digest.reasons.choice import reasons_of
from models.digest.reasons.ranking import rank
from models.digest.result.plain_words import result_of
from models.digest.subject.accused import with_the_others
from models.digest.subject.choice import statements_of, subject_of
from models.digest.title.choice import rate, title_of
from models.digest.title.features import candidates
from models.summarizer import Digest, Passage
from rulings.ruling import Ruling


def write(ruling: Ruling) -> Digest:
    case = Case.of(ruling)
    ranked = rank(case)
    gist = gist_of(case, ranked)
    statements = statements_of(case, gist)
    headings = rate(candidates(case, gist, statements))
    subject = subject_of(case, statements, headings)
    if subject and gist.field == "Strafrecht":
        subject = with_the_others(case, subject)
    result = result_of(case)
    told = _quoted_in(subject) if subject else set()
    others = [entry for entry in ranked if entry[1].sentence.index not in told]
    reasons = reasons_of(case, others, result.text if result else "")
    matter = next(filter(None, (stated.matter for stated in statements)), ())
    is_offence = any(stated.is_verdict for stated in statements)
    keywords = keywords_of(case, matter, gist.concept, gist.focus, is_offence)
    return Digest(
        title_of(headings), gist.field, subject, result, tuple(reasons.values()), keywords
    )


def _quoted_in(subject: Passage) -> set[int]:
    """The sentences that it has, without those on which it only rests."""
    text = subject.text  # which may have lost a sentence's opening or its end
    return {s.index for s in subject.sources if s.text[-30:-1] in text or s.text[:60] in text}
