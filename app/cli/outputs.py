"""Where `summarize` writes: standard output, or a file from which a run can resume."""

import fcntl
import hashlib
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO, Any

from app.cli.failures import CommandError
from app.cli.formats import Format
from workers.jobs.items import Item
from workers.records import read_record, write_record

FORMAT = 1
_SECONDS_BETWEEN_BOOKMARKS = 1


class Output:
    def __init__(self, stream: IO[bytes], form: Format) -> None:
        self.stream, self.form = stream, form
        self.done = self.failed = 0

    def begin(self, items: Iterator[Item]) -> None:
        """Take from `items` those that are done already."""
        self.stream.write(self.form.header)

    def write(self, item: Item, line: bytes, *, failed: bool) -> None:
        self.stream.write(self.form.render(line))
        self.stream.flush()
        self.done += 1
        self.failed += failed

    def skip(self) -> None:
        """Count a failure that is reported elsewhere."""
        self.done += 1
        self.failed += 1


class _File(Output):
    """Until the run ends, a bookmark beside the file says how much of it counts, and for what.

    Whatever was written after the last bookmark is cut off on resuming, so even a kill leaves
    each ruling with exactly one result.
    """

    def __init__(self, stream: IO[bytes], form: Format, path: Path, run: str) -> None:
        super().__init__(stream, form)
        self._path, self._bookmark = path, bookmark_of(path)
        self._seen = hashlib.sha256(f"{form.name}:{run}".encode())
        self._saved = time.monotonic()

    def begin(self, items: Iterator[Item]) -> None:
        if not self._bookmark.exists():
            self.stream.truncate(0)
            super().begin(items)
            self._save()
            return
        mark = read_record(self._bookmark, FORMAT)
        for item in islice(items, mark["done"]):
            self._note(item)
        if self._seen.hexdigest() != mark["seen"] or self._path.stat().st_size < mark["size"]:
            raise CommandError(
                f"{self._path} is from an interrupted run with other rulings, options or models, "
                "or it was changed since. Add --overwrite to start afresh."
            )
        self.stream.truncate(mark["size"])
        self.done, self.failed = mark["done"], mark["failed"]

    def write(self, item: Item, line: bytes, *, failed: bool) -> None:
        super().write(item, line, failed=failed)
        self._note(item)
        if time.monotonic() - self._saved > _SECONDS_BETWEEN_BOOKMARKS:
            self._save()

    def _note(self, item: Item) -> None:
        self._seen.update(repr((item.ref, len(item.data))).encode())
        self._seen.update(item.data)

    def _save(self) -> None:
        self.stream.flush()
        os.fsync(self.stream.fileno())
        mark: dict[str, Any] = {"done": self.done, "failed": self.failed}
        mark |= {"size": os.fstat(self.stream.fileno()).st_size, "seen": self._seen.hexdigest()}
        write_record(self._bookmark, FORMAT, mark)
        self._saved = time.monotonic()


def bookmark_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.resume")


@contextmanager
def open_output(path: Path | None, form: Format, run: str, *, overwrite: bool) -> Iterator[Output]:
    """`run` names the options and the models, which a resumed run must share."""
    if path is None:
        yield Output(sys.stdout.buffer, form)
        return
    if path.exists() and not path.is_file():  # a pipe or a device, from which nothing resumes
        with path.open("wb") as stream:
            yield Output(stream, form)
        return
    bookmark = bookmark_of(path)
    with path.open("ab") as stream:
        try:
            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(f"Another run is writing {path}.") from None
        if overwrite or not stream.tell():
            bookmark.unlink(missing_ok=True)
        elif not bookmark.exists():
            raise CommandError(f"{path} exists. Add --overwrite to replace it.")
        yield _File(stream, form, path, run)
        os.fsync(stream.fileno())
        bookmark.unlink()
