"""Many rulings at once."""

import asyncio
import threading
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from functools import partial
from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.responses import StreamingResponse

from app.api.inputs import many_rulings, query_options
from app.api.openapi import JOB_LINKS, JOB_RESULTS, MANY_RULINGS
from app.api.schemas import JobInfo
from app.api.services import Services, services_of
from app.exports.csv_table import csv_header, csv_row
from workers.answers.shapes import FailedResult, JobResult
from workers.jobs.items import Item
from workers.jobs.ledger import Ledger
from workers.jobs.store import AbandonedError, Job
from workers.options import FOR_A_JOB, Options, unknown_option
from workers.problems import Problem

router = APIRouter(tags=["jobs"])

IdempotencyKey = Annotated[
    str | None, Header(max_length=255, description="Makes a repeated submission the same job")
]
Offset = Annotated[int, Query(ge=0, description="How many results to skip")]
_PRIVATE = {"Cache-Control": "no-store"}


@router.post(
    "/jobs", status_code=202, responses={202: {"links": JOB_LINKS}}, openapi_extra=MANY_RULINGS
)
async def submit(
    request: Request, response: Response, idempotency_key: IdempotencyKey = None
) -> JobInfo:
    """Summarize many rulings. Once this is answered, the job is on disk and will be done."""
    services = services_of(request)
    await asyncio.to_thread(services.jobs.check_room, idempotency_key)
    await _require_collection(request, query_options(request, FOR_A_JOB))  # before the upload
    async with many_rulings(request, FOR_A_JOB) as (items, options):
        job = await store_batch(request, items, options, idempotency_key)
    return accepted(request, response, job)


async def store_batch(
    request: Request,
    items: Iterable[Item],
    options: Options,
    key: str | None = None,
    *,
    again: bool = False,
) -> Job:
    """Store a job that can run, unless its caller leaves first: nobody would know its id."""
    services = services_of(request)
    async with _departure(request) as gone:
        await services.readiness.require_usable(options.method)
        add = partial(services.jobs.add_batch, again=again, abandoned=gone)
        async with services.unpacking:
            job = await asyncio.to_thread(add, items, options, services.answerer.versions(), key)
        try:
            await _require_collection(request, options)
            if gone.is_set() and not key:  # with its key, a caller finds the job again
                raise AbandonedError
        except (Problem, AbandonedError):
            await services.runner.erase(job.id)
            raise
    return job


async def _require_collection(request: Request, options: Options) -> None:
    if options.collection:
        await asyncio.to_thread(services_of(request).collections.touch, options.collection)


@asynccontextmanager
async def _departure(request: Request) -> AsyncIterator[threading.Event]:
    """An event that is set when the client, whose body has been read, closes its connection."""
    gone = threading.Event()

    async def listen() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        gone.set()

    listening = asyncio.create_task(listen())
    try:
        yield gone
    finally:
        listening.cancel()


def accepted(request: Request, response: Response, job: Job) -> JobInfo:
    """Start a job that was just stored, and tell its caller where to follow it."""
    services = services_of(request)
    services.runner.wake()
    response.headers["Location"] = f"{request.scope.get('root_path', '')}/jobs/{job.id}"
    return describe(services, job)


@router.get("/jobs/{id}")
def progress(request: Request, response: Response, id: str) -> JobInfo:
    """How far a job is. `succeeded` means that every item has its result, which may be an error."""
    services = services_of(request)
    response.headers.update(_PRIVATE)
    return describe(services, services.jobs.get(id))


@router.get("/jobs/{id}/results", response_class=StreamingResponse, responses={200: JOB_RESULTS})
def results(
    request: Request, id: str, offset: Offset = 0, format: Literal["jsonl", "csv"] = "jsonl"
) -> Response:
    """The results so far, in input order: each the /summarize response and `ref`, or only `ref`
    and `error`."""
    job, pages = _results(request, id, offset, ("offset", "format"))
    if format == "csv" and job.kind == "summarize":
        headers = {**_PRIVATE, "Content-Disposition": 'attachment; filename="leitsaetze.csv"'}
        return StreamingResponse(_table(pages), headers=headers, media_type="text/csv")
    lines = map(b"".join, pages)
    return StreamingResponse(lines, headers=_PRIVATE, media_type="application/x-ndjson")


@router.get("/jobs/{id}/results.json", response_model=list[JobResult | FailedResult])
def result_list(request: Request, id: str, offset: Offset = 0) -> Response:
    """A batch's results as one JSON list, for clients that cannot parse JSON Lines."""
    job, pages = _results(request, id, offset, ("offset",))
    body = _json_list(pages if job.kind == "summarize" else iter(()))
    return StreamingResponse(body, headers=_PRIVATE, media_type="application/json")


@router.delete("/jobs/{id}", status_code=204)
async def erase(request: Request, id: str) -> None:
    """Cancel a job, and erase its rulings and results."""
    await services_of(request).runner.erase(id)


def _results(
    request: Request, job_id: str, offset: int, known: tuple[str, ...]
) -> tuple[Job, Iterator[list[bytes]]]:
    """All that can fail happens here, before the answer begins."""
    for name in request.query_params:
        if name not in known:
            raise unknown_option(name, known)
    store = services_of(request).jobs
    job = store.get(job_id)
    if job.kind == "retrain":
        report = [] if job.result is None else [msgspec.json.encode(job.result) + b"\n"]
        return job, iter([report[offset:]])
    return job, _pages(store.ledger(job_id, to_read=True), offset, job.done)


def _json_list(pages: Iterator[list[bytes]]) -> Iterator[bytes]:
    yield b"["
    for number, page in enumerate(pages):
        yield (b"," if number else b"") + b",".join(page)
    yield b"]"


def _pages(ledger: Ledger, start: int, end: int) -> Iterator[list[bytes]]:
    with closing(ledger):
        yield from ledger.results(start, end)


def _table(pages: Iterator[list[bytes]]) -> Iterator[bytes]:
    yield csv_header()
    for page in pages:
        yield b"".join(map(csv_row, page))


def describe(services: Services, job: Job) -> JobInfo:
    return JobInfo(
        **vars(job),
        model_version=job.versions.get(job.method),
        outage=services.batches.outage(job),
        created_at=datetime.fromtimestamp(job.created, UTC),
        expires_at=datetime.fromtimestamp(services.jobs.expiry(job), UTC) if job.finished else None,
    )
