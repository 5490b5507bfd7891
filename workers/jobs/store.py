"""Jobs on disk, a folder each, so that erasing the folder erases all of a job.

    jobs/<id>/job.json      what was asked, and how it ended
    jobs/<id>/input         the rulings, end to end. It exists exactly while there is work to do
    jobs/<id>/items.sqlite  each item's place in `input`, and its one result

A job is written under a name with a dot, and appears by one rename. An id is never used twice,
so that a late write by another gateway cannot reach a new job.
"""

import hashlib
import hmac
import re
import secrets
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from workers.jobs.items import Item
from workers.jobs.ledger import INPUT, Ledger
from workers.options import Options
from workers.problems import Problem
from workers.records import StoreError, read_record, write_atomically, write_record
from workers.settings import Settings
from workers.staging import Staging

FORMAT = 1
Status = Literal["queued", "running", "succeeded", "failed"]

_ID = re.compile(r"[0-9a-f]{32}")
_KEYED_DIGITS = 16
# One such job must not stop the others.
_UNUSABLE = (Problem, StoreError, OSError, ValueError, sqlite3.Error)


@dataclass
class Job:
    id: str
    kind: Literal["summarize", "retrain"]
    method: str
    sentences: int | None = None
    versions: dict[str, str] = field(default_factory=dict)  # of each method, when it was accepted
    fingerprint: str = ""  # of what was asked
    status: Status = "queued"
    stage: str | None = None
    done: int = 0
    total: int = 1
    failed: int = 0
    created: float = field(default_factory=time.time)
    finished: float | None = None
    result: dict[str, Any] | None = None
    error: dict[str, str] | None = None
    collection: str | None = None  # its rulings also go there
    again: bool = False  # its items are the ids of that collection's rulings


def no_such_job() -> Problem:
    return Problem(404, "job_not_found", "There is no such job. It may have expired.")


class AbandonedError(Exception):
    """The caller left before its job was stored."""


