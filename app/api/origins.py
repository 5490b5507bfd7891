"""Under which names the gateway answers, and which web pages may call it through a browser."""

import re
import socket
from collections.abc import Mapping
from fnmatch import fnmatchcase

from workers.problems import Problem
from workers.settings import Settings

Headers = Mapping[bytes, bytes]

# A stranger's page reaches a private address by pointing a name of theirs at it. These cannot
# be theirs: an address, a name without a dot (localhost, a container), or a name under localhost.
_NO_STRANGERS = re.compile(r"[\d.]+|\[[\da-f:.]+\]|[\w-]*|[\w.-]+\.localhost")
_PORT = re.compile(r"\.?(?::\d*)?$")
_EXPOSED = b"Content-Disposition, ETag, Location, Retry-After, X-Request-ID"


class Origins:
    def __init__(self, settings: Settings) -> None:
        self._hosts, self._origins = settings.allowed_hosts, settings.allowed_origins
        # On every answer: a cache must not hand one without CORS headers to a page that needs them.
        self.vary = [(b"vary", b"Origin")] if self._origins else []
        self._own_name = socket.gethostname().lower()

    def knows_host(self, headers: Headers) -> bool:
        name = _name(_text(headers, b"host"))
        return bool(_NO_STRANGERS.fullmatch(name)) or _is_among(
            name, [self._own_name, *self._hosts]
        )

    def cors_headers(self, headers: Headers) -> list[tuple[bytes, bytes]]:
        """What an allowed page needs to read the answer. Raises for a foreign one."""
        if not (origin := _text(headers, b"origin")):
            return []
        if _is_among(origin, self._origins):
            return [
                (b"access-control-allow-origin", headers[b"origin"]),
                (b"access-control-expose-headers", _EXPOSED),
            ]
        address = origin.partition("://")[2]
        # A reverse proxy may rewrite Host, or drop its port.
        is_own = address == _text(headers, b"host") or _name(address) in self._hosts
        if (address and is_own) or headers.get(b"sec-fetch-site") == b"same-origin":
            return []
        raise Problem(
            403,
            "foreign_origin",
            "A page of another site may not call this server. Name that site in "
            "LEITSATZ_ALLOWED_ORIGINS, or this server's public name in LEITSATZ_ALLOWED_HOSTS.",
        )


def preflight_headers(http_method: str, headers: Headers) -> dict[str, str] | None:
    """The answer to a browser that asks before it sends. None for any other request."""
    if http_method != "OPTIONS" or b"access-control-request-method" not in headers:
        return None
    return {
        "Access-Control-Allow-Methods": "GET, HEAD, POST, PUT, PATCH, DELETE",
        "Access-Control-Allow-Headers": _text(headers, b"access-control-request-headers"),
        "Access-Control-Max-Age": "600",
    }


def unknown_host() -> Problem:
    return Problem(
        403,
        "unknown_host",
        "This server does not answer under that name. Add it to LEITSATZ_ALLOWED_HOSTS.",
    )


def _text(headers: Headers, name: bytes) -> str:
    return headers.get(name, b"").decode("latin-1").lower()


def _name(address: str) -> str:
    return _PORT.sub("", address, count=1)


def _is_among(name: str, patterns: list[str]) -> bool:
    return any(name == pattern or fnmatchcase(name, pattern) for pattern in patterns)
