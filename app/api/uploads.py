"""Request bodies, under limits on size, memory and time.

FastAPI's own `max_body_size` answers in plain text, and Starlette's form parser keeps a buffer
or an open file for each part, which a job of thousands of files cannot afford.
"""

import asyncio
import io
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

from python_multipart import MultipartParser
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import parse_options_header
from starlette.requests import ClientDisconnect, Request
from starlette.types import Message, Receive, Scope

from rulings.errors import MAX_BYTES
from rulings.formats.archives import MAX_ENTRIES
from workers.problems import Problem
from workers.settings import MB

DEFAULT_BODY_LIMIT = 2 * MB
_LIMIT = "leitsatz.body_limit"
PATIENCE_SECONDS = 30
_SLOWEST_BYTES_A_SECOND = 10_000
_BUDGET = MAX_BYTES + MB
# So that large uploads shut out neither texts nor ordinary PDFs.
_ALWAYS_ADMITTED, _ORDINARY, _RESERVED_FOR_ORDINARY = 100_000, 2 * MB, 8 * MB
_LONGEST_NAME = 1000
_LONGEST_FIELD = 20_000  # past any option's limit, so that a field which is cut is refused


def allow_body(request: Request, limit: int) -> None:
    """Let this request's body be larger than `DEFAULT_BODY_LIMIT`. Call it before reading."""
    request.scope[_LIMIT] = limit


def too_large(limit: int) -> Problem:
    return Problem(413, "too_large", f"The limit is {limit // MB:,} MB. Send less at a time.")


def bounded(scope: Scope, receive: Receive, declared: int) -> Receive:
    """Waiting uses up the patience, and each byte that comes gives a little of it back."""
    received, complete, patience = 0, False, float(PATIENCE_SECONDS)

    async def receive_bounded() -> Message:
        nonlocal received, complete, patience
        if complete:  # a response is listening for the client to leave
            return await receive()
        limit = scope.get(_LIMIT, DEFAULT_BODY_LIMIT)
        if declared > limit:
            raise too_large(limit)
        started = time.monotonic()
        try:
            async with asyncio.timeout(patience):
                message = await receive()
        except TimeoutError:
            raise Problem(
                408, "upload_stalled", "The upload stopped or is too slow. Send it again."
            ) from None
        size = len(message.get("body", b""))
        patience += size / _SLOWEST_BYTES_A_SECOND - (time.monotonic() - started)
        received, patience = received + size, min(patience, PATIENCE_SECONDS)
        complete = not message.get("more_body")
        if received > limit:
            raise too_large(limit)
        return message

    return receive_bounded


class UploadBudget:
    """Bounds the bytes that calls together hold in memory."""

    def __init__(self) -> None:
        self._used = 0

    @contextmanager
    def buffer(self) -> Iterator["BudgetedBuffer"]:
        buffer = BudgetedBuffer(self)
        try:
            yield buffer
        finally:
            buffer.budget.release(buffer.charged)

    def charge(self, size: int, *, ordinary: bool) -> None:
        if self._used + size > _BUDGET + ordinary * _RESERVED_FOR_ORDINARY:
            raise Problem(429, "overloaded", "Too many large uploads at once. Try again shortly.")
        self._used += size

    def release(self, size: int) -> None:
        self._used -= size


class BudgetedBuffer(io.BytesIO):
    def __init__(self, budget: UploadBudget) -> None:
        super().__init__()
        self.budget, self.charged = budget, 0

    def write(self, data: bytes) -> int:  # type: ignore[override]
        if (size := self.tell() + len(data)) > _ALWAYS_ADMITTED:
            self.budget.charge(len(data), ordinary=size <= _ORDINARY)
            self.charged += len(data)
        return super().write(data)

    def move_to(self, budget: UploadBudget) -> None:
        budget.charge(self.charged, ordinary=self.charged <= _ORDINARY)
        self.budget.release(self.charged)
        self.budget = budget


