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
from app.cli.result_formats import Format
from workers.jobs.items import Item
from workers.records import read_record, write_record
from workers.settings import MB

FORMAT = 1
_SECONDS_BETWEEN_BOOKMARKS = 1


class Output:
    def __init__(self, stream: IO[bytes], form: Format) -> None:
        self.stream, self.form = stream, form
        self.done = self.failed = 0

    def begin(self, items: Iterator[Item]) -> None:
        """Take from `items` those that are done already."""
        self._put(self.form.header)

    def write(self, item: Item, line: bytes, *, failed: bool) -> None:
        self._put(self.form.render(line))
        self.done += 1
        self.failed += failed

    def skip(self) -> None:
        """Count a failure that is reported elsewhere."""
        self.done += 1
        self.failed += 1

    def _put(self, data: bytes) -> None:
        self.stream.write(data)
        self.stream.flush()


class _File(Output):
    """Until the run ends, a bookmark beside the file says how much of it counts, and for what.

    Whatever was written after the last bookmark is cut off on resuming, so even a kill leaves
    each ruling with exactly one result.
    """

    def __init__(
        self, stream: IO[bytes], form: Format, path: Path, run: str, *, overwrite: bool
    ) -> None:
        super().__init__(stream, form)
        self._path, self._bookmark = path, bookmark_of(path)
        self._seen = hashlib.sha256(f"{form.name}:{run}".encode())
        self._written, self._size = hashlib.sha256(), 0
        self._saved = time.monotonic()
        self._resumes = bool(stream.tell()) and not overwrite
        # Old results give way to the first new one that is no failure. Until then these wait.
        self._held = bytearray() if stream.tell() and overwrite else None

    def begin(self, items: Iterator[Item]) -> None:
        if not self._resumes:
            super().begin(items)
            self._save()
            return
        if not self._bookmark.exists():
            raise CommandError(f"{self._path} exists. Add --overwrite to replace it.")
        mark = read_record(self._bookmark, FORMAT)
        for item in islice(items, mark["done"]):
            self._note(item)
        self.done, self.failed, self._size = mark["done"], mark["failed"], mark["size"]
        self._written = self._digest_on_disk()
        if self._mark() != mark:
            raise CommandError(
                f"{self._path} is from an interrupted run with other rulings, options or models, "
                "or it was changed since. Add --overwrite to start afresh."
            )
        self.stream.truncate(self._size)

    def write(self, item: Item, line: bytes, *, failed: bool) -> None:
        if self._held is not None and not failed:
            held, self._held = self._held, None
            self.stream.truncate(0)
            self._put(bytes(held))
            self._save()
        super().write(item, line, failed=failed)
        self._note(item)
        if time.monotonic() - self._saved > _SECONDS_BETWEEN_BOOKMARKS:
            self._save()

    def finish(self) -> None:
        if self._held is not None:
            raise CommandError(f"No ruling was summarized, so {self._path} is left as it is.")
        os.fsync(self.stream.fileno())
        if self._digest_on_disk().digest() != self._written.digest():
            raise CommandError(f"{self._path} was changed meanwhile. Run again with --overwrite.")
        self._bookmark.unlink(missing_ok=True)

    def _put(self, data: bytes) -> None:
        if self._held is not None:
            self._held += data
            return
        super()._put(data)
        self._written.update(data)
        self._size += len(data)

    def _note(self, item: Item) -> None:
        self._seen.update(repr((item.ref, len(item.data))).encode())
        self._seen.update(item.data)

    def _digest_on_disk(self) -> "hashlib._Hash":
        digest = hashlib.sha256()
        with self._path.open("rb") as file:
            while piece := file.read(min(MB, self._size - file.tell())):
                digest.update(piece)
        return digest

    def _mark(self) -> dict[str, Any]:
        counts = {"done": self.done, "failed": self.failed, "size": self._size}
        return {**counts, "seen": self._seen.hexdigest(), "written": self._written.hexdigest()}

    def _save(self) -> None:
        if self._held is None:
            os.fsync(self.stream.fileno())
            write_record(self._bookmark, FORMAT, self._mark())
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
    with path.open("ab") as stream:
        try:
            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(f"Another run is writing {path}.") from None
        output = _File(stream, form, path, run, overwrite=overwrite)
        yield output
        output.finish()
