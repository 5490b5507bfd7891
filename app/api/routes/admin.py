"""Training examples, retraining and model versions. The guard has checked the admin token."""

import asyncio
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from app.api.inputs import many_rulings
from app.api.routes.jobs import IdempotencyKey, accepted
from app.api.schemas import JobInfo
from app.api.services import services_of
from models.methods import DEFAULT_METHOD, METHODS
from workers.messages import EXAMPLE_RULING
from workers.model_store import ModelVersion, UnknownVersionError
from workers.problems import Problem
from workers.retraining.enough_examples import is_held_out, split
from workers.retraining.example_store import ExampleStore
from workers.retraining.intake import Receipt, add_examples

router = APIRouter(prefix="/admin", tags=["admin"])

RETRAINABLE = [name for name, method in METHODS.items() if method.trainable and method.shipped]

_FILE = {"type": "string", "format": "binary"}
_ROW = {
    "type": "object",
    "required": ["text", "leitsatz"],
    "properties": {
        "text": {"type": "string"},
        "leitsatz": {"type": "array", "items": {"type": "string"}},
    },
}
_INVENTED_ROW = {
    "text": EXAMPLE_RULING.read_text(encoding="utf-8"),
    "leitsatz": ["Die Minderung der Miete für eine Lagerhalle setzt keinen Schaden voraus."],
}
_CORPUS_BODY = {
    "required": True,
    "description": "Rows with `leitsatz`, verdict JSON, or files that carry their Leitsatz.",
    "content": {
        "application/json": {"schema": _ROW, "example": _INVENTED_ROW},
        "application/x-ndjson": {"schema": {"type": "string"}},
        "application/zip": {"schema": _FILE},
        "multipart/form-data": {
            "schema": {"type": "object", "properties": {"file": {"type": "array", "items": _FILE}}}
        },
    },
}
_METHOD_SCHEMA = {"type": "object", "properties": {"method": {"enum": RETRAINABLE}}}
_METHOD_BODY = {
    "content": {
        "application/json": {"schema": _METHOD_SCHEMA, "example": {"method": DEFAULT_METHOD}}
    }
}


class ExampleList(BaseModel):
    total: int
    training: list[str] = Field(description="The ids of the examples to learn from")
    held_out: list[str] = Field(description="The ids of those kept back to judge a new version")


class ModelInfo(BaseModel):
    version: str
    method: str
    active: bool
    shipped: bool
    created: str | None
    base: str | None = Field(None, description="The version that a retraining built on")
    compared_with: str | None = Field(None, description="The one that is `active` in `scores`")
    examples: int | None = Field(None, description="How many it learnt from")
    scores: dict[str, Any] | None = Field(None, description="The gate's, if a retraining made it")


@router.post("/examples", openapi_extra={"requestBody": _CORPUS_BODY})
async def add(request: Request) -> Receipt:
    """Store training examples. A known ruling with a new Leitsatz replaces its earlier one."""
    async with many_rulings(request) as (items, _):
        return await add_examples(items, services_of(request).backend, _examples(request))


@router.get("/examples")
def examples(request: Request) -> ExampleList:
    ids = _examples(request).ids()
    return ExampleList(
        total=len(ids),
        training=[example for example in ids if not is_held_out(example)],
        held_out=[example for example in ids if is_held_out(example)],
    )


@router.delete("/examples", status_code=204)
def erase_examples(request: Request) -> None:
    """Erase every example. Versions that learnt from them stay."""
    _examples(request).erase_all()


@router.delete("/examples/{id}", status_code=204)
def erase_example(request: Request, id: str) -> None:
    _examples(request).erase(id)


@router.post("/retrain", status_code=202, openapi_extra={"requestBody": _METHOD_BODY})
async def retrain(
    request: Request, response: Response, idempotency_key: IdempotencyKey = None
) -> JobInfo:
    """Train a new version on the stored examples. It becomes active if it is no worse."""
    method = _method_to_retrain(await request.body(), dict(request.query_params))
    jobs = services_of(request).jobs
    split(await asyncio.to_thread(_examples(request).ids))
    await asyncio.to_thread(jobs.check_room, idempotency_key)
    await services_of(request).readiness.require_usable(method)
    job = await asyncio.to_thread(jobs.add_retraining, method, idempotency_key)
    return accepted(request, response, job)


@router.get("/models")
def models(request: Request) -> list[ModelInfo]:
    """The versions of the trainable methods: the shipped ones, then the others by age."""
    return [_describe(model) for model in services_of(request).models.versions()]


@router.post("/models/{version}/activate")
async def activate(request: Request, version: str) -> ModelInfo:
    """Switch to a version, or back to one. Calls in flight and running jobs keep theirs."""
    services = services_of(request)
    try:
        model = await asyncio.to_thread(services.models.find, version)
    except UnknownVersionError as error:
        raise Problem(404, "version_not_found", str(error)) from None
    # The way back must be open even when no worker runs.
    if not model.shipped and (
        refusal := (await services.readiness.run(model.method, version)).problem
    ):
        raise Problem(409, "version_unusable", f"A worker cannot serve it. {Problem(*refusal)}")
    await asyncio.to_thread(services.models.activate, version)
    return _describe(await asyncio.to_thread(services.models.find, version))


def _examples(request: Request) -> ExampleStore:
    return ExampleStore(services_of(request).settings.data_dir)


def _method_to_retrain(body: bytes, query: dict[str, str]) -> str:
    """The body is JSON whatever its Content-Type says, since `curl -d` calls it a form."""
    try:
        options = query | msgspec.json.decode(body.strip() or b"{}", type=dict[str, str])
    except (msgspec.DecodeError, UnicodeError):
        raise Problem(422, "malformed_json", 'Send JSON such as {"method": "holding"}.') from None
    method = options.pop("method", DEFAULT_METHOD)
    if options:
        raise Problem(422, "unknown_option", "Unknown option. Known is only: method.")
    if method not in RETRAINABLE:
        raise Problem(422, "unknown_method", f"These can be retrained: {', '.join(RETRAINABLE)}.")
    return method


def _describe(model: ModelVersion) -> ModelInfo:
    return ModelInfo(
        version=model.version,
        method=model.method,
        active=model.active,
        shipped=model.shipped,
        created=model.created,
        **model.report,
    )
