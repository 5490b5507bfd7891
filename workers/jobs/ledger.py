"""One batch's items and results. The database holds each item to exactly one result."""

import hashlib
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from rulings.formats.archives import MAX_UNPACKED_BYTES
from workers.jobs.items import Item, error_line
from workers.json_fields import checked_ref
from workers.problems import Problem
from workers.records import flush_to_disk

INPUT = "input"
MAX_ITEMS = 1_000_000

_DATABASE = "items.sqlite"
_SCHEMA = """
CREATE TABLE items (
    position INTEGER PRIMARY KEY, ref BLOB, start INTEGER, size INTEGER,
    attempts INTEGER DEFAULT 0, state TEXT DEFAULT 'open'
);
CREATE INDEX by_state ON items (state, position);
CREATE TABLE results (position INTEGER PRIMARY KEY, line BLOB);
"""
_PAGE = 100


class Entry(NamedTuple):
    position: int
    ref: Any
    start: int
    size: int
    attempts: int


class Ledger:
    """Safe to call from any thread."""

    def __init__(self, folder: Path, *, to_read: bool = False) -> None:
        """Once open, it stays readable: also on a full disk, and after its job is erased."""
        self._input, database = folder / INPUT, folder / _DATABASE
        self._lock = threading.Lock()
        try:
            self._db = _connect(database, "mode=rw")
        except sqlite3.OperationalError:
            if not to_read:
                raise
            self._db = _connect(database, _without_writing(database))

    @staticmethod
    def create(folder: Path, items: Iterable[Item], check: Callable[[], None]) -> tuple[int, str]:
        """Write the items to disk, with a `check` before each. Returns their count and digest."""
        digest, count = hashlib.sha256(), 0
        with (
            closing(sqlite3.connect(folder / _DATABASE)) as db,
            (folder / INPUT).open("wb") as rulings,
        ):
            db.executescript(_SCHEMA)
            for item in items:
                check()
                count += 1
                if count > MAX_ITEMS or rulings.tell() > MAX_UNPACKED_BYTES:
                    raise Problem(413, "job_too_large", "The job holds too much. Split it.")
                row = (count - 1, msgspec.json.encode(item.ref), rulings.tell(), len(item.data))
                db.execute("INSERT INTO items (position, ref, start, size) VALUES (?,?,?,?)", row)
                if item.problem:
                    _record(db, count - 1, error_line(item.ref, item.problem), failed=True)
                rulings.write(item.data)
                digest.update(repr(row).encode())
                digest.update(item.data)
                del item  # or two files are in memory while the next is read
            db.commit()
            db.execute("PRAGMA journal_mode = WAL")
        if not count:
            raise Problem(422, "empty", "The job holds no ruling. Send files, a zip or JSON Lines.")
        flush_to_disk(folder / INPUT)
        return count, digest.hexdigest()

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def open_entries(self, after: int) -> list[Entry]:
        """The next few items that have no result."""
        rows = self._query(
            "SELECT position, ref, start, size, attempts FROM items "
            "WHERE state = 'open' AND position > ? ORDER BY position LIMIT ?",
            *(after, _PAGE),
        )
        return [Entry(position, _ref(ref), *rest) for position, ref, *rest in rows]

    def data(self, entry: Entry) -> bytes:
        with self._input.open("rb") as rulings:
            rulings.seek(entry.start)
            return rulings.read(entry.size)

    def count_attempt(self, position: int) -> None:
        self._query("UPDATE items SET attempts = attempts + 1 WHERE position = ?", position)

    def record(self, position: int, line: bytes, *, failed: bool) -> None:
        """The first result of an item stands."""
        with self._lock, self._db as db:
            _record(db, position, line, failed=failed)

    def forget(self, marker: bytes) -> None:
        erased = Problem(410, "erased", "This ruling was erased from its collection.")
        rows = self._query(
            "SELECT position, ref, start, size FROM results JOIN items USING (position) "
            "WHERE instr(line, ?)",
            marker,
        )
        for position, ref, start, size in rows:
            with self._lock, self._db as db:
                db.execute("DELETE FROM results WHERE position = ?", (position,))
                _record(db, position, error_line(_ref(ref), erased), failed=True)
            with suppress(FileNotFoundError), self._input.open("rb+") as rulings:
                rulings.seek(start)
                rulings.write(bytes(size))
        if rows:
            self._query("PRAGMA wal_checkpoint(TRUNCATE)")

    def progress(self) -> tuple[int, int]:
        """How many results can be fetched, which is up to the first open item, and how many of
        these are errors."""
        [(done,)] = self._query(
            "SELECT coalesce((SELECT min(position) FROM items WHERE state = 'open'), "
            "(SELECT max(position) + 1 FROM items))"
        )
        [(failed,)] = self._query(
            "SELECT count(*) FROM items WHERE state = 'failed' AND position < ?", done
        )
        return done, failed

    def failures(self) -> list[bytes]:
        sql = "SELECT line FROM items JOIN results USING (position) WHERE state = 'failed'"
        return [line for (line,) in self._query(sql)]

    def results(self, start: int, end: int) -> Iterator[list[bytes]]:
        """Result lines in input order, a few at a time."""
        for first in range(start, end, _PAGE):
            rows = self._query(
                "SELECT line FROM results WHERE position >= ? AND position < ? ORDER BY position",
                *(first, min(first + _PAGE, end)),
            )
            yield [line for (line,) in rows]

    def _query(self, sql: str, *parameters: int | bytes) -> list[Any]:
        with self._lock, self._db as db:
            return db.execute(sql, parameters).fetchall()


def _connect(database: Path, how: str) -> sqlite3.Connection:
    try:
        with ExitStack() as on_failure:
            db = sqlite3.connect(f"{database.as_uri()}?{how}", uri=True, check_same_thread=False)
            on_failure.callback(db.close)
            # A power cut may lose the last results. Their items are then simply open again.
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA secure_delete = ON")
            db.execute("SELECT 1 FROM results LIMIT 1").fetchall()  # opens all its files
            on_failure.pop_all()
    except sqlite3.OperationalError:
        database.stat()  # FileNotFoundError if the job was erased
        raise
    return db


def _without_writing(database: Path) -> str:
    """Even a reader writes an index of SQLite's log, unless it is told that it cannot."""
    log = database.with_name(f"{database.name}-wal")
    has_log = log.exists() and log.stat().st_size > 0
    return "mode=ro&readonly_shm=1" if has_log else "immutable=1"


def _record(db: sqlite3.Connection, position: int, line: bytes, *, failed: bool) -> None:
    if db.execute("INSERT OR IGNORE INTO results VALUES (?, ?)", (position, line)).rowcount:
        state = "failed" if failed else "done"
        db.execute("UPDATE items SET state = ? WHERE position = ?", (state, position))


def _ref(stored: bytes) -> Any:
    try:
        return checked_ref(stored)
    except Problem:  # its item fails for it
        return None
