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
from rulings.formats.archives import is_archive, paths_in
from workers.jobs.items import Item, items_in
from workers.options import ref_beside
from workers.problems import Problem, problem_for

STANDARD_INPUT = Path("-")


class Unreadable(Item):
    """Stands in the stream for a path that gave no ruling, so that it fails alone and in order."""

    problem: Problem

    @classmethod
    def at(cls, name: str, problem: Problem) -> "Unreadable":
        item = cls(name, b"")
        item.problem = problem
        return item


def can_be_read_twice(paths: list[Path]) -> bool:
    return all(path != STANDARD_INPUT and (path.is_dir() or path.is_file()) for path in paths)


def items_at(paths: list[Path], leaving_out: set[Path]) -> Iterator[Item]:
    """`leaving_out` holds resolved paths: a run's output may lie in a folder that it reads."""
    for path in paths:
        found = False
        for file in paths_in(path) if path != STANDARD_INPUT and path.is_dir() else [path]:
            if file != path and file.resolve() in leaving_out:
                continue
            for item in _items_in_file(file):
                found = True
                yield item
        if not found:
            yield Unreadable.at(_name(path), Problem(422, "empty", "There is no ruling here."))


def _items_in_file(path: Path) -> Iterator[Item]:
    name = _name(path)
    try:
        with ExitStack() as stack:
            file = _seekable(path, stack)
            in_zip = is_archive(file)
            file.seek(0)
            for item in items_in(name, file):
                is_member_name = in_zip and not _has_own_ref(item)
                yield Item(f"{name}/{item.ref}", item.data) if is_member_name else item
    except RulingError as error:
        yield Unreadable.at(name, problem_for(error))
    except OSError as error:
        yield Unreadable.at(name, Problem(422, "unreadable", f"{error.strerror}."))


def _has_own_ref(item: Item) -> bool:
    try:
        return ref_beside(item.data) is not None
    except Problem:
        return False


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
