"""Result lines as a table that a German Excel opens properly."""

import codecs
import csv
import io
import re
from collections.abc import Iterable
from typing import Any

import msgspec

COLUMNS = (
    *("ref", "summary", "origin", "official_principles", "margin_numbers", "confidence"),
    *("court", "panel", "date", "kind", "docket", "ecli", "outcome", "norms"),
    *("method", "model_version", "warnings", "error"),
)
MACHINE_MADE = "Maschinell erstellt, kein Zitat des Gerichts"
_CELL_LIMIT = 32_767  # Excel breaks the row at a longer cell
# A reader that splits at commas, as an English Excel does, starts a cell at each comma and line.
_FORMULA_START = re.compile(r"""(^|[,\r\n\t])(?=[\s"]*[=+\-@＝＋－＠])""")


def csv_header() -> bytes:
    return codecs.BOM_UTF8 + _line(COLUMNS)


def csv_row(result_line: bytes) -> bytes:
    cells = _cells(msgspec.json.decode(result_line))
    return _line(_as_text(cells.get(column)) for column in COLUMNS)


def _cells(result: dict[str, Any]) -> dict[str, Any]:
    if error := result.get("error"):
        return {"ref": result["ref"], "error": f"{error['code']}: {error['detail']}"}
    principles = result["principles"]
    return {
        **result,
        **result["ruling"],
        "origin": MACHINE_MADE if principles else None,
        "official_principles": "\n".join(result["official_principles"]),
        "margin_numbers": "\n".join(map(cited_margin_numbers, principles)).rstrip(),
        "confidence": "\n".join(map(_confidence, principles)).rstrip(),
        "norms": "\n".join(result["ruling"]["norms"]),
        "warnings": "\n".join(warning["message"] for warning in result["warnings"]),
    }


def cited_margin_numbers(principle: dict[str, Any]) -> str:
    """With "Rn.", since Excel would take a bare "3, 4" for a number or a date."""
    numbers = sorted({source["margin_number"] for source in principle["sources"]} - {None})
    return f"Rn. {', '.join(map(str, numbers))}" if numbers else ""


def _confidence(principle: dict[str, Any]) -> str:
    confidence = principle["confidence"]
    return "" if confidence is None else f"{confidence:.2f}".replace(".", ",")


def _as_text(value: Any) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else msgspec.json.encode(value).decode()
    text = _FORMULA_START.sub(r"\1'", text[: _CELL_LIMIT + 1])
    return text if len(text) <= _CELL_LIMIT else text[: _CELL_LIMIT - 4] + " […]"


def _line(cells: Iterable[str]) -> bytes:
    line = io.StringIO()
    csv.writer(line, delimiter=";").writerow(cells)
    return line.getvalue().encode()
