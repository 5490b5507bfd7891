"""Sending a job's task until a worker replies."""

import asyncio
from collections.abc import Callable

from workers.backends.base import Backend, Queue, UnavailableError, WorkerDiedError
from workers.messages import Reply, Task
from workers.problems import Problem

MAX_ATTEMPTS = 3
_RETRY_SECONDS = 0.5


async def persist(
    backend: Backend,
    queue: Queue,
    task: Task,
    attempts: int = 0,
    count_attempt: Callable[[], None] = lambda: None,
) -> Reply:
    """Waiting for a worker or for Redis is no attempt. `count_attempt` may block on the disk."""
    while attempts < MAX_ATTEMPTS:
        try:
            return await backend.run(task, queue)
        except UnavailableError:
            await asyncio.sleep(_RETRY_SECONDS)
        except WorkerDiedError:
            attempts += 1
            await asyncio.to_thread(count_attempt)
    raise Problem(
        422,
        "worker_crashed",
        f"The process that worked on this died {MAX_ATTEMPTS} times. It may lack memory. "
        "If this is a file, save it again, or send its text.",
    )
