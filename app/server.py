"""Run the gateway."""

import uvicorn

from app.gateway import create_app
from workers.logs import configure_logging
from workers.settings import Settings

SHUTDOWN_SECONDS = 25


def serve(host: str = "127.0.0.1", port: int = 8000, settings: Settings | None = None) -> None:
    """On SIGTERM or Ctrl-C, calls in flight get their answers first."""
    settings = settings or Settings()
    configure_logging(settings.log_level)
    uvicorn.run(
        create_app(settings),
        host=host,
        port=port,
        log_config=None,
        access_log=False,  # ours has request ids, and neither queries nor job ids
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
