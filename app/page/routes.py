"""The page's files, and what it needs beyond the public API."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from starlette.staticfiles import StaticFiles

from app.api.services import services_of
from app.exports.shown import Shown
from app.exports.word import DOCX, one_report
from rulings.errors import MAX_BYTES
from workers.messages import EXAMPLE_RULING
from workers.settings import MB

router = APIRouter(include_in_schema=False)

_FILES = StaticFiles(directory=Path(__file__).parent / "static")
_POLICY = (
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "font", "connect")),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    # With no policy to create them, the browser refuses every string as markup.
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # revalidate, so that modules of two releases never mix
}


@router.api_route("/", methods=["GET", "HEAD"])
async def page(request: Request) -> Response:
    return await static_file(request, "index.html")


@router.get("/page/static/{name:path}")
async def static_file(request: Request, name: str) -> Response:
    response = await _FILES.get_response(name, request.scope)
    response.headers.update(_HEADERS)
    return response


@router.get("/page/example")
async def example() -> Response:
    return FileResponse(EXAMPLE_RULING, media_type="text/plain")


@router.get("/page/terms")
async def terms(request: Request) -> dict[str, bool | float | str | None]:
    """What the page must tell before anything is sent: what is asked for, taken and kept."""
    settings = services_of(request).settings
    return {
        "needs_key": settings.api_key is not None,
        "takes_examples": settings.admin_token is not None,
        "llm_server": settings.llm_server,
        "ruling_mb": MAX_BYTES // MB,
        "job_mb": settings.job_upload_mb,
        "cache_seconds": settings.cache_seconds if settings.cache_mb else 0,
        "job_seconds": settings.job_seconds,
    }


@router.post("/page/docx")
def export(shown: Shown) -> Response:
    return Response(one_report(shown), media_type=DOCX, headers={"Cache-Control": "no-store"})
