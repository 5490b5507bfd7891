"""The rulings at the paths that `summarize` was given, one at a time."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from rulings.errors import RulingError
from rulings.formats.archives import walk
from workers.jobs.items import Item, items_in, unread

STANDARD_INPUT = Path("-")


def can_be_read_twice(paths: list[Path]) -> bool:
    return all(path != STANDARD_INPUT and (path.is_dir() or path.is_file()) for path in paths)


def missing(paths: list[Path]) -> list[Path]:
    return [path for path in paths if path != STANDARD_INPUT and not path.exists()]


def items_at(paths: list[Path], leaving_out: set[Path]) -> Iterator[Item]:
    """`leaving_out` holds resolved paths: a run's output may lie in a folder that it reads."""
    for path in paths:
        found = False
        for item in _items_at(path, leaving_out):
            found = True
            yield item
        if not found:
            yield unread(_name(path), RulingError("empty", "There is no ruling here."))


def _items_at(path: Path, leaving_out: set[Path]) -> Iterator[Item]:
    if path == STANDARD_INPUT or not path.is_dir():
        yield from _items_in_file(path)
        return
    for file, fault in walk(path):
        if fault:
            yield unread(_name(file), fault)
        elif file.resolve() not in leaving_out:
            yield from _items_in_file(file)


def _items_in_file(path: Path) -> Iterator[Item]:
    name = _name(path)
    try:
        with ExitStack() as stack:
            yield from items_in(name, _seekable(path, stack), alone=False, prefix=f"{name}/")
    except OSError as error:
        yield unread(name, RulingError("unreadable", f"{error.strerror}."))


def _seekable(path: Path, stack: ExitStack) -> IO[bytes]:
    file = sys.stdin.buffer if path == STANDARD_INPUT else stack.enter_context(path.open("rb"))
    if path != STANDARD_INPUT and file.seekable():
        return file
    spool = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    shutil.copyfileobj(file, spool)
    spool.seek(0)
    return spool


def _name(path: Path) -> str:
    """A name from an old disk need not be UTF-8, as JSON must be."""
    return os.fsencode(path).decode(errors="replace")
