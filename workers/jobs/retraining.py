"""A retraining job, as its worker sees it. It shares the data folder with the gateway."""

import time
from pkgutil import resolve_name

import msgspec
from filelock import FileLock

from workers.jobs.store import Job, JobStore, no_such_job
from workers.messages import Task
from workers.problems import Problem
from workers.tasks import Worker

_REPORT_SECONDS = 0.5


def run_retraining(worker: Worker, task: Task) -> bytes:
    """Train at most once: the task is sent again if Redis or the gateway restarts meanwhile."""
    store = JobStore(worker.settings)
    job_id = task.data.decode()
    _job(store, job_id)
    with FileLock(worker.settings.data_dir / "training.lock"):
        job = _job(store, job_id)
        if job.result is None:
            progress = _Reporter(store, job)
            progress("starting", 0, 1)
            retrain = resolve_name("workers.retraining.retrain:retrain")
            job.result = retrain(worker.settings, job.method, progress)
            progress.save()
    return msgspec.json.encode(job.result)


def _job(store: JobStore, job_id: str) -> Job:
    try:
        return store.get(job_id)
    except Problem:
        raise Problem(
            503,
            "data_folder_not_shared",
            "The worker that trains needs the gateway's data folder (LEITSATZ_DATA_DIR).",
        ) from None


class _Reporter:
    """Writes progress to the job. That fails once the job is erased, which ends the training."""

    def __init__(self, store: JobStore, job: Job) -> None:
        self._store, self._job, self._last = store, job, 0.0

    def __call__(self, stage: str, done: int, total: int) -> None:
        job = self._job
        if stage != job.stage or time.monotonic() - self._last > _REPORT_SECONDS:
            job.status, job.stage, job.done, job.total = "running", stage, done, total
            self.save()

    def save(self) -> None:
        if self._store.get(self._job.id).finished:  # the gateway has given this worker up
            raise no_such_job()
        self._store.save(self._job)
        self._last = time.monotonic()
