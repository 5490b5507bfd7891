"""Collections: rulings that are kept, found, corrected and handed on."""

import asyncio
import re
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, Field
from starlette.datastructures import MutableHeaders
from starlette.types import Receive, Scope, Send

from app.api.routes.jobs import accepted, describe, store_batch
from app.api.schemas import JobInfo
from app.api.services import services_of
from app.exports.hits import MEDIA_TYPES, Format, export
from workers.answers.shapes import encode
from workers.collections import examples
from workers.collections.edits import Change, Edit, Line, Principles
from workers.collections.search.hits import Search
from workers.collections.shapes import About, Failures, FullItem, Hits, Part
from workers.collections.store import Collections
from workers.jobs.items import Item
from workers.options import Options
from workers.problems import Problem
from workers.retraining.example_store import ExampleStore
from workers.retraining.intake import add_examples

_PRIVATE = {"Cache-Control": "no-store"}
_FARTHEST = 10**9


async def _collections(request: Request, response: Response) -> Collections:
    response.headers.update(_PRIVATE)
    return services_of(request).collections


class _JsonRoute(APIRoute):
    """A body is JSON whatever its Content-Type says, since `curl -d` calls it a form."""

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        MutableHeaders(scope=scope)["Content-Type"] = "application/json"
        await super().handle(scope, receive, send)


router = APIRouter(tags=["collections"], route_class=_JsonRoute)
Kept = Annotated[Collections, Depends(_collections)]
Limit = Annotated[int, Field(ge=0, le=1000)]
Offset = Annotated[int, Field(ge=0, le=_FARTHEST)]


@dataclass
class CollectionInfo(About):
    jobs: Annotated[list[JobInfo], Field(description="Those that have not ended")]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewCollection(_Body):
    name: Line | None = Field(default=None, description="Without one, it expires as a job does")


class NewName(_Body):
    name: Line


class NewPrinciples(Change):
    principles: Principles


class Restoration(Change):
    parts: list[Part] = Field(default=list(get_args(Part)), max_length=20)


class Again(_Body):
    method: str | None = None
    sentences: int | None = None
    rulings: list[Line] | None = Field(
        default=None, description="By default, all that are not checked"
    )


class SearchOptions(Search):
    limit: Limit = 20
    offset: Offset = 0
    facets: bool = False
    format: Format | Literal["json"] = Field("json", description="Any other exports all hits")


@router.post("/collections", status_code=201)
def create_collection(
    request: Request, response: Response, kept: Kept, body: NewCollection | None = None
) -> CollectionInfo:
    """Fill it with `POST /jobs?collection={id}`. One with a name is kept until it is deleted."""
    about = kept.create(body.name if body else None)
    response.headers["Location"] = f"{request.scope.get('root_path', '')}/collections/{about.id}"
    return _with_jobs(request, about)


@router.get("/collections")
def list_collections(request: Request, kept: Kept) -> list[CollectionInfo]:
    """Those that have a name, the newest first."""
    return [_with_jobs(request, about) for about in kept.named()]


@router.get("/collections/{id}")
def show_collection(request: Request, kept: Kept, id: str) -> CollectionInfo:
    # The jobs first: once none is shown, the counts are final.
    jobs = _unfinished_jobs(request, id)
    return CollectionInfo(**vars(kept.about(id)), jobs=jobs)


@router.patch("/collections/{id}")
def name_collection(request: Request, kept: Kept, id: str, body: NewName) -> CollectionInfo:
    kept.rename(id, body.name)
    return show_collection(request, kept, id)


@router.delete("/collections/{id}", status_code=204)
async def erase_collection(request: Request, kept: Kept, id: str) -> None:
    """Erase it with all its text, and with the jobs that filled it."""
    for job in await asyncio.to_thread(_unfinished_jobs, request, id):
        with suppress(Problem):  # erased meanwhile
            await services_of(request).runner.erase(job.id)
    await asyncio.to_thread(kept.erase, id)


@router.get("/collections/{id}/failures", response_model=Failures)
def list_failures(kept: Kept, id: str, limit: Limit = 100, offset: Offset = 0) -> Response:
    """The files that could not be added, and why."""
    with kept.open(id) as collection:
        return _json(collection.failures(limit, offset))


@router.delete("/collections/{id}/failures", status_code=204)
def dismiss_failures(kept: Kept, id: str) -> None:
    with kept.open(id) as collection:
        collection.dismiss_failures()


