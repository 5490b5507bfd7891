"""The interface of both backends, and the ways in which they fail."""

import signal
from abc import ABC, abstractmethod
from typing import Literal, get_args

from workers.backends.cache import Cache
from workers.messages import Reply, Task
from workers.problems import Problem
from workers.settings import Settings

Queue = Literal["interactive", "batch", "training"]
QUEUES: tuple[Queue, ...] = get_args(Queue)

_BATCH_PATIENCE = 5  # batch processes yield the cores to interactive calls
_LONGEST_SCAN_SECONDS = 1800  # some times what the most pages that are read take


class UnavailableError(Problem):
    """Nothing can run the task just now, through no fault of the task."""


class WorkerDiedError(Problem):
    """The process died while it held the task, which may be the cause."""


class Backend(ABC):
    cache: Cache
    fault: Problem | None = None  # why some of its work is bound to fail

    @abstractmethod
    async def start(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def run(self, task: Task, queue: Queue) -> Reply:
        """Run a task at most once. Raises a `Problem` if no worker replies."""

    @abstractmethod
    async def queue_depths(self) -> dict[Queue, int]:
        """How many tasks wait for a process."""

    def spare_processes(self) -> int:
        """How many interactive tasks could start now, each on a core of its own. 0 if unknown."""
        return 0


def pool_size(settings: Settings, queue: Queue) -> int:
    return {"interactive": settings.processes, "batch": settings.batch_processes}.get(queue, 1)


def time_limit(settings: Settings, queue: Queue, *, long_scan: bool = False) -> float | None:
    if queue == "training":
        return None
    if long_scan:
        return max(settings.task_seconds, _LONGEST_SCAN_SECONDS)
    return settings.task_seconds * (_BATCH_PATIENCE if queue == "batch" else 1)


def waiting_limit(settings: Settings, queue: Queue) -> float | None:
    return settings.queue_seconds if queue == "interactive" else None


def waited_too_long() -> UnavailableError:
    return UnavailableError(503, "overloaded", "No worker became free in time. Try again shortly.")


def timed_out() -> Problem:
    return Problem(
        422,
        "timeout",
        "Work on this file took too long and was stopped. Save it again, or send its text.",
    )


def worker_lost() -> WorkerDiedError:
    return WorkerDiedError(503, "worker_lost", "The worker was killed at this task. Try again.")


def worker_died(exit_signal: int | None) -> WorkerDiedError:
    """A process that was killed from outside says nothing about its input. A crash does."""
    if exit_signal in (signal.SIGKILL, signal.SIGTERM):
        return worker_lost()
    return WorkerDiedError(
        422,
        "worker_crashed",
        "This file crashed the process that worked on it, or took too much memory. "
        "Save it again, or send its text.",
    )
