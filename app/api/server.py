"""Run the gateway."""

import asyncio
import ctypes
import re
import sys
from contextlib import suppress

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from app.api.gateway import create_app
from app.api.uploads import PATIENCE_SECONDS
from workers.logs import configure_logging
from workers.settings import MB, Settings

SHUTDOWN_SECONDS = 25
_M_MMAP_THRESHOLD = -3


class _ImpatientProtocol(HttpToolsProtocol):
    """uvicorn waits for ever for a request's headers, and for the rest of a refused body."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._cutoff = self.loop.call_later(PATIENCE_SECONDS, transport.close)

    def on_headers_complete(self) -> None:
        self._cutoff.cancel()
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        if not self.pipeline:
            self._cutoff = self.loop.call_later(PATIENCE_SECONDS, self.transport.close)
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cutoff.cancel()
        super().connection_lost(exc)


def serve(host: str = "127.0.0.1", port: int = 8000, settings: Settings | None = None) -> None:
    """On SIGTERM or Ctrl-C, calls in flight get their answers first."""
    settings = settings or Settings()
    if re.fullmatch(r"[\w.-]+\.[A-Za-z][\w-]*", host):  # a name to listen on is one to answer under
        settings.allowed_hosts.append(host.lower())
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
        http=_ImpatientProtocol,
        ws="none",
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
