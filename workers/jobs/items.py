"""What a batch is made of: how uploads become items, and items become result lines."""

from collections.abc import Iterator
from io import BytesIO
from typing import IO, Any, NamedTuple

from rulings.errors import MAX_BYTES, RulingError
from rulings.formats.archives import ZIP_SIGNATURES, Member, is_archive, members_of, open_zip
from rulings.formats.rows import GZIP_SIGNATURE, rows_in
from workers.answers.shapes import FailedResult, Failure, encode
from workers.json_fields import ref_beside
from workers.problems import Problem, problem_for


class Item(NamedTuple):
    ref: Any  # the caller's, or else the file's name
    data: bytes  # cut just past the size limit, so that reading it is refused
    problem: Problem | None = None  # why there is no data: it fails alone, and in its place


def items_in(
    name: str | None, file: IO[bytes], *, suffix: str = "", alone: bool = True, prefix: str = ""
) -> Iterator[Item]:
    """The rulings in a seekable file: a zip, a file of rows, or else one ruling.

    `suffix` is that of the format which the sender declared, and `prefix` goes before the names
    in a zip. A file that is refused raises if it came `alone`. Among others, it fails alone.
    """
    try:
        signature = file.read(4)
        if signature not in ZIP_SIGNATURES:
            yield from _items_of_rows(name, file, suffix)
        elif is_archive(file):
            for member in members_of(file):
                yield from _items_of_member(prefix + member.name, member)
        else:
            open_zip(file).close()  # refuses one that is cut off; what is left is a DOCX or an ODT
            file.seek(0)
            yield Item(name, file.read(MAX_BYTES + 1))
    except RulingError as error:
        if alone:
            raise
        yield unread(name, error)


def unread(ref: Any, error: RulingError) -> Item:
    return Item(ref, b"", problem_for(error))


def result_line(ref: Any, body: bytes) -> bytes:
    return b'{"ref":%b,%b\n' % (encode(ref), body[1:])


def error_line(ref: Any, problem: Problem) -> bytes:
    return encode(FailedResult(ref, Failure(problem.code, problem.detail))) + b"\n"


def _items_of_member(name: str, member: Member) -> Iterator[Item]:
    try:
        data = member.read()  # to its end, where damage shows
        if data.startswith(GZIP_SIGNATURE):  # packed twice, it would escape the zip's limits
            yield Item(name, data)
        elif len(data) <= MAX_BYTES:
            yield from _items_of_rows(name, BytesIO(data))
        else:
            del data
            with member.open() as stream:
                yield from _items_of_rows(name, stream)
    except RulingError as error:
        yield unread(name, error)


def _items_of_rows(name: str | None, file: IO[bytes], suffix: str = "") -> Iterator[Item]:
    for number, data, fault in rows_in((name or "") + suffix, file):
        place = f"{name}:{number}" if name and number else name
        if fault:
            yield unread(place, fault)
        elif data or name:
            yield Item(_ref(data, place), data)


def _ref(data: bytes, fallback: str | None) -> Any:
    try:
        ref = ref_beside(data)
    except Problem:  # raised again, for this item alone, when its options are read
        return fallback
    return fallback if ref is None else ref
