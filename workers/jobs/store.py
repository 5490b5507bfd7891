"""Jobs on disk, a folder each, so that erasing the folder erases all of a job.

    jobs/<id>/job.json      what was asked, and how it ended
    jobs/<id>/input         the rulings, end to end. It exists exactly while there is work to do
    jobs/<id>/items.sqlite  each item's place in `input`, and its one result

A job is written under a name with a dot, and appears by one rename.
"""

import hashlib
import hmac
import os
import re
import secrets
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from workers.jobs.items import Item
from workers.jobs.ledger import INPUT, Ledger
from workers.options import Options
from workers.problems import Problem
from workers.records import StoreError, flush_to_disk, read_record, write_record
from workers.settings import Settings

FORMAT = 1
Status = Literal["queued", "running", "succeeded", "failed"]

_ID = re.compile(r"[0-9a-f]{32}")
_ABANDONED_DRAFT_SECONDS = 3600
_UNUSABLE = (Problem, StoreError, OSError, ValueError)  # one such job must not stop the others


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


def no_such_job() -> Problem:
    return Problem(404, "job_not_found", "There is no such job. It may have expired.")


class JobStore:
    """Every method blocks on the disk."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._root = settings.data_dir / "jobs"

    def folder(self, job_id: str) -> Path:
        if not _ID.fullmatch(job_id):
            raise no_such_job()
        return self._root / job_id

    def scratch(self) -> Path:
        """Where uploads wait: on the data folder's disk, and for this user's eyes only."""
        self._root.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self._root

    def add_batch(
        self, items: Iterable[Item], options: Options, versions: dict[str, str], key: str | None
    ) -> Job:
        job = Job(self._new_id(key), "summarize", *options, versions)
        with self._draft() as draft:
            job.total, digest = Ledger.create(draft, items)
            job.fingerprint = f"{options.method}:{options.sentences}:{digest}"
            return self._publish(draft, job)

    def add_retraining(self, method: str, key: str | None = None) -> Job:
        job = Job(self._new_id(key), "retrain", method, fingerprint=f"retrain:{method}")
        with self._draft() as draft:
            (draft / INPUT).touch()
            return self._publish(draft, job)

    def get(self, job_id: str) -> Job:
        """The job with its progress as of now."""
        job = self._read(job_id)
        if job.finished and self.expiry(job) <= time.time():
            self.erase(job_id)
            raise no_such_job()
        if job.kind == "summarize" and not job.finished:
            with closing(self.ledger(job_id)) as ledger:
                job.done, job.failed = ledger.progress()
        return job

    def expiry(self, job: Job) -> float:
        return job.finished + self._settings.job_seconds if job.finished else float("inf")

    def ledger(self, job_id: str) -> Ledger:
        try:
            return Ledger(self.folder(job_id))
        except FileNotFoundError:
            raise no_such_job() from None

    def save(self, job: Job) -> None:
        """Never brings back a job that was erased meanwhile."""
        folder = self.folder(job.id)
        draft = self._root / f".{secrets.token_hex(8)}.json"
        write_record(draft, FORMAT, asdict(job))
        try:
            draft.replace(folder / "job.json")
        except FileNotFoundError:
            draft.unlink()
            raise no_such_job() from None

    def finish(self, job: Job, problem: Problem | None = None) -> None:
        if not job.finished:
            job.status, job.finished = "failed" if problem else "succeeded", time.time()
            job.error = {"code": problem.code, "detail": problem.detail} if problem else None
            self.save(job)
        (self.folder(job.id) / INPUT).unlink(missing_ok=True)

    def unfinished(self) -> set[str]:
        return {file.parent.name for file in self._root.glob(f"[!.]*/{INPUT}")}

    def waiting(self, in_hand: set[str]) -> list[Job]:
        """The other unfinished jobs, oldest first."""
        jobs = []
        for job_id in self.unfinished() - in_hand:
            with suppress(*_UNUSABLE):
                jobs.append(self._read(job_id))
        return sorted(jobs, key=lambda job: job.created)

    def check_room(self, key: str | None = None) -> None:
        repeated = self.folder(self._new_id(key)).exists()
        if not repeated and len(self.unfinished()) >= self._settings.max_jobs:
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
        for path in self._root.glob("*"):
            with suppress(*_UNUSABLE):
                if not path.name.startswith("."):
                    self.get(path.name)
                elif path.name.startswith(".erased-") or _is_abandoned(path):
                    shutil.rmtree(path) if path.is_dir() else path.unlink()

    def _read(self, job_id: str) -> Job:
        try:
            return Job(**read_record(self.folder(job_id) / "job.json", FORMAT))
        except (FileNotFoundError, NotADirectoryError):
            raise no_such_job() from None

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        draft = self.scratch() / f".{secrets.token_hex(8)}"
        draft.mkdir()
        try:
            yield draft
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def _publish(self, draft: Path, job: Job) -> Job:
        write_record(draft / "job.json", FORMAT, asdict(job))
        with suppress(Problem):
            self.get(job.id)  # erases it if it has expired
        try:
            draft.rename(self.folder(job.id))
        except OSError:
            if not self.folder(job.id).exists():
                raise
            return self._repeated(job)
        return job

    def _repeated(self, job: Job) -> Job:
        first = self.get(job.id)
        if first.fingerprint != job.fingerprint:
            raise Problem(
                422,
                "idempotency_key_reused",
                "This Idempotency-Key was used for other content or options. Choose a new key.",
            )
        return first

    def _new_id(self, key: str | None) -> str:
        """The same key gives the same id, which even so cannot be guessed from the key."""
        if not key:
            return secrets.token_hex(16)
        return hmac.new(self._secret(), key.encode(), hashlib.sha256).hexdigest()[:32]

    def _secret(self) -> bytes:
        path = self.scratch() / "secret"
        if not path.exists():
            with self._draft() as draft, suppress(FileExistsError):
                (draft / "secret").write_bytes(secrets.token_bytes(32))
                flush_to_disk(draft / "secret")
                os.link(draft / "secret", path)  # unlike a rename, never replaces the first
        return path.read_bytes()


def _is_abandoned(draft: Path) -> bool:
    newest = max(path.stat().st_mtime for path in (draft, *draft.glob("*")))
    return time.time() - newest > _ABANDONED_DRAFT_SECONDS
