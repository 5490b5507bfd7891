"""A collection's one file. It is opened with APSW, whose SQLite can erase from an FTS5 index."""

import errno
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import apsw

from workers.problems import Problem
from workers.records import StoreError

# Raise it with any change to the tables, to the stored shapes or to how terms are made.
FORMAT = 1
FILE = "collection.sqlite"

_SCHEMA = """
CREATE TABLE about (name TEXT, created REAL, changed REAL);

-- What hits are filtered and sorted by. It is narrow, so that many rows are read quickly.
CREATE TABLE rulings (
    n INTEGER PRIMARY KEY, court TEXT, date TEXT, field TEXT, outcome TEXT, winner TEXT,
    standing TEXT, level INT, official INT, appeal INT, confidence REAL,
    citations INT DEFAULT 0, edited INT DEFAULT 0, checked INT DEFAULT 0
);
CREATE INDEX rulings_by_court ON rulings (court, date);
CREATE INDEX rulings_by_date ON rulings (date);
CREATE INDEX edited_rulings ON rulings (n) WHERE edited;
CREATE INDEX checked_rulings ON rulings (n) WHERE checked;

CREATE TABLE identities (
    n INTEGER PRIMARY KEY, id TEXT UNIQUE, kind TEXT, docket TEXT, docket_key TEXT,
    fingerprint BLOB, subject BLOB
);
CREATE INDEX identities_by_docket ON identities (docket_key);
CREATE INDEX identities_by_fingerprint ON identities (fingerprint);

CREATE TABLE answers (
    n INTEGER PRIMARY KEY, added REAL, revision INT, ref BLOB, edits BLOB, answer BLOB
);
CREATE TABLE texts (n INTEGER PRIMARY KEY, ruling BLOB);

-- The rulings that each one cites, and the earlier ones in its case, kept here or not.
CREATE TABLE citations (
    docket_key TEXT, date TEXT, citing INT, PRIMARY KEY (docket_key, date, citing)
) WITHOUT ROWID;
CREATE TABLE appeals (
    later INT, place INT, court TEXT, date TEXT, docket_key TEXT, effect TEXT, role TEXT,
    earlier INT, PRIMARY KEY (later, place)
) WITHOUT ROWID;
CREATE INDEX appeals_by_date ON appeals (date);
CREATE INDEX appeals_by_docket ON appeals (docket_key) WHERE docket_key IS NOT NULL;
CREATE INDEX appeals_by_earlier ON appeals (earlier) WHERE earlier IS NOT NULL;

CREATE TABLE failures (ref BLOB UNIQUE, code TEXT, detail TEXT);

CREATE VIRTUAL TABLE search USING fts5(
    record, head, head_parts, text, text_parts, tokenize = "ascii tokenchars '_'"
);
INSERT INTO search (search, rank) VALUES ('secure-delete', 1);
"""
_BUSY_MILLISECONDS = 60_000


class Database(apsw.Connection):
    def packed_ruling(self, n: int) -> bytes:
        return bytes(self.value("SELECT ruling FROM texts WHERE n = ?", n))

    def value(self, sql: str, *parameters: Any) -> Any:
        """The first row's first value, or None."""
        rows = self.rows(sql, *parameters)
        return rows[0][0] if rows else None

    def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in self.execute(sql, parameters)]

    def rows(self, sql: str, *parameters: Any) -> list[Any]:
        return self.execute(sql, parameters).fetchall()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """One state throughout. Keep it short: erasing waits for it."""
        with self._transaction("BEGIN"):
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """On disk whole or not at all when the block ends."""
        with self._transaction("BEGIN IMMEDIATE"):
            yield
            self.rows("UPDATE about SET changed = ?", time.time())

    def empty_journal(self) -> None:
        """Until then it holds pages as they were before something was erased."""
        with _as_refusals():
            self.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with _as_refusals():
            self.execute(begin)
            try:
                yield
                self.execute("COMMIT")
            finally:
                if self.in_transaction:
                    self.execute("ROLLBACK")


def no_such_collection() -> Problem:
    return Problem(404, "collection_not_found", "There is no such collection. It may have expired.")


def create(folder: Path, name: str | None) -> None:
    with _as_refusals():
        db = Database(str(folder / FILE))
        try:
            db.pragma("journal_mode", "wal")
            with db.writing():
                db.execute(f"{_SCHEMA} PRAGMA user_version = {FORMAT}")
                db.rows("INSERT INTO about VALUES (?, ?, NULL)", name, time.time())
        finally:
            db.close()


def connect(folder: Path) -> Database:
    if not (folder / FILE).exists():
        raise no_such_collection()
    with _as_refusals():
        db = Database(str(folder / FILE), apsw.SQLITE_OPEN_READWRITE)
        db.set_busy_timeout(_BUSY_MILLISECONDS)
        db.execute("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY").fetchall()
        if db.pragma("user_version") != FORMAT:
            db.close()
            raise StoreError("This collection was written by a later release of leitsatz. Upgrade.")
    return db


@contextmanager
def _as_refusals() -> Iterator[None]:
    try:
        yield
    except apsw.FullError as error:
        raise OSError(errno.ENOSPC, "No space left on device") from error
    except (apsw.CantOpenError, apsw.ReadOnlyError) as error:
        raise PermissionError(errno.EACCES, "The collection cannot be opened") from error
    except (apsw.CorruptError, apsw.NotADBError) as error:
        raise StoreError("This collection's file is damaged. Restore or delete it.") from error
    except apsw.IOError as error:
        raise StoreError("This collection's disk fails, or its quota is used up.") from error
    except apsw.BusyError as error:
        raise StoreError("Another program holds this collection. Try again.") from error
