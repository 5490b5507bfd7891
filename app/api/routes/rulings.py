"""One ruling in, one answer out."""

from fastapi import APIRouter, Request, Response

from app.api.inputs import one_ruling
from app.api.openapi import ONE_RULING
from app.api.schemas import MethodInfo
from app.api.services import services_of
from models.methods import DEFAULT_METHOD, METHODS
from workers.answers.shapes import ParseResponse, SummaryResponse
from workers.dispatcher import served_versions

router = APIRouter(tags=["rulings"])


@router.post("/summarize", response_model=SummaryResponse, openapi_extra=ONE_RULING)
async def summarize(request: Request) -> Response:
    """Write the Leitsatz of a ruling: text, JSON, PDF, HTML, XML, DOCX, ODT or RTF."""
    async with one_ruling(request) as (data, options):
        return _respond(request, *await services_of(request).dispatcher.summarize(data, options))


@router.post("/parse", response_model=ParseResponse, openapi_extra=ONE_RULING)
async def parse(request: Request) -> Response:
    """Show a ruling as the summarizers see it. Options are checked, and change nothing here."""
    async with one_ruling(request) as (data, _):
        return _respond(request, *await services_of(request).dispatcher.parse(data))


@router.get("/methods")
async def methods(request: Request) -> list[MethodInfo]:
    """The methods that have a model, and so can be asked for."""
    return [
        MethodInfo(
            name=name,
            description=METHODS[name].description,
            default=name == DEFAULT_METHOD,
            trainable=METHODS[name].trainable,
            neural=METHODS[name].neural,
            model_version=version,
        )
        for name, version in served_versions(services_of(request).models).items()
    ]


def _respond(request: Request, body: bytes, cached: bool) -> Response:
    metrics = services_of(request).metrics
    (metrics.cache_hits if cached else metrics.cache_misses).inc()
    return Response(body, media_type="application/json")
