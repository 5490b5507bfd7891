"""Many rulings at once."""

import asyncio
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.responses import StreamingResponse

from app.api.inputs import many_rulings
from app.api.openapi import JOB_LINKS, MANY_RULINGS
from app.api.schemas import JobInfo
from app.api.services import services_of
from workers.dispatcher import served_versions, untrained
from workers.jobs.csv_results import csv_header, csv_row
from workers.jobs.store import Job, JobStore
from workers.options import unknown_option

router = APIRouter(tags=["jobs"])

IdempotencyKey = Annotated[
    str | None, Header(max_length=255, description="Makes a repeated submission the same job")
]
_JSON_LINES, _CSV = "application/x-ndjson", "text/csv"
_PRIVATE = {"Cache-Control": "no-store"}
_RESULT_OPTIONS = ("offset", "format")


@router.post(
    "/jobs", status_code=202, responses={202: {"links": JOB_LINKS}}, openapi_extra=MANY_RULINGS
)
async def submit(
    request: Request, response: Response, idempotency_key: IdempotencyKey = None
) -> JobInfo:
    """Summarize many rulings. Once this is answered, the job is on disk and will be done."""
    services = services_of(request)
    await asyncio.to_thread(services.jobs.check_room, idempotency_key)
    async with many_rulings(request) as (items, options), services.unpacking:
        versions = served_versions(services.models)
        if options.method not in versions:
            raise untrained(options.method)
        add = services.jobs.add_batch
        job = await asyncio.to_thread(add, items, options, versions, idempotency_key)
    return accepted(request, response, job)


def accepted(request: Request, response: Response, job: Job) -> JobInfo:
    """Start a job that was just stored, and tell its caller where to follow it."""
    services = services_of(request)
    services.runner.wake()
    response.headers["Location"] = f"{request.scope.get('root_path', '')}/jobs/{job.id}"
    return _describe(services.jobs, job)


@router.get("/jobs/{id}")
def progress(request: Request, response: Response, id: str) -> JobInfo:
    """How far a job is. `succeeded` means that every item has its result, which may be an error."""
    store = services_of(request).jobs
    response.headers.update(_PRIVATE)
    return _describe(store, store.get(id))


@router.get(
    "/jobs/{id}/results",
    response_class=StreamingResponse,
    responses={200: {"content": {_JSON_LINES: {}, _CSV: {}}}},
)
def results(
    request: Request,
    id: str,
    offset: Annotated[int, Query(ge=0, description="How many results to skip")] = 0,
    format: Literal["jsonl", "csv"] = "jsonl",
) -> Response:
    """The results so far, in input order: each the /summarize response and `ref`, or only `ref`
    and `error`."""
    for name in request.query_params:
        if name not in _RESULT_OPTIONS:
            raise unknown_option(name, _RESULT_OPTIONS)
    store = services_of(request).jobs
    job = store.get(id)
    if job.kind == "retrain":
        report = [] if job.result is None else [msgspec.json.encode(job.result) + b"\n"]
        return Response(b"".join(report[offset:]), headers=_PRIVATE, media_type=_JSON_LINES)
    if format == "csv":
        headers = {**_PRIVATE, "Content-Disposition": 'attachment; filename="leitsaetze.csv"'}
        return StreamingResponse(_table(store, job, offset), headers=headers, media_type=_CSV)
    lines = map(b"".join, _pages(store, job, offset))
    return StreamingResponse(lines, headers=_PRIVATE, media_type=_JSON_LINES)


@router.delete("/jobs/{id}", status_code=204)
async def erase(request: Request, id: str) -> None:
    """Cancel a job, and erase its rulings and results."""
    await services_of(request).runner.erase(id)


def _pages(store: JobStore, job: Job, offset: int) -> Iterator[list[bytes]]:
    with closing(store.ledger(job.id)) as ledger:
        yield from ledger.results(offset, job.done)


def _table(store: JobStore, job: Job, offset: int) -> Iterator[bytes]:
    yield csv_header()
    for page in _pages(store, job, offset):
        yield b"".join(map(csv_row, page))


def _describe(store: JobStore, job: Job) -> JobInfo:
    return JobInfo(
        **vars(job),
        model_version=job.versions.get(job.method),
        created_at=datetime.fromtimestamp(job.created, UTC),
        expires_at=datetime.fromtimestamp(store.expiry(job), UTC) if job.finished else None,
    )
