"""Run the gateway."""

import ctypes
import sys
from contextlib import suppress

import uvicorn

from app.api.gateway import create_app
from workers.logs import configure_logging
from workers.settings import MB, Settings

SHUTDOWN_SECONDS = 25
_M_MMAP_THRESHOLD = -3


def serve(host: str = "127.0.0.1", port: int = 8000, settings: Settings | None = None) -> None:
    """On SIGTERM or Ctrl-C, calls in flight get their answers first."""
    settings = settings or Settings()
    configure_logging(settings.log_level)
    with suppress(AttributeError):  # glibc would keep the memory of large uploads for good
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, MB)
    sys.setswitchinterval(0.001)  # a thread that unpacks a job must not hold up the calls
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
