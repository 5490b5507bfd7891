"""Open Legal Data's JSON: a case with its HTML, a search hit with its text, or a page of one."""

from typing import Any

from rulings.document import Document, line_of
from rulings.errors import RulingError
from rulings.formats.markup_or_text import read_markup_or_text
from rulings.law.courts import court_in
from rulings.ruling import Metadata

_NO_COURT = "Unknown court"


def read_case(fields: dict[str, Any]) -> Document | None:
    """The case, or None if this is some other JSON."""
    case = _only_result(fields["results"]) if isinstance(fields.get("results"), list) else fields
    is_hit = "slug" in case and "content" not in case
    content = case.get("text" if is_hit else "content")
    if not isinstance(content, str) or not {"file_number", "slug", "court"} & case.keys():
        return None
    if "</" in content:
        from rulings.formats.html import read_html

        document = read_html(content)
    else:
        document = read_markup_or_text(content)
    court = case.get("court")
    name = line_of(court.get("name") if isinstance(court, dict) else court)
    is_code = is_hit and not court_in(name or "")  # "LGK"
    document.metadata = Metadata(
        court=None if is_code or name == _NO_COURT else name,
        docket=line_of(case.get("file_number") or case.get("docket")),
        date=line_of(case.get("date")),
        kind=line_of(case.get("type") or case.get("decision_type")),
        ecli=line_of(case.get("ecli")),
    )
    return document


def _only_result(results: list[Any]) -> dict[str, Any]:
    if len(results) > 1:
        raise RulingError(
            "several_rulings",
            f"The JSON lists {len(results):,} results. Send one ruling, or post the list to /jobs.",
        )
    return results[0] if results and isinstance(results[0], dict) else {}
