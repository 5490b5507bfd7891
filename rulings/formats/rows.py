"""A file that holds many rulings, a row at a time: JSON Lines, a JSON list or a CSV table.

Light: the gateway imports this. Rows stay bytes, so that it never holds a parsed ruling.
"""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterator
from functools import partial
from io import IOBase, TextIOWrapper
from json import detect_encoding
from typing import IO, NamedTuple

import msgspec

from rulings.errors import MAX_BYTES, RulingError, TooLargeError
from rulings.formats.archives import most_unpacked
from rulings.formats.tables import is_table, rulings_in_table

GZIP_SIGNATURE = b"\x1f\x8b"

_JSON_LINES_NAME = re.compile(r"\.(jsonl|ndjson)(\.gz)?$", re.IGNORECASE)
_TABLE_NAME = re.compile(r"\.[ct]sv(\.gz)?$", re.IGNORECASE)
_SNIFFED_BYTES = 16_384
_SNIFFED_LINES = 20
_MOST_LINES = 3_000_000
_BLANK = re.compile(rb"\s*")
_JSON_LIST = re.compile(rb'\s*\[\s*\{\s*"')
_PAGE_OF_RESULTS = re.compile(rb'\s*\{\s*"(?:count|next|previous|results)"')  # Open Legal Data's
_MOST_COMMAS_IN_LIST = 1_000_000  # each may be a row, and all rows are listed at once
_ANY_OBJECT = msgspec.json.Decoder(msgspec.defstruct("Object", []))  # skips what it is given


class Row(NamedTuple):
    number: int | None  # from 1; None for a file that is one ruling
    data: bytes  # cut just past the size limit, so that reading it is refused
    fault: RulingError | None = None  # why this row has no data


class _Page(msgspec.Struct):
    results: msgspec.Raw


def rows_in(name: str, file: IO[bytes]) -> Iterator[Row]:
    """The rows of a seekable file, also a gzipped one. Any other file is one row, as it is.

    The content decides, and `name` only where that leaves a doubt. Raises `RulingError` where
    the rest of the file cannot be read.
    """
    file.seek(0)
    if file.read(len(GZIP_SIGNATURE)) != GZIP_SIGNATURE:
        yield from _rows(name, file)
        return
    file.seek(0)
    try:
        with _BoundedGzip(fileobj=file, mode="rb") as unpacked:
            yield from _rows(name, unpacked)  # type: ignore[arg-type]
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise RulingError("damaged_file", "The gzip file is damaged or cut off.") from error


def _rows(name: str, file: IO[bytes]) -> Iterator[Row]:
    head = _as_utf8(_start(file, _SNIFFED_BYTES))
    if _JSON_LIST.match(head):
        yield from _rows_of_list(_as_utf8(_start(file, MAX_BYTES + 1)))
    elif _PAGE_OF_RESULTS.match(head) and (page := _results(_start(file, MAX_BYTES + 1))):
        yield from _rows_of_list(page)
    elif _JSON_LINES_NAME.search(name) or _holds_json_lines(file):
        yield from _json_lines(file)
    elif is_table(head, declared=bool(_TABLE_NAME.search(name))):
        for number, row in rulings_in_table(head, _pieces(file)):
            yield Row(number, row) if isinstance(row, bytes) else Row(number, b"", row)
    else:
        yield Row(None, _start(file, MAX_BYTES + 1))


def _start(file: IO[bytes], size: int) -> bytes:
    file.seek(0)
    return file.read(size)


def _as_utf8(data: bytes) -> bytes:
    """Windows-1252 passes as it is: a row's reader knows it."""
    if (encoding := detect_encoding(data)).startswith("utf-8") or len(data) > MAX_BYTES:
        return data.removeprefix(codecs.BOM_UTF8)
    return data.decode(encoding, "replace").encode()


def _rows_of_list(document: bytes) -> Iterator[Row]:
    if len(document) > MAX_BYTES or document.count(b",") > _MOST_COMMAS_IN_LIST:
        raise TooLargeError("too_large", "The JSON list is too long. Save it as JSON Lines.")
    try:
        rows = msgspec.json.decode(document, type=list[msgspec.Raw])
    except (msgspec.DecodeError, RecursionError) as error:  # they name a place, and quote nothing
        cause = str(error).removeprefix("JSON is malformed: ")
        raise RulingError("malformed_json", f"The JSON list is malformed: {cause}.") from None
    return (Row(number, bytes(row)) for number, row in enumerate(rows, 1))


def _results(page: bytes) -> bytes:
    try:
        results = bytes(msgspec.json.decode(_as_utf8(page), type=_Page).results)
    except (msgspec.DecodeError, RecursionError):
        return b""
    return results if _JSON_LIST.match(results) else b""


def _holds_json_lines(file: IO[bytes]) -> bool:
    """Whether one of the first lines is a whole JSON object, and they are not one document."""
    whole, first = 0, None
    for count, row in enumerate(_json_lines(file)):
        line = row.data.strip()
        if first is None and (first := line) in (b"{", b"["):
            return False
        whole += _is_json_object(line)
        if (whole and line != first) or whole > 1 or count >= _SNIFFED_LINES:
            return whole > 0
    return False


def _is_json_object(line: bytes) -> bool:
    try:
        _ANY_OBJECT.decode(line)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return False
    return b'"' in line


def _json_lines(file: IO[bytes]) -> Iterator[Row]:
    """The lines that are not blank."""
    number, in_cut_line = 0, False
    for piece in _pieces(file):
        if not in_cut_line:
            if (number := number + 1) > _MOST_LINES:
                raise TooLargeError("job_too_large", "The file has too many lines. Split it.")
            if not _BLANK.fullmatch(line := piece.removeprefix(codecs.BOM_UTF8)):
                yield Row(number, line)
        in_cut_line = not piece.endswith(b"\n")


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    """Each line, in several pieces if it is past the size limit."""
    encoding = detect_encoding(_start(file, 4))
    file.seek(len(codecs.BOM_UTF8) if encoding == "utf-8-sig" else 0)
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
