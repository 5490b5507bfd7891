"""Rulings with their Leitsätze, streamed from disk and read by the code that serves them."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from models.training.run import Example
from rulings.checks import require_reasons
from rulings.errors import MAX_BYTES, RulingError, TooLargeError
from rulings.formats.archives import is_archive, members_of
from rulings.formats.rows import rows_in
from rulings.read import read_ruling, read_text
from rulings.ruling import Ruling

Record = dict[str, Any] | bytes  # a row of JSON, or a ruling's file


class CorpusError(Exception):
    """A corpus cannot be opened. The message names the cause and the way out."""


@dataclass(frozen=True, slots=True)
class Skipped:
    where: str  # the file, and the line in it
    code: str
    reason: str


class _Files:
    def __init__(self, paths: Iterable[Path]) -> None:
        self.paths = [Path(path) for path in paths]
        self.skipped: list[Skipped] = []  # by the latest pass
        for path in self.paths:
            if not path.exists():
                raise CorpusError(f"There is no corpus at {path}. Check the path.")

    def records(self) -> Iterator[tuple[str, Record]]:
        """Each row or file, with where it stands. This starts a new pass."""
        self.skipped = []
        for path in self.paths:
            try:
                yield from self._records_at(path)
            except RulingError as error:
                self._skip(str(path), error)
            except OSError as error:
                raise CorpusError(f"{path} cannot be read: {error.strerror}.") from error

    def _records_at(self, path: Path) -> Iterator[tuple[str, Record]]:
        if not path.is_dir() and not is_archive(path):
            with path.open("rb") as stream:
                yield from self._records_in(str(path), stream)
            return
        for member in members_of(path):
            where = f"{path}/{member.name}"
            try:
                with member.open() as stream:
                    yield from self._records_in(where, stream)
            except RulingError as error:
                self._skip(where, error)

    def _records_in(self, where: str, stream: IO[bytes]) -> Iterator[tuple[str, Record]]:
        for place, record in split_records(where, stream):
            if isinstance(record, RulingError):
                self._skip(place, record)
            else:
                yield place, record

    def _skip(self, where: str, error: RulingError) -> None:
        self.skipped.append(Skipped(where, error.code, error.detail))


class Corpus(_Files):
    """JSON Lines (gzipped or not), verdict JSON, and folders or zips of these or of rulings.

    It can be read again and again, and holds one ruling at a time. What it cannot use goes to
    `skipped`: that includes a ruling without a Leitsatz, unless `labelled` is false.
    """

    def __init__(self, paths: Iterable[Path], labelled: bool = True) -> None:
        super().__init__(paths)
        self.labelled = labelled

    def __iter__(self) -> Iterator[Example]:
        return (example for _, example in self.with_records())

    def with_records(self) -> Iterator[tuple[Record, Example]]:
        """Each example beside the record that it was read from."""
        for where, record in self.records():
            try:
                yield record, read_example(record, self.labelled)
            except RulingError as error:
                self._skip(where, error)


class Leitsaetze(_Files):
    """Leitsätze without their rulings: the paragraphs of each row's `leitsatz`."""

    def __iter__(self) -> Iterator[list[str]]:
        for where, record in self.records():
            try:
                paragraphs = _stated_leitsatz(record) if isinstance(record, dict) else []
                if not paragraphs:
                    raise _no_leitsatz()
                yield paragraphs
            except RulingError as error:
                self._skip(where, error)


def read_example(record: Record, labelled: bool = True) -> Example:
    row = record if isinstance(record, dict) else {}
    ruling = read_ruling(record) if isinstance(record, bytes) else _read_row(record)
    leitsatz = _stated_leitsatz(row) or list(ruling.official_principles)
    if labelled and not leitsatz:
        raise _no_leitsatz()
    require_reasons(ruling)
    name, group = row.get("id"), row.get("group")
    return Example(
        _content_hash(ruling) if name in (None, "") else str(name),
        ruling,
        leitsatz,
        None if group is None else str(group),
    )


def _read_row(row: dict[str, Any]) -> Ruling:
    if isinstance(row.get("text"), str):
        return read_text(row["text"])
    match row.get("guiding_principle"):
        # As in the paper, a publisher's Leitsatz is the target where the court wrote none.
        case [[], list(editorial)]:
            row = {**row, "guiding_principle": [editorial, []]}
    return read_ruling(json.dumps(row).encode())


def _stated_leitsatz(row: dict[str, Any]) -> list[str]:
    stated = row.get("leitsatz") or []
    paragraphs = stated.splitlines() if isinstance(stated, str) else stated
    if not isinstance(paragraphs, list) or not all(isinstance(p, str) for p in paragraphs):
        raise RulingError("invalid_example", '"leitsatz" must be a list of strings.')
    return [paragraph.strip() for paragraph in paragraphs if paragraph.strip()]


def _content_hash(ruling: Ruling) -> str:
    text = "\n".join(sentence.text for sentence in ruling.sentences)
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def split_records(where: str, stream: IO[bytes]) -> Iterator[tuple[str, Record | RulingError]]:
    """Each row of the file with its place, or why it is none. Or else the whole file."""
    for number, data, fault in rows_in(where, stream):
        row = _as_object(data)
        if number is None:
            yield where, row or data
        else:
            yield f"{where}:{number}", fault or (_no_object(data) if row is None else row)


def _as_object(data: bytes) -> dict[str, Any] | None:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _no_object(data: bytes) -> RulingError:
    if len(data) > MAX_BYTES:
        return TooLargeError("too_large", f"A ruling may have {MAX_BYTES // 1_000_000} MB at most.")
    return RulingError("malformed_json", "This is no JSON object in UTF-8.")


def _no_leitsatz() -> RulingError:
    return RulingError(
        "no_leitsatz", 'There is no Leitsatz, neither in the ruling nor beside it as "leitsatz".'
    )
