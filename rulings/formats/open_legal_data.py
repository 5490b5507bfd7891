"""A case as the API and the dumps of Open Legal Data give it: metadata beside HTML."""

import msgspec

from rulings.formats.document import Document
from rulings.formats.html import read_html
from rulings.formats.text import read_plain_text
from rulings.german.characters import clean
from rulings.ruling import Metadata


def read_case(text: str) -> Document | None:
    """The case, or None if this is some other JSON."""
    try:
        case = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return None
    content = case.get("content")
    if not isinstance(content, str) or not {"file_number", "slug", "court"} & case.keys():
        return None
    document = read_html(content) if "</" in content else read_plain_text(content)
    court = case.get("court")
    document.metadata = Metadata(
        court=_string(court.get("name") if isinstance(court, dict) else court),
        docket=_string(case.get("file_number")),
        date=_string(case.get("date")),
        kind=_string(case.get("type")),
        ecli=_string(case.get("ecli")),
    )
    return document


def _string(value: object) -> str | None:
    return clean(value) or None if isinstance(value, str) else None
