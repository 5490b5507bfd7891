"""Folders in which something is written before a rename makes it appear.

Each is locked while it is in use. The system frees the lock of a killed process, so what that
left behind can be erased at once.
"""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Staging:
    """Owns all in `folder` whose name starts with `prefix`."""

    def __init__(self, folder: Path, prefix: str = "") -> None:
        self._folder, self._prefix = folder, prefix

    def turn(self) -> FileLock:
        """Held by one at a time, among all processes that use this folder."""
        return FileLock(self._folder.with_suffix(".lock"), poll_interval=0.005)

    @contextmanager
    def new(self) -> Iterator[Path]:
        """An empty folder, erased on leaving unless it was renamed."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self.turn():
            home = Path(tempfile.mkdtemp(prefix=self._prefix, dir=self._folder))
            in_use = FileLock(home / "lock")
            in_use.acquire()
        try:
            (home / "draft").mkdir()
            yield home / "draft"
        finally:
            shutil.rmtree(home, ignore_errors=True)
            in_use.release()

    def erase_abandoned(self) -> None:
        for home in self._folder.glob(f"{self._prefix}*"):
            with suppress(Timeout, OSError), self.turn():
                if not home.is_dir():
                    home.unlink()
                    continue
                with FileLock(home / "lock", blocking=False):
                    shutil.rmtree(home, ignore_errors=True)
