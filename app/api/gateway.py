"""The FastAPI application. It hands all work on rulings to a backend, and stays light itself."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from app.api import openapi
from app.api.errors import add_error_handlers
from app.api.middleware import FrontDoor
from app.api.routes import admin, collections, jobs, monitoring, rulings
from app.api.services import Services
from app.page import routes as page
from workers.settings import Settings


def create_app(settings: Settings | None = None) -> FastAPI:
    services = Services(settings or Settings())
    app = FastAPIOffline(
        title="leitsatz",
        summary="Writes the Leitsatz (headnote) of a German court ruling",
        version=version("leitsatz"),
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        lifespan=_lifespan,
        # Without a validator, Swagger UI would report this server's address to swagger.io.
        swagger_ui_parameters={"tryItOutEnabled": True, "validatorUrl": None},
    )
    app.state.services = services
    app.add_middleware(FrontDoor, settings=services.settings, metrics=services.metrics)
    add_error_handlers(app)

    app.include_router(rulings.router)
    app.include_router(monitoring.router)
    app.include_router(jobs.router)
    app.include_router(collections.router)
    app.include_router(admin.router)
    app.include_router(page.router)

    generated = app.openapi
    app.openapi = lambda: openapi.complete(generated())  # type: ignore[method-assign]
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    await services.backend.start()
    services.answerer.start()
    services.runner.start()
    gc.freeze()  # the collector need not walk the framework again
    try:
        yield
    finally:
        await services.runner.close()
        services.collections.close()
        await services.answerer.close()
        await services.backend.close()
