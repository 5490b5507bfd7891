"""Who may call what. Decided from the path and one header, before any body is read."""

import hashlib
import hmac

from pydantic import SecretStr

from workers.problems import Problem
from workers.settings import Settings


class Guard:
    def __init__(self, settings: Settings) -> None:
        self._api_key = _digest_of(settings.api_key)
        self._admin_token = _digest_of(settings.admin_token)

    def knows(self, authorization: bytes) -> bool:
        return _matches(authorization, self._api_key, self._admin_token)

    def check(self, http_method: str, path: str, authorization: bytes) -> None:
        if is_admin(path):
            if not self._admin_token:
                raise Problem(
                    403, "admin_disabled", "Admin routes are closed. Set LEITSATZ_ADMIN_TOKEN."
                )
            if not _matches(authorization, self._admin_token):
                raise _unauthorized("admin token")
        # An admin follows a retraining through /jobs, so the token opens these routes too.
        elif self._api_key and needs_key(http_method, path) and not self.knows(authorization):
            raise _unauthorized("API key")


def is_admin(path: str) -> bool:
    return path == "/admin" or path.startswith("/admin/")


def needs_key(http_method: str, path: str) -> bool:
    """Whatever has a body may take a ruling, so a new route is guarded from the start."""
    return http_method not in ("GET", "HEAD") or path.startswith(("/jobs", "/collections"))


def _digest_of(secret: SecretStr | None) -> bytes:
    """Digests are compared, so that not even a secret's length shows in the time taken."""
    return hashlib.sha256(secret.get_secret_value().encode()).digest() if secret else b""


def _matches(authorization: bytes, *digests: bytes) -> bool:
    scheme, _, token = authorization.partition(b" ")
    given = hashlib.sha256(token.strip()).digest()
    matches = [hmac.compare_digest(given, digest) for digest in digests]
    return scheme.lower() == b"bearer" and any(matches)


def _unauthorized(secret: str) -> Problem:
    return Problem(401, "unauthorized", f"Send the {secret} as `Authorization: Bearer <{secret}>`.")
