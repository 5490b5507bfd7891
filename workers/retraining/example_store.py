"""A user's training examples on disk. Light: it stores rulings and never reads them.

    examples/<id>.ruling  the ruling as it was sent, so that later releases read it afresh
    examples/<id>.json    its Leitsatz. Written last: an example exists when this file does
    examples/.hashes      for each id, its ruling's hash as one release reads that ruling

An id is a hash of the ruling's words, so a ruling is stored once, whatever file it came in. A later
release may read other words in it. The example then keeps its id, and is known by its new hash too.
"""

import re
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from workers.problems import Problem
from workers.records import read_record, write_atomically, write_record

FORMAT = 1
ID_LENGTH = 32

_HASHES = ".hashes"
_ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")


@dataclass(frozen=True, slots=True)
class Label:
    leitsatz: list[str]
    group: str | None = None


class ExampleStore:
    """Every method blocks on the disk."""

    def __init__(self, data_dir: Path) -> None:
        self._root = data_dir / "examples"

    def ids(self) -> list[str]:
        return sorted(file.stem for file in self._root.glob("[!.]*.json"))

    def add(
        self, example_id: str, ruling: bytes, label: Label
    ) -> Literal["added", "updated", "duplicate"]:
        """A known ruling with another Leitsatz is a correction, and replaces the earlier one."""
        self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            earlier = self.label(example_id)
        except FileNotFoundError:
            earlier = None
        if earlier and _words(earlier) == _words(label):
            return "duplicate"
        write_atomically(self._file(example_id, "ruling"), ruling)
        try:
            write_record(self._file(example_id, "json"), FORMAT, asdict(label))
        except OSError:
            if not earlier:  # or a ruling would stay that no list shows
                self._file(example_id, "ruling").unlink()
            raise
        return "updated" if earlier else "added"

    def label(self, example_id: str) -> Label:
        return Label(**read_record(self._file(example_id, "json"), FORMAT))

    def ruling(self, example_id: str) -> bytes:
        return self._file(example_id, "ruling").read_bytes()

    def hashes(self, release: str) -> dict[str, str]:
        """By id, for the examples that this release has read."""
        try:
            record = read_record(self._root / _HASHES, FORMAT)
        except FileNotFoundError:
            return {}
        known = record["hashes"] if record["release"] == release else {}
        return {example_id: known[example_id] for example_id in self.ids() if example_id in known}

    def note_hashes(self, release: str, hashes: dict[str, str]) -> None:
        (self._root / _HASHES).unlink(missing_ok=True)
        if hashes:
            with suppress(OSError):  # on a full disk, the next upload works them out again
                write_record(self._root / _HASHES, FORMAT, {"release": release, "hashes": hashes})

    def erase(self, example_id: str) -> None:
        if not _ID.fullmatch(example_id) or not self._file(example_id, "json").exists():
            raise Problem(404, "example_not_found", "There is no such example.")
        for suffix in ("json", "ruling"):
            self._file(example_id, suffix).unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            record = read_record(self._root / _HASHES, FORMAT)
            record["hashes"].pop(example_id, None)
            self.note_hashes(**record)

    def erase_all(self) -> None:
        for file in sorted(self._root.glob("*")):  # each label before its ruling
            file.unlink(missing_ok=True)

    def _file(self, example_id: str, suffix: str) -> Path:
        return self._root / f"{example_id}.{suffix}"


def _words(label: Label) -> list[str]:
    return " ".join(label.leitsatz).split()
