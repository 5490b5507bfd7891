"""How often the record of a ruling is stated, and how often it is right.

    python -m benchmarks.rulings.record [development] [--scans]

Court, date and docket are held against the archive's keeper, who has a few slips. The other values
are held against `decisions.csv`, which is model-labelled and holds only held-out rulings.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from benchmarks.archive import FOLDER, Record, records
from benchmarks.rulings.parsing import rows
from rulings.errors import RulingError
from rulings.law.courts import court_in, court_name, same_court
from rulings.law.dockets import docket_key
from rulings.read import read_ruling, read_text
from rulings.ruling import Metadata


def read(record: Record) -> Metadata:
    """A file that is refused states nothing."""
    try:
        return read_ruling(record["path"].read_bytes()).metadata
    except RulingError:
        return Metadata()


def against_keeper(found: Metadata, record: Record) -> dict[str, tuple[str, str]]:
    court = court_in(found.court or "")
    return {
        "court": (court.name if court and court.is_identified else "", court_name(record["court"])),
        "date": (found.date or "", record["date"]),
        "docket": (docket_key(found.docket or ""), docket_key(record["docket"])),
    }


def against_label(found: Metadata, label: dict[str, str]) -> dict[str, tuple[str, str]]:
    allowed = found.further_appeal_allowed
    values = {
        "outcome": found.outcome or "",
        "appellants": " ".join(sorted(found.appellants)),
        "winner": found.winner or "",
        "further_appeal_allowed": "" if allowed is None else str(allowed).lower(),
        "lower_court": "",
        "lower_date": "",
    }
    for lower in found.lower_rulings[:1]:
        is_same = same_court(lower.court or "", label["lower_court"])
        values["lower_court"] = label["lower_court"] if is_same else lower.court or ""
        values["lower_date"] = lower.date or ""
    return {field: (value, label[field]) for field, value in values.items() if label[field] != "?"}


def report(comparisons: Iterable[dict[str, tuple[str, str]]]) -> None:
    counts: dict[str, Counter[str]] = {}
    for comparison in comparisons:
        for field, (found, right) in comparison.items():
            counts.setdefault(field, Counter()).update(
                have=bool(right),
                covered=bool(found and right),
                stated=bool(found),
                right=bool(found) and found == right,
            )
    for field, n in counts.items():
        print(
            f"{field}: stated for {n['covered']} of {n['have']} that have one, "
            f"right in {n['right']} of {n['stated']}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["held-out", "development"], default="held-out")
    parser.add_argument("--scans", action="store_true", help="also the scans, by OCR")
    options = parser.parse_args()
    chosen = [record for record in records(options.part) if options.scans or not record["scan"]]
    found = {record["file"]: read(record) for record in chosen}
    report(against_keeper(found[record["file"]], record) for record in chosen)
    print(f"outcome: stated for {sum(bool(m.outcome) for m in found.values())} of {len(found)}")
    if options.part == "held-out":
        with Path(__file__).with_name("decisions.csv").open(encoding="utf-8") as file:
            labels = list(csv.DictReader(file))
        texts = {row["id"]: row["text"] for row in rows(FOLDER.parent / "corpus/test.jsonl.gz")}
        for label in labels:
            if label["source"] == "test":
                found[label["id"]] = read_text(texts[label["id"]]).metadata
        print(f"against {len(labels)} model-labelled rulings:")
        report(against_label(found[label["id"]], label) for label in labels)


if __name__ == "__main__":
    main()
