"""What the routes work with, made once for each gateway."""

import asyncio

from starlette.requests import Request

from app.api.metrics import Metrics
from app.api.uploads import UploadBudget
from workers.answerer import Answerer
from workers.backends.base import Backend
from workers.collections.store import Collections
from workers.dispatcher import Dispatcher
from workers.jobs.batches import Batches
from workers.jobs.runner import JobRunner
from workers.jobs.store import JobStore
from workers.readiness import Readiness
from workers.settings import Settings


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.backend = _backend(settings)
        self.answerer = Answerer(settings)
        self.models = self.answerer.models
        self.dispatcher = Dispatcher(settings, self.backend, self.answerer)
        self.readiness = Readiness(settings, self.backend, self.answerer)
        self.jobs = JobStore(settings)
        self.collections = Collections(settings, self.jobs)
        self.batches = Batches(settings, self.backend, self.answerer, self.jobs, self.collections)
        self.runner = JobRunner(settings, self.backend, self.jobs, self.batches)
        self.uploads, self.llm_uploads = UploadBudget(), UploadBudget()
        self.unpacking = asyncio.Semaphore(2)  # each takes a thread, and holds a file in memory
        self.metrics = Metrics(self.answerer.counts)


def services_of(request: Request) -> Services:
    """Also usable with `Depends`."""
    services: Services = request.app.state.services
    return services


def _backend(settings: Settings) -> Backend:
    if settings.redis_url:
        from workers.backends.celery_backend import CeleryBackend

        return CeleryBackend(settings)
    from workers.backends.embedded import EmbeddedBackend

    return EmbeddedBackend(settings)
