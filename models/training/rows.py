"""Reads the files of labels that training learns from."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def rows_of(path: Path) -> Iterator[dict[str, Any]]:
    """Cut as bytes, since a string would also be cut at a line separator within a row."""
    return map(json.loads, path.read_bytes().splitlines())
