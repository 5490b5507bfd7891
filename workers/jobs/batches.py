"""Giving each item of a batch its one result."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial

import msgspec

from models.llm.messages import Reason
from workers.answerer import Answerer
from workers.answers.shapes import FailedResult
from workers.backends.base import Backend
from workers.collections.store import Collections
from workers.jobs.attempts import persist
from workers.jobs.items import error_line, result_line
from workers.jobs.ledger import Entry, Ledger
from workers.jobs.store import Job, JobStore
from workers.jobs.window import Window
from workers.json_fields import options_beside
from workers.messages import Reply, Task
from workers.options import Options
from workers.problems import Problem
from workers.records import StoreError
from workers.settings import LLM, MB, Settings

log = logging.getLogger(__name__)

_DISK_RETRY_SECONDS = 2


class StalledError(Exception):
    """No worker can load the job's model. The job keeps its rulings, and is tried again."""


class Batches:
    def __init__(
        self,
        settings: Settings,
        backend: Backend,
        answerer: Answerer,
        store: JobStore,
        collections: Collections,
    ) -> None:
        self._collections = collections
        self._backend, self._answerer, self._store = backend, answerer, store
        self._window = Window(settings.job_window, 16 * MB)
        # Twice the calls, so that the model has work while other items are with the workers.
        self._llm_window = Window(2 * settings.llm_concurrency, 64 * MB)
        self._with_model: set[str] = set()  # the jobs whose open items are all for `llm`

    async def run(self, job: Job) -> None:
        """Items for `llm` wait in a window of their own, and so hold up no others."""
        with closing(await asyncio.to_thread(self._store.ledger, job.id)) as ledger:
            await asyncio.to_thread(self._begin, job, ledger)
            if job.method != LLM:
                await self._settle_open(job, ledger, self._window)
            self._with_model.add(job.id)
            try:
                await self._settle_open(job, ledger, self._llm_window)
            finally:
                self._with_model.discard(job.id)
            job.done, job.failed = await asyncio.to_thread(ledger.progress)

    def outage(self, job: Job) -> Reason | None:
        """Why the job waits for the language model, if it does."""
        llm, needs_it = self._answerer.llm, job.method == LLM or job.id in self._with_model
        return llm.outage if llm and needs_it and not job.finished else None

    def sweep(self) -> None:
        self._store.sweep()
        self._collections.sweep()

    def _begin(self, job: Job, ledger: Ledger) -> None:
        is_new = job.status == "queued"
        job.status, job.versions = "running", self._answerer.still_served(job.versions)
        if job.method not in job.versions:
            raise StalledError
        if job.collection and is_new:
            for line in ledger.failures():  # files that could not even be unpacked
                failed = msgspec.json.decode(line, type=FailedResult)
                problem = Problem(422, failed.error.code, failed.error.detail)
                self._collections.note_failure(job.collection, failed.ref, problem)
        self._store.save(job)

    async def _settle_open(self, job: Job, ledger: Ledger, window: Window) -> None:
        async with asyncio.TaskGroup() as in_flight:
            position = -1
            while entries := await asyncio.to_thread(ledger.open_entries, position):
                for entry in entries:
                    await window.enter(entry.size)
                    settling = in_flight.create_task(self._settle(job, ledger, entry, window))
                    settling.add_done_callback(lambda _, size=entry.size: window.leave(size))  # type: ignore[misc]
                position = entries[-1].position

    async def _settle(self, job: Job, ledger: Ledger, entry: Entry, window: Window) -> None:
        result: Reply | Problem
        try:
            task = await asyncio.to_thread(self._task, job, ledger, entry)
            if task.method == LLM and window is not self._llm_window:
                return
            run = partial(self._run, job, ledger, entry)
            result = await self._answerer.answer(task, run, long_scans=True, patience=math.inf)
        except Problem as problem:
            result = problem
        record = partial(self._record, job, ledger, entry, result)
        await (_until_stored if window is self._llm_window else asyncio.to_thread)(record)

    def _task(self, job: Job, ledger: Ledger, entry: Entry) -> Task:
        data, options = ledger.data(entry), Options(job.method, job.sentences)
        if job.collection and job.again:
            data = self._collections.packed_ruling(job.collection, data.decode())
        else:
            options = options.updated(options_beside(data))
        task = self._answerer.task("summarize", data, options, job.versions)
        return task._replace(keep=bool(job.collection), restored=job.again)

    def _record(self, job: Job, ledger: Ledger, entry: Entry, result: Reply | Problem) -> None:
        if job.collection:
            result = self._collect(job.collection, job, ledger, entry, result)
        if isinstance(result, Problem):
            ledger.record(entry.position, error_line(entry.ref, result), failed=True)
        else:
            ledger.record(entry.position, result_line(entry.ref, result.body), failed=False)

    def _collect(
        self, collection: str, job: Job, ledger: Ledger, entry: Entry, result: Reply | Problem
    ) -> Reply | Problem:
        """Before the result is recorded, so that a kill in between loses nothing."""
        if isinstance(result, Reply):
            again = ledger.data(entry).decode() if job.again else None
            try:
                add = self._collections.add
                return Reply(add(collection, entry.ref, result.body, result.attachment, again))
            except Problem as problem:
                result = problem
        if not self._collections.folder(collection).exists():  # erased as the job was stored
            self._store.erase(job.id)
        elif not job.again:
            self._collections.note_failure(collection, entry.ref, result)
        return result

    async def _run(self, job: Job, ledger: Ledger, entry: Entry, task: Task) -> Reply:
        count_attempt = partial(ledger.count_attempt, entry.position)
        # A worker of another release lacks the job's model, and answers with its own.
        for sent in (task, task._replace(version="")):
            reply = await persist(self._backend, "batch", sent, entry.attempts, count_attempt)
            if not reply.refused("model_unavailable"):
                return reply
        if task.method == job.method:
            raise StalledError
        return reply


async def _until_stored(record: Callable[[], None]) -> None:
    """A language model's answer is paid for, so it waits for the disk and is not asked again."""
    is_logged = False
    while True:
        try:
            return await asyncio.to_thread(record)
        except (OSError, sqlite3.OperationalError, StoreError):
            if not is_logged:
                log.exception("a result waits to be stored")
            is_logged = True
            await asyncio.sleep(_DISK_RETRY_SECONDS)
