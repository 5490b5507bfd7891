"""Bytes or text to `Ruling`: the steps that are the same for every format."""

from dataclasses import replace

from rulings.checks import check_length, check_text
from rulings.document import Document
from rulings.formats.detect import read_document
from rulings.formats.markup_or_text import read_markup_or_text
from rulings.german.dates import iso_date
from rulings.record.decision import describe_decision
from rulings.record.head import read_metadata
from rulings.record.head_text import Head
from rulings.ruling import Metadata, Notice, Ruling
from rulings.structure.lines import lines_of
from rulings.structure.margin_numbers.numbering import margin_number_warnings, take_margin_numbers
from rulings.structure.official_leitsatz import mark_unheaded_leitsatz, official_principles
from rulings.structure.paragraphs import paragraphs_of
from rulings.structure.quoted_ruling import without_other_rulings
from rulings.structure.sections import assign_parts
from rulings.voice.reports import mark_voices

_UNREADABLE_DATE = Notice(
    "unreadable_date",
    "The stated date is left out: it lies in the future, or is written neither as 2024-03-14 "
    "nor as 14.03.2024.",
)


def read_ruling(
    data: bytes, stated: Metadata | None = None, ocr_seconds: float | None = None
) -> Ruling:
    """The ruling in a file of any supported format. Raises `RulingError`.

    The court, date and docket that the caller has `stated` go before what the file says. A scan
    that would take more than `ocr_seconds` is refused.
    """
    return build_ruling(read_document(data, ocr_seconds), stated)


def read_text(text: str, stated: Metadata | None = None) -> Ruling:
    """The ruling in plain text, HTML or XML. Raises `RulingError`."""
    return build_ruling(read_markup_or_text(text), stated)


def build_ruling(document: Document, stated: Metadata | None = None) -> Ruling:
    known = replace(document.metadata)
    if stated:
        known.court = stated.court or known.court
        known.date = stated.date or known.date
        known.docket = stated.docket or known.docket
    check_length(sum(len(block.text) for block in document.blocks))
    lines = lines_of(document.blocks)
    text = "\n".join([line.text for line in lines])
    is_marked_up = bool(document.metadata.kind and lines and lines[0].role)
    warnings = [*document.warnings, *check_text(text, is_marked_up)]
    lines = without_other_rulings(lines, warnings)
    lines = assign_parts(mark_unheaded_leitsatz(take_margin_numbers(lines)))
    warnings += margin_number_warnings(lines)
    head = Head(lines)
    metadata = read_metadata(head, known)
    if known.date and not iso_date(known.date):
        warnings.append(_UNREADABLE_DATE)
    ruling = Ruling(paragraphs_of(lines), metadata, official_principles(lines), warnings)
    describe_decision(ruling, lines, head)
    mark_voices(ruling)
    return ruling