class JobStore:
    """Every method blocks on the disk."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._root = settings.data_dir / "jobs"
        self._staging = Staging(self._root, prefix=".")

    def folder(self, job_id: str) -> Path:
        if not _ID.fullmatch(job_id):
            raise no_such_job()
        return self._root / job_id

    def scratch(self) -> Path:
        """Where uploads wait: on the data folder's disk, and for this user's eyes only."""
        self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self._root

    def add_batch(
        self,
        items: Iterable[Item],
        options: Options,
        versions: dict[str, str],
        key: str | None = None,
        *,
        again: bool = False,
        abandoned: threading.Event | None = None,
    ) -> Job:
        """Once `abandoned` is set, this stops and leaves nothing."""

        def check() -> None:
            if abandoned and abandoned.is_set():
                raise AbandonedError

        job = Job(self._new_id(key), "summarize", options.method, options.sentences, versions)
        job.collection, job.again = options.collection, again
        with self._staging.new() as draft:
            job.total, digest = Ledger.create(draft, items, check)
            job.fingerprint = f"{job.method}:{job.sentences}:{digest}{job.collection or ''}"
            check()
            return self._publish(draft, job, key)

    def add_retraining(self, method: str, key: str | None = None) -> Job:
        job = Job(self._new_id(key), "retrain", method, fingerprint=f"retrain:{method}")
        with self._staging.new() as draft:
            (draft / INPUT).touch()
            return self._publish(draft, job, key)

    def get(self, job_id: str) -> Job:
        """The job with its progress as of now."""
        job = self._read(job_id)
        if job.finished and self.expiry(job) <= time.time():
            self.erase(job_id)
            raise no_such_job()
        if job.kind == "summarize" and not job.finished:
            with closing(self.ledger(job_id, to_read=True)) as ledger:
                job.done, job.failed = ledger.progress()
        return job

    def of_collection(self, collection: str) -> list[Job]:
        """Oldest first, with their progress."""
        jobs = []
        for job in self.oldest_first(folder.name for folder in self._root.glob("[!.]*")):
            with suppress(*_UNUSABLE):
                jobs += [self.get(job.id)] if job.collection == collection else []
        return jobs

    def forget(self, job_id: str, marker: bytes) -> None:
        """Erase the results that hold `marker`, and their rulings."""
        with closing(self.ledger(job_id)) as ledger:
            job = self._read(job_id)
            ledger.forget(marker)
            if job.finished:
                job.done, job.failed = ledger.progress()
                self.save(job)

    def expiry(self, job: Job) -> float:
        return job.finished + self._settings.job_seconds if job.finished else float("inf")

    def ledger(self, job_id: str, *, to_read: bool = False) -> Ledger:
        try:
            return Ledger(self.folder(job_id), to_read=to_read)
        except FileNotFoundError:
            raise no_such_job() from None

    def save(self, job: Job) -> None:
        """Never brings back a job that was erased meanwhile."""
        with self._staging.new() as draft:
            write_record(draft / "job.json", FORMAT, asdict(job))
            try:
                (draft / "job.json").replace(self.folder(job.id) / "job.json")
            except FileNotFoundError:
                raise no_such_job() from None

    def finish(self, job: Job, problem: Problem | None = None) -> None:
        if not job.finished:
            job.status, job.finished = "failed" if problem else "succeeded", time.time()
            job.error = {"code": problem.code, "detail": problem.detail} if problem else None
            self.save(job)
        (self.folder(job.id) / INPUT).unlink(missing_ok=True)

    def unfinished(self) -> set[str]:
        return {file.parent.name for file in self._root.glob(f"[!.]*/{INPUT}")}

    def oldest_first(self, ids: Iterable[str]) -> list[Job]:
        jobs = []
        for job_id in ids:
            with suppress(*_UNUSABLE):
                jobs.append(self._read(job_id))
        return sorted(jobs, key=lambda job: job.created)

    def check_room(self, key: str | None = None) -> None:
        if len(self.unfinished()) >= self._settings.max_jobs and not self._earlier(key):
            raise Problem(429, "too_many_jobs", "Too many jobs are waiting. Try again later.")

    def erase(self, job_id: str) -> None:
        doomed = self._root / f".erased-{secrets.token_hex(8)}"
        try:
            self.folder(job_id).rename(doomed)
        except FileNotFoundError:
            raise no_such_job() from None
        shutil.rmtree(doomed, ignore_errors=True)

    def sweep(self) -> None:
        """Erase expired jobs, and what a killed gateway left half written or half erased."""
        self._staging.erase_abandoned()
        for folder in self._root.glob("[!.]*"):
            with suppress(*_UNUSABLE):
                self.get(folder.name)

    def _read(self, job_id: str) -> Job:
        try:
            return Job(**read_record(self.folder(job_id) / "job.json", FORMAT))
        except (FileNotFoundError, NotADirectoryError):
            raise no_such_job() from None

    def _publish(self, draft: Path, job: Job, key: str | None) -> Job:
        write_record(draft / "job.json", FORMAT, asdict(job))
        with self._staging.turn():
            if not (first := self._earlier(key)):
                draft.rename(self.folder(job.id))
                return job
        if first.fingerprint != job.fingerprint:
            raise Problem(
                422,
                "idempotency_key_reused",
                "This Idempotency-Key was used for other content or options. Choose a new key.",
            )
        return first

    def _earlier(self, key: str | None) -> Job | None:
        for folder in self._root.glob(f"{self._keyed(key)}*") if key else ():
            with suppress(Problem):  # it has expired
                return self.get(folder.name)
        return None

    def _new_id(self, key: str | None) -> str:
        return ((self._keyed(key) if key else "") + secrets.token_hex(16))[:32]

    def _keyed(self, key: str) -> str:
        """How the ids of this key's jobs start, which even so cannot be guessed from the key."""
        secret = self.scratch() / "secret"
        if not secret.exists():
            with self._staging.turn():
                if not secret.exists():
                    write_atomically(secret, secrets.token_bytes(32))
        digest = hmac.new(secret.read_bytes(), key.encode(), hashlib.sha256)
        return digest.hexdigest()[:_KEYED_DIGITS]
