"""Result lines as a table for programs, which a German Excel opens properly too."""

import codecs
import csv
import io
import re
from collections.abc import Iterable
from typing import Any

import msgspec

from app.exports import labels
from app.exports.margin_numbers import cited_margin_numbers
from app.exports.shown import Brief, Shown, Statement

# Programs count on these places: a new column goes at the end.
COLUMNS = (
    *("ref", "summary", "origin", "official_principles", "margin_numbers", "confidence"),
    *("court", "panel", "date", "kind", "docket", "ecli", "outcome", "norms"),
    *("method", "model_version", "warnings", "error"),
    *("remanded", "flags", "sources", "appellants", "winner", "further_appeal_allowed"),
    *("lower_rulings", "id", "edited", "checked", "standing", "later_rulings", "cited_by"),
    *("title", "field", "subject", "result", "reasons", "keywords"),
)
# A reader that splits at commas, as an English Excel does, starts a cell at each comma and line.
_FORMULA_START = re.compile(
    r"""(^|[,\r\n\t])(?=[\s"]*[=+\-@＝＋－＠])"""
    # But not in "500,- €", as long as no number, cell, function or link follows.
    r"(?!(?<=\d,)-{1,3}+(?![A-Za-z]{0,3}\d)(?![^,\r\n\t]*?(?:\||\w\(|![\w$])))"
)


def csv_header() -> bytes:
    return codecs.BOM_UTF8 + _line(COLUMNS)


def csv_row(result_line: bytes) -> bytes:
    cells = _cells(msgspec.json.decode(result_line))
    return _line(_as_text(cells.get(column)) for column in COLUMNS)


def _cells(result: dict[str, Any]) -> dict[str, Any]:
    if error := result.get("error"):
        return {"ref": result["ref"], "error": f"{error['code']}: {error['detail']}"}
    shown = Shown.model_validate(result)
    principles, digest = shown.principles, shown.digest or Brief()
    lines: dict[str, Iterable[str]] = {
        "official_principles": shown.official_principles,
        "margin_numbers": map(cited_margin_numbers, result["principles"]),
        "confidence": map(_confidence, principles),
        "flags": (", ".join([*p.flags, *["reported_view"] * p.caution]) for p in principles),
        "sources": (labels.pinpoint(p.sources) for p in principles),
        "norms": shown.ruling.norms,
        "warnings": [*labels.overturnings(shown), *(w.message for w in shown.warnings)],
        "appellants": shown.ruling.appellants,
        "lower_rulings": map(labels.citation_of, shown.ruling.lower_rulings),
        "later_rulings": labels.fates(shown),
        "cited_by": shown.cited_by,
        "reasons": (reason.text for reason in digest.reasons),
        "keywords": digest.keywords,
    }
    return {
        **result,
        **result["ruling"],
        **{column: "\n".join(texts).rstrip() for column, texts in lines.items()},
        "origin": labels.origin_of(principles),
        "title": digest.title,
        "field": digest.field,
        "subject": digest.subject and digest.subject.text,
        "result": digest.result and digest.result.text,
    }


def _confidence(principle: Statement) -> str:
    return "" if principle.confidence is None else f"{principle.confidence:.2f}".replace(".", ",")


def _as_text(value: Any) -> str:
    text = labels.within_a_cell(labels.as_text(value))
    return labels.within_a_cell(_FORMULA_START.sub(r"\1'", text))


def _line(cells: Iterable[str]) -> bytes:
    line = io.StringIO()
    csv.writer(line, delimiter=";").writerow(cells)
    return line.getvalue().encode()
