"""The path of an interactive call: the cache, calls in flight, the bound on them, the backend."""

import asyncio
import hashlib
import logging
from collections import Counter

from workers.answerer import Answerer
from workers.answers.shapes import marked_cached
from workers.backends.base import Backend
from workers.halves import gains_from_halves, in_halves
from workers.messages import Reply, Task, code_version
from workers.options import Options
from workers.problems import Problem
from workers.settings import LLM, MB, Settings

log = logging.getLogger(__name__)

Answer = tuple[bytes, bool]  # the JSON, and whether it was had without computing it


class Dispatcher:
    def __init__(self, settings: Settings, backend: Backend, answerer: Answerer) -> None:
        self._settings, self._backend, self._answerer = settings, backend, answerer
        self._code_version = code_version()
        self._in_flight: dict[str, asyncio.Task[Answer]] = {}
        self.pending: Counter[bool] = Counter()  # calls that wait for a language model count apart

    async def answer(self, name: str, data: bytes, options: Options) -> Answer:
        task = self._answerer.task(name, data, options)
        key = f"{self._code_version}:{await _digest(task)}"
        if body := self._backend.cache.at_hand(key):
            return body, True
        # Shielded, so that a caller who leaves does not cancel the answer of those who stay.
        if flight := self._in_flight.get(key):
            return marked_cached((await asyncio.shield(flight))[0]), True
        flight = self._in_flight[key] = asyncio.create_task(self._look_up_or_compute(key, task))
        return await asyncio.shield(flight)

    async def _look_up_or_compute(self, key: str, task: Task) -> Answer:
        try:
            if body := await self._backend.cache.get(key):
                return body, True
            return await self._compute(key, task), False
        finally:
            del self._in_flight[key]

    async def _compute(self, key: str, task: Task) -> bytes:
        waits_for_model = task.method == LLM
        if self.pending[waits_for_model] >= self._settings.max_pending:
            raise Problem(429, "overloaded", "Too many rulings are waiting. Try again shortly.")
        self.pending[waits_for_model] += 1
        try:
            reply = await (self._for_the_page if task.with_paragraphs else self._answer)(task)
        finally:
            self.pending[waits_for_model] -= 1
        if reply.code_version != self._code_version:
            log.warning("a worker runs another release, so its answer is not cached")
        elif not reply.stand_in:
            await self._backend.cache.put(key, marked_cached(reply.body))
        return reply.body

    async def _for_the_page(self, task: Task) -> Reply:
        """It compares methods on one file, and OCR takes far longer than any of them."""
        key = f"{self._code_version}:{await _digest(Task('read', task.data, stated=task.stated))}"
        if scan := await self._backend.cache.get(key):
            return await self._answer(task._replace(data=scan, restored=True))
        reply = await self._answer(task)
        if reply.attachment and reply.code_version == self._code_version:
            await self._backend.cache.put(key, reply.attachment)
        return reply

    async def _answer(self, task: Task) -> Reply:
        if gains_from_halves(task) and self._backend.spare_processes() >= 2:
            return await in_halves(task, self._run)
        return await self._answerer.answer(task, self._run)

    async def _run(self, task: Task) -> Reply:
        return await self._backend.run(task, "interactive")


async def _digest(task: Task) -> str:
    digest = hashlib.sha256(task._replace(request_id="").header())
    if len(task.data) > MB:
        await asyncio.to_thread(digest.update, task.data)
    else:
        digest.update(task.data)
    return digest.hexdigest()
