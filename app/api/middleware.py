"""What every request passes: its id, the guards, a bound on its body, the log and the metrics.

Plain ASGI, because Starlette's `BaseHTTPMiddleware` would cost more than a cache hit does.
"""

import logging
import re
import secrets
import time

from starlette._utils import get_route_path
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api.auth import Guard
from app.api.errors import problem_response, unexpected
from app.api.metrics import Metrics
from app.api.origins import Origins, preflight_headers, unknown_host
from app.api.uploads import bounded
from workers.logs import request_id
from workers.problems import Problem
from workers.settings import Settings

log = logging.getLogger("app.requests")

_USABLE_ID = re.compile(rb"[\w.-]{1,64}")


class FrontDoor:
    def __init__(self, app: ASGIApp, settings: Settings, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics
        self._guard, self._origins = Guard(settings), Origins(settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), 0
        headers = dict(scope["headers"])
        given_id = headers.get(b"x-request-id", b"")
        own_id = given_id if _USABLE_ID.fullmatch(given_id) else secrets.token_hex(8).encode()
        request_id.set(own_id.decode())
        marks = [(b"x-request-id", own_id), (b"x-content-type-options", b"nosniff")]
        marks += self._origins.vary

        async def send_marked(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), *marks]
            await send(message)

        try:
            authorization = headers.get(b"authorization", b"")
            # A stranger's page has no key, so a program that has one may use any name.
            if not self._origins.knows_host(headers) and not self._guard.knows(authorization):
                raise unknown_host()
            marks += self._origins.cors_headers(headers)
            if allowed := preflight_headers(scope["method"], headers):
                return await Response(None, 204, allowed)(scope, receive, send_marked)
            self._guard.check(scope["method"], get_route_path(scope), authorization)
            length = int(headers.get(b"content-length", 0))
            await self._app(scope, bounded(scope, receive, length), send_marked)
        except Exception as error:
            if status:  # too late for a message: the server cuts the connection
                raise
            if not isinstance(error, Problem):
                log.exception("request failed")
            problem = error if isinstance(error, Problem) else unexpected(error)
            await problem_response(problem)(scope, receive, send_marked)
        finally:
            self._record(scope, status, time.perf_counter() - started)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        # The route's pattern and not the path: a job's id opens the job, and a query is text.
        route = getattr(scope.get("route"), "path", "other")
        self._metrics.requests.labels(route, status).inc()
        self._metrics.latency.labels(route).observe(seconds)
        fields = {"method": scope["method"], "route": route, "status": status}
        log.info("request", extra={"fields": {**fields, "ms": round(seconds * 1000, 2)}})
