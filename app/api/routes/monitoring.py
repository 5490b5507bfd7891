"""What monitoring asks."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from app.api.schemas import Health
from app.api.services import services_of
from workers.backends.base import UnavailableError

router = APIRouter(tags=["operations"])


@router.get("/health")
async def health() -> Health:
    """The gateway's process lives."""
    return Health(status="ok")


@router.get("/ready")
async def ready(request: Request) -> Health:
    """A worker has just summarized a ruling with the active model. Otherwise 503."""
    await services_of(request).readiness.require_ready()
    return Health(status="ready")


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(request: Request) -> Response:
    """Requests, latency, cache, queues, jobs, models and the language model, for Prometheus."""
    services = services_of(request)
    metrics = services.metrics
    metrics.unfinished_jobs.set(len(await asyncio.to_thread(services.jobs.unfinished)))
    depths = {}
    with suppress(UnavailableError):  # without Redis they are unknown, and so left out
        depths = await services.backend.queue_depths()
    metrics.queue_depth.clear()
    for queue, depth in depths.items():
        metrics.queue_depth.labels(queue).set(depth)
    metrics.pending.set(services.dispatcher.pending.total())
    metrics.models.clear()
    for method, version in services.answerer.versions().items():
        metrics.models.labels(method, version).set(1)
    return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)