@dataclass(slots=True)
class Part:
    """A stretch of the spool: a form's field or file, or with no name the whole raw body."""

    name: str | None
    filename: str | None
    start: int
    size: int = 0

    def open(self, spool: IO[bytes]) -> IO[bytes]:
        return io.BufferedReader(_Stretch(spool, self))

    def text(self, spool: IO[bytes]) -> str:
        return field_text(self.open(spool).read(_LONGEST_FIELD))


def field_text(value: bytes) -> str:
    try:
        return value.decode()
    except UnicodeError:  # as curl sends it from a Windows console
        return value.decode("cp1252", "replace")


async def spool_body(
    request: Request, spool: IO[bytes], max_parts: int = MAX_ENTRIES
) -> list[Part]:
    """Write the body to `spool` as it arrives: a multipart form's contents, or else all of it."""
    kind, parameters = parse_options_header(request.headers.get("content-type"))
    # Without a boundary the header is merely misleading, and the body is a file.
    if kind != b"multipart/form-data" or not parameters.get(b"boundary"):
        await _read_body(request, spool.write)
        return [Part(None, None, 0, spool.tell())]
    form = _Form(spool, max_parts)
    try:
        await _read_body(request, form.parser(parameters[b"boundary"]).write)
    except FormParserError:
        raise _malformed_form() from None
    if not form.complete:
        raise _malformed_form()
    # A browser sends a file input that was left empty as a part with nothing in it.
    return [part for part in form.parts if part.size or part.filename]


async def _read_body(request: Request, write: Callable[[bytes], object]) -> None:
    while (message := await request.receive())["type"] == "http.request":
        write(message.get("body", b""))
        if not message.get("more_body"):
            return
    raise ClientDisconnect


def _malformed_form() -> Problem:
    return Problem(
        422,
        "malformed_form",
        "The multipart form is malformed or cut off. With curl, use -F file=@urteil.pdf.",
    )


class _Form:
    def __init__(self, spool: IO[bytes], max_parts: int) -> None:
        self._spool, self._max_parts = spool, max_parts
        self._field, self._value, self._disposition = b"", b"", b""
        self.parts: list[Part] = []
        self.complete = False

    def parser(self, boundary: bytes) -> MultipartParser:
        return MultipartParser(
            boundary,
            {
                "on_header_field": self._on_header_field,
                "on_header_value": self._on_header_value,
                "on_header_end": self._on_header_end,
                "on_headers_finished": self._on_headers_finished,
                "on_part_data": self._on_part_data,
                "on_end": self._on_end,
            },
        )

    def _on_header_field(self, data: bytes, start: int, end: int) -> None:
        self._field += data[start:end]

    def _on_header_value(self, data: bytes, start: int, end: int) -> None:
        self._value += data[start:end]

    def _on_header_end(self) -> None:
        if self._field.lower() == b"content-disposition":
            self._disposition = self._value
        self._field = self._value = b""

    def _on_headers_finished(self) -> None:
        if len(self.parts) >= self._max_parts:
            raise Problem(
                422,
                "too_many_files",
                f"The form has more than {self._max_parts:,} parts. Send a zip to /jobs.",
            )
        _, parameters = parse_options_header(self._disposition)
        name, filename = (
            parameters.get(key, b"")[:_LONGEST_NAME].decode(errors="replace")
            for key in (b"name", b"filename")
        )
        self.parts.append(Part(name, filename or None, self._spool.tell()))
        self._disposition = b""

    def _on_part_data(self, data: bytes, start: int, end: int) -> None:
        self.parts[-1].size += self._spool.write(data[start:end])

    def _on_end(self) -> None:
        self.complete = True


class _Stretch(io.RawIOBase):
    """A part of the spool as a file of its own, so that a zip in a form is never copied."""

    def __init__(self, spool: IO[bytes], part: Part) -> None:
        self._spool, self._part, self._position = spool, part, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = max(0, offset + (0, self._position, self._part.size)[whence])
        return self._position

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        self._spool.seek(self._part.start + self._position)
        data = self._spool.read(max(0, min(len(buffer), self._part.size - self._position)))
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)
