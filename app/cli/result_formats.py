"""How `summarize` writes a result line: as it is, as a table's row, or for a person."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from app.cli.failures import CommandError
from app.cli.text_report import law_report

# A ruling or a file's name must not steer the terminal.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Format(NamedTuple):
    name: str
    header: bytes
    render: Callable[[bytes], bytes]


def printable(text: object) -> str:
    return _CONTROLS.sub(" ", str(text))


def _for_a_person(line: bytes, *, alternatives: bool) -> bytes:
    result = msgspec.json.decode(line)
    lines = [f"== {result['ref']}", *law_report(result, alternatives=alternatives), ""]
    return "".join(f"{printable(line)}\n" for line in lines).encode()


TEXT = Format("text", b"", partial(_for_a_person, alternatives=False))
LONG_TEXT = Format("long text", b"", partial(_for_a_person, alternatives=True))
JSON = Format("json", b"", lambda line: line)


def _csv() -> Format:
    from app.exports.csv_table import csv_header, csv_row  # slow to import

    return Format("csv", csv_header(), csv_row)


def choose(
    *, as_json: bool, as_csv: bool, alternatives: bool = False, output: Path | None
) -> Format:
    if as_json and as_csv:
        raise CommandError("Choose either --json or --csv.")
    suffix = output.suffix.lower() if output and not (as_json or as_csv) else ""
    if suffix in (".xlsx", ".xls", ".docx", ".doc", ".pdf"):
        raise CommandError(
            "This writes .txt, .csv or .jsonl. For Excel or Word, use `leitsatz collection add`, "
            "then `leitsatz collection search --output`."
        )
    if as_json or suffix in (".json", ".jsonl", ".ndjson"):
        return JSON
    if as_csv or suffix == ".csv":
        return _csv()
    return LONG_TEXT if alternatives else TEXT
