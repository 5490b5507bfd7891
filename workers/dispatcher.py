"""The path of an interactive call: the cache, calls in flight, the bound on them, the backend."""

import asyncio
import hashlib
import logging

from models.methods import METHODS
from models.training.manifest import ModelError
from workers.answers.shapes import marked_cached
from workers.backends.base import Backend, UnavailableError
from workers.logs import request_id
from workers.messages import EXAMPLE_RULING, Task, code_version
from workers.model_store import ModelStore
from workers.options import Options
from workers.problems import Problem
from workers.settings import MB, Settings

log = logging.getLogger(__name__)

Answer = tuple[bytes, bool]  # the JSON, and whether it was had without computing it

_READY_SECONDS = 4


def served_versions(models: ModelStore) -> dict[str, str]:
    """The active version of each method that has one."""
    versions = {}
    for method in METHODS:
        try:
            versions[method] = models.active(method)
        except ModelError:
            continue
    return versions


def untrained(method: str) -> Problem:
    return Problem(
        422,
        "method_not_trained",
        f"The method {method} has no model yet. Train it, or choose one that GET /methods lists.",
    )


class Dispatcher:
    def __init__(self, settings: Settings, backend: Backend, models: ModelStore) -> None:
        self._settings, self._backend, self._models = settings, backend, models
        self._code_version = code_version()
        self._in_flight: dict[str, asyncio.Task[Answer]] = {}
        self._probe: asyncio.Task[Problem | None] | None = None
        self.pending = 0

    async def summarize(self, data: bytes, options: Options) -> Answer:
        try:
            version = self._models.active(options.method)
        except ModelError:
            raise untrained(options.method) from None
        task = Task("summarize", data, options.method, version, options.sentences)
        body, cached = await self._answer(task)
        return (marked_cached(body) if cached else body), cached

    async def parse(self, data: bytes) -> Answer:
        return await self._answer(Task("parse", data))

    async def check_ready(self) -> None:
        """Raise unless a real ruling gets through. Callers share one probe."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._try_example())
        done, _ = await asyncio.wait([self._probe], timeout=_READY_SECONDS)
        if not done:
            raise UnavailableError(503, "no_worker", "No worker answers in time.")
        if problem := done.pop().result():
            raise UnavailableError(503, problem.code, problem.detail)

    async def _try_example(self) -> Problem | None:
        method = self._settings.warm_methods[0]
        version = served_versions(self._models).get(method, "")
        task = Task("summarize", EXAMPLE_RULING.read_bytes(), method, version)
        try:
            (await self._backend.run(task, "interactive")).unwrap()
        except Problem as problem:
            return problem
        return None

    async def _answer(self, task: Task) -> Answer:
        digest = await _digest(task.data)
        key = f"{self._code_version}:{task.name}:{task.version}:{task.sentences}:{digest}"
        # Shielded, so that a caller who leaves does not cancel the answer of those who stay.
        if flight := self._in_flight.get(key):
            return (await asyncio.shield(flight))[0], True
        flight = self._in_flight[key] = asyncio.create_task(self._look_up_or_compute(key, task))
        return await asyncio.shield(flight)

    async def _look_up_or_compute(self, key: str, task: Task) -> Answer:
        try:
            if body := await self._backend.cache.get(key):
                return body, True
            return await self._compute(key, task._replace(request_id=request_id.get())), False
        finally:
            del self._in_flight[key]

    async def _compute(self, key: str, task: Task) -> bytes:
        if self.pending >= self._settings.max_pending:
            raise Problem(429, "overloaded", "Too many rulings are waiting. Try again shortly.")
        self.pending += 1
        try:
            reply = await self._backend.run(task, "interactive")
        finally:
            self.pending -= 1
        body = reply.unwrap()
        if reply.code_version == self._code_version:
            await self._backend.cache.put(key, body)
        else:
            log.warning("a worker runs another release, so its answer is not cached")
        return body


async def _digest(data: bytes) -> str:
    if len(data) > MB:
        return (await asyncio.to_thread(hashlib.sha256, data)).hexdigest()
    return hashlib.sha256(data).hexdigest()
