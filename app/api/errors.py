"""Every failure as `application/problem+json`."""

import errno
import sqlite3
from collections.abc import Mapping
from http import HTTPMethod, HTTPStatus

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Match

from rulings.errors import is_for_a_job
from workers.jobs.store import AbandonedError
from workers.problems import REFUSALS, Problem, internal_error, problem_for
from workers.records import is_disk_full

PROBLEM_JSON = "application/problem+json"
CLIENT_LEFT = 499

_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "2"},
}
_DETAILS = {
    404: "There is no such route. /docs lists them all.",
    405: "This route does not take this HTTP method. /docs lists the right one.",
}


def problem_response(problem: Problem, headers: Mapping[str, str] | None = None) -> Response:
    body = {
        "title": HTTPStatus(problem.status).phrase,
        "status": problem.status,
        "code": problem.code,
        "detail": problem.detail,
    }
    if is_for_a_job(problem.code, problem.detail):
        body["send_to"] = "/jobs"
    headers = {**_HEADERS.get(problem.status, {}), **(headers or {})}
    return Response(msgspec.json.encode(body), problem.status, headers, PROBLEM_JSON)


def unexpected(error: Exception) -> Problem:
    if is_disk_full(error) or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
        return Problem(507, "storage_full", "The server's disk is full. Erase finished jobs.")
    read_only = isinstance(error, OSError) and error.errno in (errno.EROFS, errno.ENOTDIR)
    if read_only or isinstance(error, PermissionError):
        return Problem(
            503, "storage_unavailable", "The server cannot write to its LEITSATZ_DATA_DIR."
        )
    return internal_error()


def add_error_handlers(app: FastAPI) -> None:
    for kind in REFUSALS:
        app.exception_handler(kind)(_refused)
    app.exception_handler(HTTPException)(_http_error)
    app.exception_handler(RequestValidationError)(_invalid)
    for departure in (ClientDisconnect, AbandonedError):
        app.exception_handler(departure)(_client_left)


async def _refused(request: Request, error: Exception) -> Response:
    return problem_response(problem_for(error))


async def _http_error(request: Request, error: HTTPException) -> Response:
    status = error.status_code
    code = HTTPStatus(status).phrase.lower().replace(" ", "_")
    headers = dict(error.headers or {})
    if status == HTTPStatus.METHOD_NOT_ALLOWED and (allowed := _methods_at(request)):
        headers["Allow"] = ", ".join(allowed)
    return problem_response(Problem(status, code, _DETAILS.get(status, error.detail)), headers)


def _methods_at(request: Request) -> list[str]:
    """Starlette names only those of the path's first route."""

    def has_route(method: str) -> bool:
        scope = {**request.scope, "method": "GET" if method == "HEAD" else method}
        return any(route.matches(scope)[0] is Match.FULL for route in request.app.routes)

    return list(filter(has_route, HTTPMethod))


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    """Names the fields, and leaves out the values that FastAPI would echo."""
    faults = [f"{str(fault['loc'][-1])[:40]}: {fault['msg']}" for fault in error.errors()[:5]]
    return problem_response(Problem(422, "invalid_request", "; ".join(faults)))


async def _client_left(request: Request, error: Exception) -> Response:
    return Response(status_code=CLIENT_LEFT)
