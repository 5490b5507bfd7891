"""What a batch is made of: how uploads become items, and items become result lines."""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO, IOBase, TextIOWrapper
from json import detect_encoding
from typing import IO, Any, NamedTuple

import msgspec

from rulings.errors import MAX_BYTES, RulingError, TooLargeError
from rulings.formats.archives import ZIP_SIGNATURES, files_in, is_archive, most_unpacked, open_zip
from workers.answers.shapes import FailedResult, Failure, encode
from workers.options import is_json_object, ref_beside
from workers.problems import Problem

_GZIP_SIGNATURE = b"\x1f\x8b"
_JSON_LINES_NAME = re.compile(r"\.(jsonl|ndjson)(\.gz)?$", re.IGNORECASE)
_LINES_TO_SNIFF = 20
_MOST_LINES = 3_000_000
_BLANK = re.compile(rb"(?:\xef\xbb\xbf)?\s*")
_JSON_ARRAY = re.compile(rb'\s*\[\s*\{\s*"')
_MOST_COMMAS_IN_ARRAY = 1_000_000  # each may be a row, and all rows are listed at once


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
    started = False
    try:
        for item in _unpacked(name, file, lines):
            started = True
            yield item
    except RulingError:
        if alone or started:
            raise
        file.seek(0)
        yield Item(name, file.read(MAX_BYTES + 1))


def result_line(ref: Any, body: bytes) -> bytes:
    return b'{"ref":%b,%b\n' % (msgspec.json.encode(ref), body[1:])


def error_line(ref: Any, problem: Problem) -> bytes:
    return encode(FailedResult(ref, Failure(problem.code, problem.detail))) + b"\n"


def _unpacked(name: str | None, file: IO[bytes], lines: bool) -> Iterator[Item]:
    signature = file.read(4)
    if signature in ZIP_SIGNATURES and is_archive(file):
        for member, data in files_in(file):
            # A cut member is refused whole: its first lines would pass for all of it.
            whole = len(data) <= MAX_BYTES
            yield from _rulings_in(member, BytesIO(data), False) if whole else [Item(member, data)]
        return
    file.seek(0)
    if signature in ZIP_SIGNATURES:
        open_zip(file).close()  # refuses one that is cut off; what is left is a DOCX or an ODT
        file.seek(0)
        yield Item(name, file.read(MAX_BYTES + 1))
        return
    if not signature.startswith(_GZIP_SIGNATURE):
        yield from _rulings_in(name, file, lines)
        return
    try:
        with _BoundedGzip(fileobj=file, mode="rb") as unpacked:
            yield from _rulings_in(name, unpacked, lines)  # type: ignore[arg-type]
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise RulingError("damaged_file", "The gzip file is damaged or cut off.") from error


def _rulings_in(name: str | None, file: IO[bytes], lines: bool) -> Iterator[Item]:
    lines = lines or bool(name and _JSON_LINES_NAME.search(name)) or _holds_json_lines(file)
    file.seek(0)
    if not lines:
        data = file.read(MAX_BYTES + 1)
        if rows := _rows_of_array(data):
            yield from _numbered(name, enumerate(map(bytes, rows), 1))
        elif data or name:
            yield Item(_ref(data, name), data)
        return
    yield from _numbered(name, _lines(file))


def _numbered(name: str | None, rows: Iterable[tuple[int, bytes]]) -> Iterator[Item]:
    for number, row in rows:
        yield Item(_ref(row, f"{name}:{number}" if name else None), row)


def _ref(data: bytes, fallback: str | None) -> Any:
    try:
        ref = ref_beside(data)
    except Problem:  # raised again, for this item alone, when its options are read
        return fallback
    return fallback if ref is None else ref


def _rows_of_array(data: bytes) -> list[msgspec.Raw]:
    """People often send `[{...}, {...}]` for JSON Lines."""
    document = data.removeprefix(codecs.BOM_UTF8)
    if _JSON_ARRAY.match(document) and document.count(b",") < _MOST_COMMAS_IN_ARRAY:
        with suppress(msgspec.DecodeError, RecursionError):
            return msgspec.json.decode(document, type=list[msgspec.Raw])
    return []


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


def _lines(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """The lines that are not blank, with their numbers."""
    number, in_cut_line = 0, False
    for piece in _pieces(file):
        if not in_cut_line:
            if (number := number + 1) > _MOST_LINES:
                raise TooLargeError("job_too_large", "The file has too many lines. Split it.")
            if not _BLANK.fullmatch(piece):
                yield number, piece
        in_cut_line = not piece.endswith(b"\n")


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    """Each line, in several pieces if it is past the size limit."""
    encoding = detect_encoding(file.read(4))
    file.seek(0)
    if encoding.startswith("utf-8"):
        yield from iter(partial(file.readline, MAX_BYTES + 1), b"")
        return
    text = TextIOWrapper(file, encoding, errors="replace")  # Windows PowerShell writes UTF-16
    try:
        yield from map(str.encode, iter(partial(text.readline, MAX_BYTES + 1), ""))
    finally:
        if not file.closed:
            text.detach()  # or it would close `file`


class _BoundedGzip(gzip.GzipFile):
    """Held to the limits of a zip."""

    def readline(self, size: int | None = -1) -> bytes:
        assert isinstance(self.fileobj, IOBase)
        if self.tell() > most_unpacked(self.fileobj.tell()):
            raise TooLargeError("archive_too_large", "The file unpacks to too much. Split it.")
        return super().readline(size)
