"""Whether work can be done, found out by summarizing the example ruling."""

import asyncio
from contextlib import suppress

from models.methods import DEFAULT_METHOD
from workers.answerer import Answerer
from workers.backends.base import Backend, UnavailableError
from workers.messages import EXAMPLE_RULING, Reply, Task
from workers.problems import Problem
from workers.settings import LLM, Settings

_READY_SECONDS = 4


class Readiness:
    def __init__(self, settings: Settings, backend: Backend, answerer: Answerer) -> None:
        self._settings, self._backend, self._answerer = settings, backend, answerer
        self._probe: asyncio.Task[Problem | None] | None = None
        self._proven: set[str] = set()

    async def run(self, method: str, version: str) -> Reply:
        task = Task("summarize", EXAMPLE_RULING.read_bytes(), method, version)
        reply = await self._backend.run(task, "interactive")
        (self._proven.discard if reply.problem else self._proven.add)(version)
        return reply

    async def require_usable(self, method: str) -> None:
        """Raise if a worker cannot load the active model. With no worker at hand, work waits."""
        if method == LLM and self._answerer.language_model():
            method = DEFAULT_METHOD  # which it needs. Its server is waited for
        if (version := self._answerer.version(method)) in self._proven:
            return
        reply = Reply()
        with suppress(Problem):
            reply = await self.run(method, version)
        if reply.refused("model_unavailable"):
            reply.unwrap()

    async def require_ready(self) -> None:
        """Raise unless a real ruling gets through. Callers share one probe."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._obstacle())
        done, _ = await asyncio.wait([self._probe], timeout=_READY_SECONDS)
        if not done:
            raise UnavailableError(503, "no_worker", "No worker answers in time.")
        if problem := done.pop().result():
            raise UnavailableError(503, problem.code, problem.detail)

    async def _obstacle(self) -> Problem | None:
        method = self._settings.warm_methods[0]
        try:
            (await self.run(method, self._answerer.version(method))).unwrap()
        except Problem as problem:
            return problem
        return self._backend.fault
