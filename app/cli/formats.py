"""How `summarize` writes a result line: as it is, as a table's row, or for a person."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from app.cli.failures import CommandError
from workers.jobs.csv_results import cited_margin_numbers, csv_header, csv_row

# A ruling or a file's name must not steer the terminal.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_FLAGS = {
    "obiter": "obiter dictum",
    "tentative": "tentative",
    "departs_from_precedent": "departs from precedent",
}


class Format(NamedTuple):
    name: str
    header: bytes
    render: Callable[[bytes], bytes]


def printable(text: object) -> str:
    return _CONTROLS.sub(" ", str(text))


def for_a_person(line: bytes) -> bytes:
    result = msgspec.json.decode(line)
    if "error" in result:
        lines = [f"Failed: {result['error']['detail']}"]
    else:
        lines = [*_head(result["ruling"]), *_principles(result)]
        lines += [f"Warning: {warning['message']}" for warning in result["warnings"]]
    return "".join(f"{printable(line)}\n" for line in [f"== {result['ref']}", *lines, ""]).encode()


TEXT = Format("text", b"", for_a_person)
JSON = Format("json", b"", lambda line: line)
CSV = Format("csv", csv_header(), csv_row)

_BY_SUFFIX = {".json": JSON, ".jsonl": JSON, ".ndjson": JSON, ".csv": CSV}


def choose(*, as_json: bool, as_csv: bool, output: Path | None) -> Format:
    if as_json and as_csv:
        raise CommandError("Choose either --json or --csv.")
    if as_json or as_csv:
        return JSON if as_json else CSV
    return _BY_SUFFIX.get(output.suffix.lower(), TEXT) if output else TEXT


def _head(ruling: dict[str, Any]) -> list[str]:
    date = ruling["date"] and "vom " + ".".join(reversed(ruling["date"].split("-")))
    decision = _joined(" ", ruling["kind"], date)
    citation = _joined(" – ", _joined(", ", ruling["court"], decision), ruling["docket"])
    return [line for line in (citation, "; ".join(ruling["norms"])) if line]


def _principles(result: dict[str, Any]) -> list[str]:
    lines = []
    if official := result["official_principles"]:
        lines += ["", "The court's own Leitsatz:", *(f"  {text}" for text in official)]
    lines += ["", f"Machine-made Leitsatz ({result['method']}):"]
    for number, principle in enumerate(result["principles"], 1):
        notes = _notes(principle)
        lines.append(f"  {number}. {principle['text']}{notes and f' [{notes}]'}")
    return lines if result["principles"] else [*lines, "  (none)"]


def _notes(principle: dict[str, Any]) -> str:
    confidence = principle["confidence"]
    return _joined(
        "; ",
        cited_margin_numbers(principle),
        None if confidence is None else f"confidence {confidence:.0%}",
        *(_FLAGS[flag] for flag in principle["flags"]),
    )


def _joined(separator: str, *parts: str | None) -> str:
    return separator.join(filter(None, parts))
