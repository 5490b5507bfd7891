"""One ruling or many, and the options beside them, out of each form that a request can take."""

import asyncio
import io
import re
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from starlette.requests import Request

from app.api.services import services_of
from app.api.uploads import Part, allow_body, field_text, spool_body, too_large
from rulings.errors import MAX_BYTES
from workers.jobs.items import Item, items_in
from workers.json_fields import options_beside
from workers.options import FOR_AN_ITEM, Options, gathered
from workers.problems import Problem
from workers.settings import LLM, MB

_RULING_FIELDS = (None, "file", "files", "file[]", "files[]", "text")
_FORM_OVERHEAD = 500_000
_MAX_FORM_PARTS = 100
_URL_ENCODED = re.compile(rb"(?:[\w%\[\]]++=[^&\r\n]*+&){0,100}text=")
_MAX_URL_ENCODED = 6 * MB  # decoding is slow, and makes copies
_URL_SLICE = re.compile(rb".{1,10000}[^%]{0,2}", re.DOTALL)  # never ends inside an escape
_SUFFIXES = {"ndjson": ".jsonl", "jsonl": ".jsonl", "csv": ".csv"}  # by Content-Type


@asynccontextmanager
async def one_ruling(
    request: Request, known: tuple[str, ...]
) -> AsyncIterator[tuple[bytes, Options]]:
    """The ruling counts against the gateway's memory until the block ends."""
    options = query_options(request, known)
    allow_body(request, MAX_BYTES + _FORM_OVERHEAD)
    with services_of(request).uploads.buffer() as spool:
        rulings, fields = _sort_parts(await spool_body(request, spool, _MAX_FORM_PARTS), spool)
        if len(rulings) > 1:
            raise Problem(422, "too_many_files", "Send one ruling here, or several to /jobs.")
        data = _take(spool, rulings[0])
        if len(data) > MAX_BYTES:
            raise too_large(MAX_BYTES)
        if rulings[0].name is None and _URL_ENCODED.match(data, 0, _FORM_OVERHEAD):
            data, fields = await asyncio.to_thread(_url_encoded, data)
        if len(data) > MB:
            beside = await asyncio.to_thread(options_beside, data, known)
        else:
            beside = options_beside(data, known)
        options = options.updated(fields, known).updated(beside, known)
        if options.method == LLM:  # it may wait for minutes, and must shut out no other method
            spool.move_to(services_of(request).llm_uploads)
        yield data, options


@asynccontextmanager
async def many_rulings(
    request: Request, known: tuple[str, ...] = FOR_AN_ITEM
) -> AsyncIterator[tuple[Iterator[Item], Options]]:
    """Stream the body to disk. Its items block on the disk, so iterate over them in a thread."""
    services = services_of(request)
    options = query_options(request, known)
    allow_body(request, services.settings.job_upload_mb * MB)
    content_type = request.headers.get("content-type", "").partition(";")[0]
    suffix = next((suffix for word, suffix in _SUFFIXES.items() if word in content_type), "")
    with tempfile.TemporaryFile(dir=services.jobs.scratch()) as spool:
        files, fields = _sort_parts(await spool_body(request, spool), spool)
        yield _items(files, spool, suffix), options.updated(fields, known)


def query_options(request: Request, known: tuple[str, ...]) -> Options:
    options = Options(services_of(request).settings.default_method)
    if not request.scope["query_string"]:
        return options
    return options.updated(gathered(request.query_params.multi_items()), known)


def _items(files: list[Part], spool: IO[bytes], suffix: str) -> Iterator[Item]:
    for file in files:
        yield from items_in(file.filename, file.open(spool), suffix=suffix, alone=len(files) == 1)


def _sort_parts(parts: list[Part], spool: IO[bytes]) -> tuple[list[Part], dict[str, Any]]:
    """Tell the rulings from the options."""
    rulings = [part for part in parts if part.name in _RULING_FIELDS or part.filename]
    fields = [part for part in parts if not (part.name in _RULING_FIELDS or part.filename)]
    if not rulings:
        raise Problem(422, "empty", "The form holds no ruling. Put it in the field `file`.")
    return rulings, gathered((part.name or "", part.text(spool)) for part in fields)


def _take(spool: io.BytesIO, part: Part) -> bytes:
    """Cut the buffer down to the part in place: a copy would double a large upload."""
    if part.start:
        with spool.getbuffer() as view:
            view[: part.size] = view[part.start : part.start + part.size]
    spool.truncate(part.size)
    return spool.getvalue()


def _url_encoded(body: bytes) -> tuple[bytes, dict[str, Any]]:
    """A plain HTML form, or `curl --data-urlencode text@urteil.txt`."""
    if len(body) > _MAX_URL_ENCODED:
        raise Problem(413, "too_large", "Too long for a URL-encoded form. Send it as a file.")
    pairs = (pair.partition(b"=") for pair in body.split(b"&", _MAX_FORM_PARTS + 1) if pair)
    fields = [(field_text(_unquoted(name)), _unquoted(value)) for name, _, value in pairs]
    text = dict(fields)["text"]  # as bytes, for the reader to work out their encoding
    return text, gathered((name, field_text(value)) for name, value in fields if name != "text")


def _unquoted(value: bytes) -> bytes:
    """In slices, because urllib takes eighty times the size of what it is given."""
    slices = (match[0].replace(b"+", b" ") for match in _URL_SLICE.finditer(value))
    return b"".join(map(unquote_to_bytes, slices))
