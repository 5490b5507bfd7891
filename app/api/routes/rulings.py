"""One ruling in, one answer out."""

from fastapi import APIRouter, Request, Response

from app.api.inputs import one_ruling
from app.api.openapi import ONE_RULING
from app.api.schemas import MethodInfo
from app.api.services import services_of
from models.methods import DEFAULT_METHOD, METHODS
from workers.answers.shapes import ParseResponse, SummaryResponse
from workers.options import FOR_A_RULING

router = APIRouter(tags=["rulings"])


@router.post("/summarize", response_model=SummaryResponse, openapi_extra=ONE_RULING)
async def summarize(request: Request) -> Response:
    """Write the Leitsatz of a ruling: text, JSON, PDF, HTML, XML, DOCX, ODT or RTF."""
    return await _answer(request, "summarize")


@router.post("/parse", response_model=ParseResponse, openapi_extra=ONE_RULING)
async def parse(request: Request) -> Response:
    """Show a ruling as the summarizers see it. `method` and `sentences` change nothing here."""
    return await _answer(request, "parse")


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
        for name, version in services_of(request).answerer.versions().items()
    ]


async def _answer(request: Request, name: str) -> Response:
    services = services_of(request)
    async with one_ruling(request, FOR_A_RULING) as (data, options):
        body, cached = await services.dispatcher.answer(name, data, options)
    (services.metrics.cache_hits if cached else services.metrics.cache_misses).inc()
    return Response(body, media_type="application/json")