@router.get(
    "/collections/{id}/rulings",
    response_model=Hits,
    responses={200: {"content": {media_type: {} for media_type in MEDIA_TYPES.values()}}},
)
def search_rulings(kept: Kept, id: str, asked: Annotated[SearchOptions, Query()]) -> Response:
    """Search, best first. Without `q` or `norm`, list them as they were added."""
    if asked.format == "json":
        with kept.open(id) as collection:
            return _json(collection.search(asked, asked.limit, asked.offset, facets=asked.facets))
    title, _, content = export(kept, id, asked, asked.format)
    name = quote(re.sub(r"[^\w §,()-]+", "_", title)[:80], safe="")
    names = f"filename=\"leitsaetze.{asked.format}\"; filename*=UTF-8''{name}.{asked.format}"
    headers = {**_PRIVATE, "Content-Disposition": f"attachment; {names}"}
    return StreamingResponse(content, headers=headers, media_type=MEDIA_TYPES[asked.format])


@router.get("/collections/{id}/rulings/{ruling}", response_model=FullItem)
def show_ruling(kept: Kept, id: str, ruling: str) -> Response:
    with kept.open(id) as collection:
        return _json(collection.get(ruling))


@router.patch("/collections/{id}/rulings/{ruling}", response_model=FullItem)
def edit_ruling(kept: Kept, id: str, ruling: str, edit: Edit) -> Response:
    """Store an editor's version of what is sent. A stale `revision` is refused with 409."""
    with kept.open(id) as collection:
        return _json(collection.edit(ruling, edit))


@router.put("/collections/{id}/rulings/{ruling}/principles", response_model=FullItem)
def edit_principles(kept: Kept, id: str, ruling: str, body: NewPrinciples) -> Response:
    """Store an editor's version of the principles."""
    return edit_ruling(kept, id, ruling, Edit(revision=body.revision, principles=body.principles))


@router.post("/collections/{id}/rulings/{ruling}/restore", response_model=FullItem)
def restore_ruling(kept: Kept, id: str, ruling: str, body: Restoration | None = None) -> Response:
    """Go back to the machine's text."""
    body = body or Restoration()
    with kept.open(id) as collection:
        return _json(collection.restore(ruling, body.parts, body.revision))


@router.delete("/collections/{id}/rulings/{ruling}", status_code=204)
def erase_ruling(kept: Kept, id: str, ruling: str) -> None:
    """Erase it from disk: from the index, the journal and the jobs' results too."""
    kept.erase_ruling(id, ruling)


@router.post("/collections/{id}/summarize", status_code=202)
async def summarize_again(
    request: Request, response: Response, kept: Kept, id: str, body: Again | None = None
) -> JobInfo:
    """Write the machine's text anew, as a job. What is edited or checked stays."""
    body = body or Again()
    options = Options(services_of(request).settings.default_method, collection=id)
    options = options.updated({"method": body.method, "sentences": body.sentences})

    def unchecked() -> list[str]:
        services_of(request).jobs.check_room()
        with kept.open(id) as collection:
            return collection.unchecked(body.rulings)

    items = (Item(each, each.encode()) for each in await asyncio.to_thread(unchecked))
    return accepted(request, response, await store_batch(request, items, options, again=True))


@router.post("/admin/collections/{id}/examples", tags=["admin"])
async def add_checked_examples(
    request: Request, kept: Kept, id: str, dry_run: bool = False, include_reported: bool = False
) -> examples.CheckedReceipt:
    """Make each checked ruling a training example. One whose Leitsatz rests on a reported view is
    named in `warnings`, and skipped unless `include_reported` is set."""
    services = services_of(request)
    with ExitStack() as stack:
        collection = await asyncio.to_thread(stack.enter_context, kept.open(id))
        ids, doubts = await asyncio.to_thread(examples.review, collection)
        left_out = {} if include_reported else {doubt.id: doubt for doubt in doubts}
        store = ExampleStore(services.settings.data_dir)
        stored: dict[str, Any] = {"total": len(await asyncio.to_thread(store.ids))}
        if not dry_run and (wanted := [each for each in ids if each not in left_out]):
            uploads = examples.uploads(collection, wanted)
            stored = vars(await add_examples(uploads, services.backend, store))
    receipt = examples.CheckedReceipt(**stored, checked=len(ids), warnings=doubts)
    for doubt in left_out.values():
        receipt.note_skipped(doubt.ref, doubt.code, doubt.detail)
    return receipt


def _with_jobs(request: Request, about: About) -> CollectionInfo:
    return CollectionInfo(**vars(about), jobs=_unfinished_jobs(request, about.id))


def _unfinished_jobs(request: Request, collection_id: str) -> list[JobInfo]:
    services = services_of(request)
    jobs = (job for job in services.jobs.of_collection(collection_id) if not job.finished)
    return [describe(services, job) for job in jobs]


def _json(answer: object) -> Response:
    return Response(encode(answer), headers=_PRIVATE, media_type="application/json")
