"""One ruling in, one answer out."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

from app.api.inputs import one_ruling
from app.api.openapi import ONE_RULING, RULING_AND_PRINCIPLES
from app.api.schemas import ExamResult, MethodInfo
from app.api.services import services_of
from models.methods import METHODS
from workers.answers.shapes import CheckResponse, ParseResponse, SummaryResponse
from workers.options import FOR_A_CHECK, FOR_A_RULING
from workers.settings import LLM


class _DirectRoute(APIRoute):
    """For a request in and a response out. FastAPI's steps between would slow a cache hit."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self.endpoint


router = APIRouter(tags=["rulings"], route_class=_DirectRoute)


@router.post("/summarize", response_model=SummaryResponse, openapi_extra=ONE_RULING)
async def summarize(request: Request) -> Response:
    """Write the Leitsatz of a ruling: text, JSON, PDF, HTML, XML, DOCX, ODT or RTF."""
    return await _answer(request, "summarize")


@router.post("/page/summarize", include_in_schema=False)
async def summarize_for_the_page(request: Request) -> Response:
    """With the `paragraphs` of /parse. Two calls would read a scan by OCR twice."""
    return await _answer(request, "summarize", paragraphs=True)


@router.post("/parse", response_model=ParseResponse, openapi_extra=ONE_RULING)
async def parse(request: Request) -> Response:
    """Show a ruling as the summarizers see it. `method` and `sentences` change nothing here."""
    return await _answer(request, "parse")


@router.post("/check", response_model=CheckResponse, openapi_extra=RULING_AND_PRINCIPLES)
async def check(request: Request) -> Response:
    """Hold Leitsätze against their ruling. With the method `llm`, its model reviews them too."""
    return await _answer(request, "check", FOR_A_CHECK)


@router.get("/methods", response_model=list[MethodInfo])
async def methods(request: Request) -> Response:
    """The methods that have a model, and so can be asked for."""
    services = services_of(request)
    listed = {
        name: MethodInfo(
            name=name,
            description=METHODS[name].description,
            default=name == services.settings.default_method,
            trainable=METHODS[name].trainable,
            neural=METHODS[name].neural,
            model_version=version,
        )
        for name, version in services.answerer.versions().items()
    }
    if llm := services.answerer.llm:
        exam = llm.exam_result()
        listed[LLM].server = llm.config.host
        listed[LLM].exam = ExamResult.model_validate(exam) if exam else None
    return JSONResponse([method.model_dump() for method in listed.values()])


async def _answer(
    request: Request, name: str, known: tuple[str, ...] = FOR_A_RULING, *, paragraphs: bool = False
) -> Response:
    services = services_of(request)
    async with one_ruling(request, known) as (data, options):
        options = options._replace(with_paragraphs=True) if paragraphs else options
        body, cached = await services.dispatcher.answer(name, data, options)
    (services.metrics.cache_hits if cached else services.metrics.cache_misses).inc()
    return Response(body, media_type="application/json")
