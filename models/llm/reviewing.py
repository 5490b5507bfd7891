"""The model's second look at a principle. It can settle a doubt, but never a failed test."""

from collections.abc import Collection
from dataclasses import replace

from models.checking.verdict import Check, Verdict
from models.llm.excerpt import numbered, surroundings
from models.llm.replies import Review
from rulings.ruling import Notice, Ruling

_LONGEST_FAULT = 400  # characters


def passage_of(check: Check, ruling: Ruling, barred: Collection[int], reach: int) -> str:
    """The sources, and `reach` sentences around each within its paragraph.

    With any exception that the tests found, or the review would settle that doubt unseen.
    """
    paragraphs = {source.paragraph for source in check.sources}
    around = surroundings(ruling, (source.index for source in check.sources), reach)
    shown = {n for n in around if ruling.sentences[n].paragraph in paragraphs and n not in barred}
    return numbered(ruling, shown.union(check.unheeded), headings=False)


def reviewed(check: Check, review: Review) -> Check:
    if check.verdict == "unsupported":
        return check
    if review.verdict == "borne_out":
        return replace(check, verdict="supported", findings=())
    fault = " ".join((review.fault or "").split())[:_LONGEST_FAULT]
    finding = Notice("review", f"The language model objects. {fault}".rstrip())
    verdict: Verdict = "unsupported" if review.verdict == "wrong" else "unclear"
    return replace(check, verdict=verdict, findings=(finding, *check.findings))
