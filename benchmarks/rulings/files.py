"""How many of the courts' real files are read right in every value.

    python -m benchmarks.rulings.files [FILTER] [--folder ../shared/files]

The folder holds the files and `expected.jsonl`, whose values are model-labelled.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rulings.errors import RulingError
from rulings.german.characters import clean
from rulings.read import read_ruling
from rulings.ruling import Ruling

FOLDER = Path(__file__).parents[3] / "shared" / "files"
UNKNOWN = "?"


def expectations(folder: Path) -> list[dict[str, Any]]:
    return list(map(json.loads, (folder / "expected.jsonl").read_text("utf-8").splitlines()))


def score(folder: Path, path_filter: str = "") -> dict[str, list[str]]:
    """Each file's wrong values, described."""
    return {
        row["file"]: list(_faults((folder / row["file"]).read_bytes(), row))
        for row in expectations(folder)
        if path_filter in row["file"]
    }


def _faults(data: bytes, expected: dict[str, Any]) -> Iterator[str]:
    try:
        ruling = read_ruling(data)
    except RulingError as error:
        yield f"refused: {error.code}"
        return
    if not expected["readable"]:  # a scan, whose values were not labelled
        return
    numbers = [p.margin_number for p in ruling.paragraphs if p.margin_number is not None]
    found = {
        "docket": ruling.metadata.docket,
        "date": ruling.metadata.date,
        "last_margin_number": max(numbers, default=None),
    }
    for key, value in found.items():
        if expected[key] not in (UNKNOWN, value):
            yield f"{key}: {value!r}, not {expected[key]!r}"
    yield from _official_faults(ruling, expected["official_start"], expected["official_end"])
    yield from _probe_faults(ruling, expected["probe"], expected["probe_margin_number"])


def _official_faults(ruling: Ruling, start: str | None, end: str | None) -> Iterator[str]:
    official = " ".join(ruling.official_principles)
    if start is None or end is None:
        if official:
            yield f"official Leitsatz where there is none: {official[:80]!r}"
        return
    # A case name may stand before the first words, and a parenthesis after the last.
    if start != UNKNOWN and not 0 <= official.find(clean(start)) <= 60:
        yield f"official_start: {official[:80]!r}, not {start!r}"
    _, found, rest = official.rpartition(clean(end))
    if end != UNKNOWN and (not found or rest.strip(' .“"')[:1] not in ("", "(", ")")):
        yield f"official_end: {official[-80:]!r}, not {end!r}"


def _probe_faults(ruling: Ruling, probe: str | None, number: int | str | None) -> Iterator[str]:
    if probe is None or probe == UNKNOWN:
        return
    holders = [s for s in ruling.sentences if clean(probe) in s.text]
    numbers = [ruling.paragraphs[s.paragraph].margin_number for s in holders]
    if not holders:
        yield f"probe in no sentence: {probe!r}"
    elif number != UNKNOWN and number not in numbers:
        yield f"probe_margin_number: {numbers[0]!r}, not {number!r}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the readers on the courts' real files.")
    parser.add_argument("filter", nargs="?", default="", help="only paths that hold this")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    arguments = parser.parse_args()
    faults = score(arguments.folder, arguments.filter)
    for name, wrong in faults.items():
        if wrong:
            print(name, *wrong, sep="\n    ")
    right = sum(not wrong for wrong in faults.values())
    print(f"{right} of {len(faults)} files right in every value")


if __name__ == "__main__":
    main()
