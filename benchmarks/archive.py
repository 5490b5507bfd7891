"""The archive of PDFs with its keeper's records, split so that a third stays unseen."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

FOLDER = Path(__file__).parents[2] / "shared" / "archive"

Part = Literal["development", "held-out"]
Record = dict[str, Any]


def records(part: Part, folder: Path = FOLDER) -> list[Record]:
    """The records of one part, each with its PDF's `path`. A chain of appeals stays together."""
    rows = list(map(json.loads, (folder / "records.jsonl").read_text("utf-8").splitlines()))
    chain = {row["file"]: {row["file"]} for row in rows}
    files = {_key(row): row["file"] for row in rows}
    for row in rows:
        others = (files[_key(other)] for other in row["same_case"] if _key(other) in files)
        joined = chain[row["file"]].union(*(chain[file] for file in others))
        chain |= dict.fromkeys(joined, joined)
    return [
        row | {"path": folder / "pdf" / row["file"]}
        for row in rows
        if _is_held_out(min(chain[row["file"]])) == (part == "held-out")
    ]


def _key(record: Record) -> tuple[str, str]:
    return record["docket"], record["date"]


def _is_held_out(name: str) -> bool:
    return hashlib.sha256(name.encode()).digest()[0] % 3 == 0
