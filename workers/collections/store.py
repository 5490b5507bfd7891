"""Collections on disk, a folder each, so that erasing the folder erases all of one.

    collections/<id>/collection.sqlite

A collection is written under a name with a dot, and appears and disappears by one rename.
"""

import re
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from workers.collections import database
from workers.collections.collection import Collection
from workers.collections.database import Database, no_such_collection
from workers.collections.entry import unpack_entry
from workers.collections.shapes import About
from workers.jobs.store import Job, JobStore
from workers.problems import Problem
from workers.records import StoreError
from workers.settings import Settings
from workers.staging import Staging

_ID = re.compile(r"[0-9a-f]{32}")
_UNUSABLE = (Problem, StoreError, OSError)  # one such collection must not hide the others
_MOST_KEPT_OPEN = 8


class Collections:
    """Safe to call from any thread, and beside other processes. Every method blocks on the disk."""

    def __init__(self, settings: Settings, jobs: JobStore) -> None:
        self._root, self._jobs = settings.data_dir / "collections", jobs
        self._unnamed_seconds = settings.job_seconds
        self.staging = Staging(self._root, ".")  # for exports too, which hold rulings' text
        # Those being filled stay open: closing would write the journal back after each ruling.
        self._filling: dict[str, Database] = {}
        self._lock = threading.Lock()

    def create(self, name: str | None) -> About:
        collection_id = secrets.token_hex(16)
        with self.staging.new() as draft:
            database.create(draft, name)
            draft.rename(self.folder(collection_id))
        return self.about(collection_id)

    def folder(self, collection_id: str) -> Path:
        if not _ID.fullmatch(collection_id):
            raise no_such_collection()
        return self._root / collection_id

    @contextmanager
    def open(self, collection_id: str) -> Iterator[Collection]:
        with closing(database.connect(self.folder(collection_id))) as db:
            if not self._has_expired(collection_id, db):
                yield Collection(db)
                return
        self.erase(collection_id)
        raise no_such_collection()

    def about(self, collection_id: str) -> About:
        with self.open(collection_id) as collection, collection.db.reading():
            [(name, total, edited, checked, failed, created, changed)] = collection.db.rows(
                "SELECT name, (SELECT count(*) FROM rulings), "
                "(SELECT count(*) FROM rulings WHERE edited), "
                "(SELECT count(*) FROM rulings WHERE checked), "
                "(SELECT count(*) FROM failures), created, changed FROM about"
            )
        expiry = None if name else datetime.fromtimestamp(changed + self._unnamed_seconds, UTC)
        created = datetime.fromtimestamp(created, UTC)
        return About(collection_id, name, total, edited, checked, failed, created, expiry)

    def named(self) -> list[About]:
        """The newest first."""
        found = []
        for folder in self._root.glob("[!.]*"):
            with suppress(*_UNUSABLE):
                found.append(self.about(folder.name))
        return sorted((c for c in found if c.name), key=lambda c: c.created_at, reverse=True)

    def rename(self, collection_id: str, name: str) -> None:
        with self.open(collection_id) as collection, collection.db.writing():
            collection.db.rows("UPDATE about SET name = ?", name)

    def touch(self, collection_id: str) -> None:
        """Refuse an unknown one, and keep one without a name for its full time from now."""
        with self.open(collection_id) as collection, collection.db.writing():
            pass

    def add(
        self, collection_id: str, ref: Any, body: bytes, attachment: bytes, again: str | None = None
    ) -> bytes:
        """`keep` for a job: returns the answer with its id, as the job's result."""
        ruling_id, known = self.keep(collection_id, ref, body, attachment, again)
        duplicate = b"true" if known and not again else b"false"
        return b'{%b,"duplicate":%b,%b' % (_marker(ruling_id), duplicate, body[1:])

    def keep(
        self, collection_id: str, ref: Any, body: bytes, attachment: bytes, again: str | None = None
    ) -> tuple[str, bool]:
        """A worker's answer. Returns its id and whether it was there: twice does no more."""
        with self._lock:
            collection = Collection(self._kept_open(collection_id))
            with collection.db.writing():
                return collection.add(ref, body, unpack_entry(attachment), again)

    def note_failure(self, collection_id: str, ref: Any, problem: Problem) -> None:
        with suppress(Problem), self.open(collection_id) as collection:  # it may be gone
            collection.note_failure(ref, problem)

    def packed_ruling(self, collection_id: str, ruling_id: str) -> bytes:
        with self.open(collection_id) as collection:
            return collection.packed_ruling(ruling_id)

    def jobs(self, collection_id: str) -> list[Job]:
        return self._jobs.of_collection(collection_id)

    def erase_ruling(self, collection_id: str, ruling_id: str) -> None:
        """The jobs' copies go first: were this cut short, it can still be asked for again."""
        with self.open(collection_id) as collection:
            collection.db.empty_journal()  # an earlier try may have failed at this last step
            collection.packed_ruling(ruling_id)
            for job in self.jobs(collection_id):
                with suppress(Problem):  # erased meanwhile
                    self._jobs.forget(job.id, _marker(ruling_id))
            collection.erase(ruling_id)

    def erase(self, collection_id: str) -> None:
        """With its jobs, whose results quote its rulings."""
        folder = self.folder(collection_id)
        for job in self.jobs(collection_id):
            with suppress(Problem):
                self._jobs.erase(job.id)
        with self.staging.new() as doomed, self._lock:
            self._close(collection_id)
            try:
                folder.rename(doomed / collection_id)
            except FileNotFoundError:
                raise no_such_collection() from None

    def sweep(self) -> None:
        """Erase what has expired, and what a killed gateway left half written or half erased."""
        self.close()
        self.staging.erase_abandoned()
        for folder in self._root.glob("[!.]*"):
            with suppress(*_UNUSABLE), self.open(folder.name):
                pass

    def close(self) -> None:
        with self._lock:
            self._close(*self._filling)

    def _has_expired(self, collection_id: str, db: Database) -> bool:
        changed = db.value("SELECT changed FROM about WHERE name IS NULL")
        if changed is None or changed + self._unnamed_seconds > time.time():
            return False
        return all(job.finished for job in self.jobs(collection_id))

    def _kept_open(self, collection_id: str) -> Database:
        folder = self.folder(collection_id)
        if not folder.exists():  # another process has erased it
            self._close(collection_id)
        if collection_id not in self._filling:
            self._close(*list(self._filling)[:-_MOST_KEPT_OPEN])
            self._filling[collection_id] = database.connect(folder)
        return self._filling[collection_id]

    def _close(self, *collection_ids: str) -> None:
        for collection_id in collection_ids:
            if db := self._filling.pop(collection_id, None):
                db.close()


def _marker(ruling_id: str) -> bytes:
    return b'"id":"%b"' % ruling_id.encode()
