"""The one job runner, for both backends. All that it knows is on disk, so it can stop anywhere."""

import asyncio
import fcntl
import logging
import time
from contextlib import suppress

import msgspec

from workers.backends.base import Backend
from workers.jobs.attempts import persist
from workers.jobs.batches import Batches, StalledError
from workers.jobs.ledger import INPUT
from workers.jobs.store import Job, JobStore
from workers.logs import request_id
from workers.messages import Task
from workers.problems import Problem
from workers.settings import LLM, Settings

log = logging.getLogger(__name__)

_BATCHES_AT_ONCE = 8  # they take turns, so that a small job does not wait for a huge one
_SWEEP_SECONDS = 60


class JobRunner:
    def __init__(
        self, settings: Settings, backend: Backend, store: JobStore, batches: Batches
    ) -> None:
        self._backend, self._store, self._batches = backend, store, batches
        self._slots = {
            "summarize": asyncio.Semaphore(_BATCHES_AT_ONCE),
            LLM: asyncio.Semaphore(_BATCHES_AT_ONCE),  # these may all wait out an outage
            "retrain": asyncio.Semaphore(1),
        }
        self._running: dict[str, asyncio.Task[None]] = {}
        self._woken = asyncio.Event()
        self._sweep_seconds = min(_SWEEP_SECONDS, settings.job_seconds)

    def start(self) -> None:
        self._watching = asyncio.create_task(self._watch())

    def wake(self) -> None:
        """Look for new jobs now."""
        self._woken.set()

    async def close(self) -> None:
        await _cancel(self._watching, *self._running.values())

    async def erase(self, job_id: str) -> None:
        await asyncio.to_thread(self._store.erase, job_id)
        if running := self._running.get(job_id):
            await _cancel(running)

    async def _watch(self) -> None:
        next_sweep = 0.0
        while True:
            self._woken.clear()
            try:
                await self._adopt_jobs()
                if time.monotonic() > next_sweep:
                    next_sweep = time.monotonic() + self._sweep_seconds
                    await asyncio.to_thread(self._batches.sweep)
            except Exception:
                log.exception("jobs could not be listed")
            with suppress(TimeoutError):
                async with asyncio.timeout(2):
                    await self._woken.wait()

    async def _adopt_jobs(self) -> None:
        in_hand = dict(self._running)
        unfinished = await asyncio.to_thread(self._store.unfinished)
        for job_id in in_hand.keys() - unfinished:  # erased through another gateway
            in_hand[job_id].cancel()
        for job in await asyncio.to_thread(self._store.oldest_first, unfinished - in_hand.keys()):
            owning = self._running[job.id] = asyncio.create_task(self._own(job), name=job.id)
            owning.add_done_callback(lambda task: self._running.pop(task.get_name()))

    async def _own(self, job: Job) -> None:
        request_id.set(f"job-{job.id[:8]}")  # the whole id would open the job to a log's readers
        rulings = self._store.folder(job.id) / INPUT
        try:
            async with self._slots[LLM if job.method == LLM else job.kind]:
                with rulings.open("rb") as claim:
                    fcntl.flock(claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    await self._run(await asyncio.to_thread(self._store.get, job.id))
        except* BlockingIOError:
            pass  # another gateway on this data folder has it
        except* StalledError:
            log.error(
                "job waits for a model that can be used", extra={"fields": {"method": job.method}}
            )
        except* Exception:
            if rulings.exists():  # a full disk, say: the job stays, and is tried again
                log.exception("job interrupted")

    async def _run(self, job: Job) -> None:
        problem = None
        if job.finished:
            pass  # the gateway stopped just before it could erase the rulings
        elif job.kind == "retrain":
            job, problem = await self._retrain(job)
        else:
            await self._batches.run(job)
        await asyncio.to_thread(self._finish, job, problem)

    def _finish(self, job: Job, problem: Problem | None) -> None:
        self._store.finish(job, problem)
        fields = {"kind": job.kind, "status": job.status, "total": job.total, "failed": job.failed}
        log.info("job finished", extra={"fields": fields})

    async def _retrain(self, job: Job) -> tuple[Job, Problem | None]:
        task = Task("retrain", job.id.encode(), job.method, request_id=request_id.get())
        try:
            result = msgspec.json.decode((await persist(self._backend, "training", task)).unwrap())
        except Problem as problem:
            return await asyncio.to_thread(self._store.get, job.id), problem
        job = await asyncio.to_thread(self._store.get, job.id)  # with the worker's progress
        job.result, job.done, job.stage = result, job.total, None
        return job, None


async def _cancel(*tasks: asyncio.Task[None]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
