"""Keeps those parts of the model's digest that their sources bear out."""

from models.checking.checker import LONGEST_PRINCIPLE, Checker
from models.digest.fields import FIELDS
from models.llm.replies import Brief, Cited
from models.summarizer import Digest, Passage

_MOST_REASONS, _MOST_KEYWORDS = 3, 8
_LONGEST_TITLE, _LONGEST_KEYWORD = 200, 60  # characters


def checked_digest(brief: Brief, checker: Checker) -> Digest:
    """What fails is left empty, for the rules' own digest to fill."""
    title = " ".join((brief.title or "").split()).rstrip(".")
    keywords = dict.fromkeys(" ".join(keyword.split()) for keyword in brief.keywords[:20])
    reasons = (passage(reason, checker) for reason in brief.reasons[:_MOST_REASONS])
    return Digest(
        title if len(title) <= _LONGEST_TITLE and checker.knows(title) else None,
        brief.field if brief.field in FIELDS else None,
        passage(brief.subject, checker, any_voice=True),
        passage(brief.result, checker),
        tuple(filter(None, reasons)),
        tuple(k for k in keywords if len(k) <= _LONGEST_KEYWORD and checker.knows(k))[
            :_MOST_KEYWORDS
        ],
    )


def passage(part: Cited | None, checker: Checker, *, any_voice: bool = False) -> Passage | None:
    if not part or not part.sentences or not 0 < len(part.text.strip()) <= LONGEST_PRINCIPLE:
        return None
    check = checker.check(" ".join(part.text.split()), part.sentences, any_voice=any_voice)
    return None if check.verdict == "unsupported" else Passage(check.text, check.sources)
