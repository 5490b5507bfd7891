"""The one job runner, for both backends. All that it knows is on disk, so it can stop anywhere."""

import asyncio
import fcntl
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress

import msgspec

from workers.backends.base import Backend, Queue, UnavailableError, WorkerDiedError
from workers.dispatcher import untrained
from workers.jobs.items import error_line, result_line
from workers.jobs.ledger import INPUT, Entry, Ledger
from workers.jobs.store import Job, JobStore
from workers.logs import request_id
from workers.messages import Task
from workers.options import Options, options_beside
from workers.problems import Problem
from workers.settings import MB, Settings

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
_BATCHES_AT_ONCE = 8  # they take turns, so that a small job does not wait for a huge one
_WINDOW_BYTES = 16 * MB
_RETRY_SECONDS = 0.5
_SWEEP_SECONDS = 60


class _Window:
    """Bounds the items in flight, by count and by size. First come, first served."""

    def __init__(self, size: int) -> None:
        self._size, self._count, self._bytes = size, 0, 0
        self._turn, self._freed = asyncio.Lock(), asyncio.Event()

    async def enter(self, size: int) -> None:
        async with self._turn:
            while self._count and (self._count >= self._size or self._bytes + size > _WINDOW_BYTES):
                self._freed.clear()
                await self._freed.wait()
            self._count, self._bytes = self._count + 1, self._bytes + size

    def leave(self, size: int) -> None:
        self._count, self._bytes = self._count - 1, self._bytes - size
        self._freed.set()


class JobRunner:
    def __init__(self, settings: Settings, backend: Backend, store: JobStore) -> None:
        self._backend, self._store = backend, store
        self._window = _Window(settings.job_window)
        self._slots = {
            "summarize": asyncio.Semaphore(_BATCHES_AT_ONCE),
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
                    await asyncio.to_thread(self._store.sweep)
            except Exception:
                log.exception("jobs could not be listed")
            with suppress(TimeoutError):
                async with asyncio.timeout(2):
                    await self._woken.wait()

    async def _adopt_jobs(self) -> None:
        for job in await asyncio.to_thread(self._store.waiting, set(self._running)):
            self._running[job.id] = asyncio.create_task(self._own(job))

    async def _own(self, job: Job) -> None:
        request_id.set(f"job-{job.id[:8]}")  # the whole id would open the job to a log's readers
        rulings = self._store.folder(job.id) / INPUT
        try:
            async with self._slots[job.kind]:
                with rulings.open("rb") as claim:
                    fcntl.flock(claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    await self._run(await asyncio.to_thread(self._store.get, job.id))
        except BlockingIOError:
            pass  # another gateway on this data folder has it
        except Exception:
            if rulings.exists():  # a full disk, say: the job stays, and is tried again
                log.exception("job interrupted")
        finally:
            del self._running[job.id]

    async def _run(self, job: Job) -> None:
        problem = None
        if job.finished:
            pass  # the gateway stopped just before it could erase the rulings
        elif job.kind == "retrain":
            job, problem = await self._retrain(job)
        else:
            await self._summarize_all(job)
        await asyncio.to_thread(self._store.finish, job, problem)
        fields = {"kind": job.kind, "status": job.status, "total": job.total, "failed": job.failed}
        log.info("job finished", extra={"fields": fields})

    async def _retrain(self, job: Job) -> tuple[Job, Problem | None]:
        task = Task("retrain", job.id.encode(), job.method, request_id=request_id.get())
        try:
            result = msgspec.json.decode(await self._persist(task, "training"))
        except Problem as problem:
            return await asyncio.to_thread(self._store.get, job.id), problem
        job = await asyncio.to_thread(self._store.get, job.id)  # with the worker's progress
        job.result, job.done, job.stage = result, job.total, None
        return job, None

    async def _summarize_all(self, job: Job) -> None:
        with closing(self._store.ledger(job.id)) as ledger:
            job.status = "running"
            await asyncio.to_thread(self._store.save, job)
            async with asyncio.TaskGroup() as in_flight:
                position = -1
                while entries := await asyncio.to_thread(ledger.open_entries, position):
                    for entry in entries:
                        await self._window.enter(entry.size)
                        in_flight.create_task(self._settle(job, ledger, entry)).add_done_callback(
                            lambda _, size=entry.size: self._window.leave(size)  # type: ignore[misc]
                        )
                    position = entries[-1].position
            job.done, job.failed = await asyncio.to_thread(ledger.progress)

    async def _settle(self, job: Job, ledger: Ledger, entry: Entry) -> None:
        async def count_attempt() -> None:
            await asyncio.to_thread(ledger.count_attempt, entry.position)

        try:
            task = await asyncio.to_thread(_task_for, job, ledger, entry)
            body = await self._persist(task, "batch", entry.attempts, count_attempt)
            line, failed = result_line(entry.ref, body), False
        except Problem as problem:
            line, failed = error_line(entry.ref, problem), True
        await asyncio.to_thread(ledger.record, entry.position, line, failed=failed)

    async def _persist(
        self,
        task: Task,
        queue: Queue,
        attempts: int = 0,
        count_attempt: Callable[[], Awaitable[None]] | None = None,
    ) -> bytes:
        """Run a task until a worker replies. Waiting for a worker or for Redis is no attempt."""
        while attempts < MAX_ATTEMPTS:
            try:
                return (await self._backend.run(task, queue)).unwrap()
            except UnavailableError:
                await asyncio.sleep(_RETRY_SECONDS)
            except WorkerDiedError:
                attempts += 1
                if count_attempt:
                    await count_attempt()
        raise Problem(
            422,
            "worker_crashed",
            f"The process that worked on this died {MAX_ATTEMPTS} times. It may lack memory. "
            "If this is a file, save it again, or send its text.",
        )


def _task_for(job: Job, ledger: Ledger, entry: Entry) -> Task:
    data = ledger.data(entry)
    method, sentences = Options(job.method, job.sentences).updated(options_beside(data))
    if method not in job.versions:
        raise untrained(method)
    return Task("summarize", data, method, job.versions[method], sentences, request_id.get())


async def _cancel(*tasks: asyncio.Task[None]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
