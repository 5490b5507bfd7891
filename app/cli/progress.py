"""Progress on standard error: a bar on a terminal, and now and then a line in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from models.training.run import Progress

_SECONDS_BETWEEN_LINES = 5


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@contextmanager
def shown_progress(*, announce_stages: bool = True) -> Iterator[Progress]:
    """A total of 0 is one that is not known."""
    if sys.stderr.isatty():
        with _bar() as progress:
            yield progress
    else:
        yield _Lines(announce_stages)


@contextmanager
def _bar() -> Iterator[Progress]:
    from rich import progress as rich
    from rich.console import Console

    display = rich.Progress(
        rich.TextColumn("{task.description}", markup=False),
        rich.BarColumn(),
        rich.MofNCompleteColumn(),
        rich.TimeElapsedColumn(),
        rich.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )

    def show(stage: str, done: int, total: int) -> None:
        if not display.tasks or display.tasks[0].description != stage:
            for task in display.task_ids:
                display.remove_task(task)
            display.add_task(stage, total=None, completed=done)
        display.update(display.task_ids[0], completed=done, total=total or None)

    with display:
        yield show


class _Lines:
    def __init__(self, announce_stages: bool) -> None:
        self._announce_stages = announce_stages
        self._stage, self._last = "", time.monotonic()

    def __call__(self, stage: str, done: int, total: int) -> None:
        is_due = total != 1 and time.monotonic() - self._last > _SECONDS_BETWEEN_LINES
        if is_due or (self._announce_stages and stage != self._stage):
            tell(f"{stage}: {done:,} of {total:,}" if total else f"{stage}: {done:,}")
            self._stage, self._last = stage, time.monotonic()
