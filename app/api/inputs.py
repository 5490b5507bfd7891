"""One ruling or many, and the options beside them, out of each form that a request can take."""

import asyncio
import io
import re
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import IO
from urllib.parse import unquote_to_bytes

from starlette.requests import Request

from app.api.services import services_of
from app.api.uploads import Part, allow_body, spool_body, too_large
from rulings.errors import MAX_BYTES
from workers.jobs.items import Item, items_in
from workers.options import Options, options_beside
from workers.problems import Problem
from workers.settings import MB

_RULING_FIELDS = (None, "file", "files", "file[]", "files[]", "text")
_FORM_OVERHEAD = 100_000
_MAX_FORM_PARTS = 20
_URL_ENCODED = re.compile(rb"(?:\w+=[\w.+%-]*&){0,20}text=")
_MAX_URL_ENCODED = 6 * MB  # decoding is slow, and makes copies
_URL_SLICE = re.compile(rb".{1,10000}[^%]{0,2}", re.DOTALL)  # never ends inside an escape
_JSON_LINES_TYPES = ("ndjson", "jsonl")


@asynccontextmanager
async def one_ruling(request: Request) -> AsyncIterator[tuple[bytes, Options]]:
    """The ruling counts against the gateway's memory until the block ends."""
    options = _query_options(request)
    allow_body(request, MAX_BYTES + _FORM_OVERHEAD)
    with services_of(request).uploads.buffer() as spool:
        parts = await spool_body(request, spool, _MAX_FORM_PARTS)
        rulings, options = _sort_parts(parts, spool, options)
        if len(rulings) > 1:
            raise Problem(422, "too_many_files", "Send one ruling here, or several to /jobs.")
        data = _take(spool, rulings[0])
        if len(data) > MAX_BYTES:
            raise too_large(MAX_BYTES)
        if rulings[0].name is None and _URL_ENCODED.match(data, 0, 1000):
            data, options = await asyncio.to_thread(_url_encoded, data, options)
        if len(data) > MB:
            yield data, options.updated(await asyncio.to_thread(options_beside, data))
        else:
            yield data, options.updated(options_beside(data))


@asynccontextmanager
async def many_rulings(request: Request) -> AsyncIterator[tuple[Iterator[Item], Options]]:
    """Stream the body to disk. Its items block on the disk, so iterate over them in a thread."""
    services = services_of(request)
    options = _query_options(request)
    allow_body(request, services.settings.job_upload_mb * MB)
    content_type = request.headers.get("content-type", "").partition(";")[0]
    lines = any(word in content_type for word in _JSON_LINES_TYPES)
    with tempfile.TemporaryFile(dir=services.jobs.scratch()) as spool:
        files, options = _sort_parts(await spool_body(request, spool), spool, options)
        yield _items(files, spool, lines), options


def _items(files: list[Part], spool: IO[bytes], lines: bool) -> Iterator[Item]:
    for file in files:
        yield from items_in(file.filename, file.open(spool), lines=lines, alone=len(files) == 1)


def _query_options(request: Request) -> Options:
    return Options().updated(request.query_params) if request.scope["query_string"] else Options()


def _sort_parts(
    parts: list[Part], spool: IO[bytes], options: Options
) -> tuple[list[Part], Options]:
    """Tell the rulings from the options."""
    rulings = [part for part in parts if part.name in _RULING_FIELDS or part.filename]
    fields = [part for part in parts if not (part.name in _RULING_FIELDS or part.filename)]
    if not rulings:
        raise Problem(422, "empty", "The form holds no ruling. Put it in the field `file`.")
    return rulings, options.updated({part.name or "": part.text(spool) for part in fields})


def _take(spool: io.BytesIO, part: Part) -> bytes:
    """Cut the buffer down to the part in place: a copy would double a large upload."""
    if part.start:
        with spool.getbuffer() as view:
            view[: part.size] = view[part.start : part.start + part.size]
    spool.truncate(part.size)
    return spool.getvalue()


def _url_encoded(body: bytes, options: Options) -> tuple[bytes, Options]:
    """A plain HTML form, or `curl --data-urlencode text@urteil.txt`."""
    if len(body) > _MAX_URL_ENCODED:
        raise Problem(413, "too_large", "Too long for a URL-encoded form. Send it as a file.")
    pairs = (pair.partition(b"=") for pair in body.split(b"&", _MAX_FORM_PARTS + 1) if pair)
    fields = {_unquoted(name).decode("latin-1"): _unquoted(value) for name, _, value in pairs}
    text = fields.pop("text")  # as bytes, for the reader to work out their encoding
    return text, options.updated({name: value.decode("latin-1") for name, value in fields.items()})


def _unquoted(value: bytes) -> bytes:
    """In slices, because urllib takes eighty times the size of what it is given."""
    slices = (match[0].replace(b"+", b" ") for match in _URL_SLICE.finditer(value))
    return b"".join(map(unquote_to_bytes, slices))
