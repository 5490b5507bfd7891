"""What a batch is made of: how uploads become items, and items become result lines."""

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO, TextIOWrapper
from itertools import chain, islice
from json import detect_encoding
from typing import IO, Any, NamedTuple

import msgspec

from rulings.archives import MAX_UNPACKED_BYTES, ZIP_SIGNATURES, files_in, is_archive
from rulings.errors import MAX_BYTES, RulingError, TooLargeError
from workers.options import is_json_object, ref_beside
from workers.problems import Problem

_GZIP_SIGNATURE = b"\x1f\x8b"
_JSON_LINES_NAME = re.compile(r"\.(jsonl|ndjson)(\.gz)?$", re.IGNORECASE)
_LINES_TO_SNIFF = 20


class Item(NamedTuple):
    ref: Any  # the caller's, or else the file's name
    data: bytes  # cut just past the size limit, so that reading it is refused


def items_in(
    name: str | None, file: IO[bytes], *, lines: bool = False, alone: bool = True
) -> Iterator[Item]:
    """The rulings in a seekable file: a zip, JSON Lines (also gzipped), or else one ruling.

    `lines` says that the sender declared JSON Lines. An archive that is refused raises if it
    came `alone`. Among other files it is one item, which a worker refuses in turn.
    """
    items = _unpacked(name, file, lines)
    try:
        first = list(islice(items, 1))
    except RulingError:
        if alone:
            raise
        file.seek(0)
        first = [Item(name, file.read(MAX_BYTES + 1))]
    return chain(first, items)


def result_line(ref: Any, body: bytes) -> bytes:
    return b'{"ref":%b,%b\n' % (msgspec.json.encode(ref), body[1:])


def error_line(ref: Any, problem: Problem) -> bytes:
    error = {"code": problem.code, "detail": problem.detail}
    return msgspec.json.encode({"ref": ref, "error": error}) + b"\n"


def _unpacked(name: str | None, file: IO[bytes], lines: bool) -> Iterator[Item]:
    signature = file.read(4)
    if signature in ZIP_SIGNATURES and is_archive(file):
        for member, data in files_in(file):
            # A cut member is refused whole: its first lines would pass for all of it.
            whole = len(data) <= MAX_BYTES
            yield from _rulings_in(member, BytesIO(data), False) if whole else [Item(member, data)]
        return
    file.seek(0)
    if not signature.startswith(_GZIP_SIGNATURE):
        yield from _rulings_in(name, file, lines and signature not in ZIP_SIGNATURES)
        return
    try:
        with gzip.open(file) as unpacked:
            yield from _rulings_in(name, unpacked, lines)  # type: ignore[arg-type]
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise RulingError("damaged_file", "The gzip file is damaged or cut off.") from error


def _rulings_in(name: str | None, file: IO[bytes], lines: bool) -> Iterator[Item]:
    lines = lines or bool(name and _JSON_LINES_NAME.search(name)) or _holds_json_lines(file)
    file.seek(0)
    if not lines:
        if (data := file.read(MAX_BYTES + 1)) or name:
            yield Item(_ref(data, name), data)
        return
    for number, line in _lines(file):
        yield Item(_ref(line, f"{name}:{number}" if name else None), line)


def _holds_json_lines(file: IO[bytes]) -> bool:
    """Whether one of the first lines is a whole JSON object, and they are not one document."""
    whole, first = 0, None
    for number, line in _lines(file):
        if first is None and (first := line.strip()) in (b"{", b"["):
            return False
        whole += is_json_object(line)
        if (whole and line.strip() != first) or whole > 1 or number > _LINES_TO_SNIFF:
            return whole > 0
    return False


def _lines(file: IO[bytes]) -> Iterable[tuple[int, bytes]]:
    """The lines that are not blank, with their numbers."""
    encoding = detect_encoding(file.read(4))
    file.seek(0)
    # Windows PowerShell writes UTF-16. Latin-1 hands all other bytes on as they are.
    wide = not encoding.startswith("utf-8")
    text = TextIOWrapper(file, encoding if wide else "latin-1", errors="replace", newline="\n")
    number, size, in_cut_line = 0, 0, False
    try:
        while line := text.readline(MAX_BYTES + 1):
            if (size := size + len(line)) > MAX_UNPACKED_BYTES:
                raise TooLargeError("archive_too_large", "The file unpacks to too much. Split it.")
            if not in_cut_line:
                number += 1
                if line.strip(" \t\r\n\xef\xbb\xbf"):
                    yield number, line.encode("utf-8" if wide else "latin-1")
            in_cut_line = not line.endswith("\n")
    finally:
        text.detach()  # or it would close `file`


def _ref(data: bytes, fallback: str | None) -> Any:
    try:
        ref = ref_beside(data)
    except Problem:  # raised again, for this item alone, when its options are read
        return fallback
    return fallback if ref is None else ref
