"""What the routes work with, made once for each gateway."""

import asyncio

from starlette.requests import Request

from app.api.metrics import Metrics
from app.api.uploads import UploadBudget
from workers.backends.base import Backend
from workers.dispatcher import Dispatcher
from workers.jobs.runner import JobRunner
from workers.jobs.store import JobStore
from workers.model_store import ModelStore
from workers.settings import Settings


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.backend = _backend(settings)
        self.models = ModelStore(settings.data_dir)
        self.dispatcher = Dispatcher(settings, self.backend, self.models)
        self.jobs = JobStore(settings)
        self.runner = JobRunner(settings, self.backend, self.jobs)
        self.uploads = UploadBudget()
        self.unpacking = asyncio.Semaphore(2)  # each takes a thread, and holds a file in memory
        self.metrics = Metrics()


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
