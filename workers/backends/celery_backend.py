"""The gateway's side of the Celery backend. `broker` describes the keys."""

import asyncio
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from kombu.exceptions import OperationalError
from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import OutOfMemoryError

from models.methods import METHODS
from workers.backends.base import (
    QUEUES,
    Backend,
    Queue,
    UnavailableError,
    WorkerDiedError,
    time_limit,
    waited_too_long,
    waiting_limit,
    worker_lost,
)
from workers.backends.broker import (
    BEAT_SECONDS,
    REDIS_OPTIONS,
    TASK_NAME,
    TRANSIT_SECONDS,
    celery_app,
    key,
    queue_name,
)
from workers.backends.redis_cache import RedisCache
from workers.messages import Reply, Task
from workers.problems import Problem
from workers.settings import Settings

_RESEND_SECONDS = 3
_SPARE_CONNECTIONS = 64


class _Message(NamedTuple):
    """All that Celery is told."""

    task_id: str
    queue: str
    time_limit: float | None  # in place of the worker's own


class CeleryBackend(Backend):
    cache: RedisCache

    def __init__(self, settings: Settings) -> None:
        assert settings.redis_url
        self._settings = settings
        self._redis: Any = _client(settings.redis_url, settings)
        self.cache = RedisCache(settings, self._redis)
        # Without these, `send_task` blocks for over 20 s on a frozen Redis.
        self._celery = celery_app(
            settings.redis_url, max_retries=0, socket_timeout=1, socket_connect_timeout=1
        )
        self._senders = ThreadPoolExecutor(4, "celery")
        self._seen_alive: dict[str, float] = {}

    async def start(self) -> None:
        """Connections open as they are needed, so the gateway can start before Redis."""

    async def close(self) -> None:
        self._senders.shutdown(wait=False, cancel_futures=True)
        await self._redis.aclose(close_connection_pool=True)

    async def run(self, task: Task, queue: Queue) -> Reply:
        _honour_cancellation()
        task_id = secrets.token_hex(12)
        with _needing_redis():
            target = await self._route(task, queue)
            limit = time_limit(self._settings, queue, long_scan=True) if task.long_scan else None
            message = _Message(task_id, target, limit)
            try:
                await self._submit(task, message)
                reply = await self._wait(message, waiting_limit(self._settings, queue))
            except (Problem, asyncio.CancelledError):
                with suppress(RedisError):  # a worker that comes to it later finds nothing to do
                    await self._redis.delete(key("task", task_id))
                raise
        if reply.died and reply.problem:
            raise WorkerDiedError(*reply.problem)
        return reply

    async def queue_depths(self) -> dict[Queue, int]:
        with _needing_redis():
            return {
                queue: await self._redis.llen(queue_name(queue))
                + await self._redis.llen(queue_name(queue, gpu=True))
                for queue in QUEUES
            }

    async def _route(self, task: Task, queue: Queue) -> str:
        """Neural methods go to a GPU worker while there is one."""
        neural = task.method in METHODS and METHODS[task.method].neural
        if neural and await self._is_served(queue_name(queue, gpu=True)):
            return queue_name(queue, gpu=True)
        for _ in range(6):  # workers need a beat to show themselves to a Redis that was emptied
            if await self._is_served(queue_name(queue)):
                return queue_name(queue)
            await asyncio.sleep(BEAT_SECONDS / 2)
        raise _no_worker()

    async def _is_served(self, target: str) -> bool:
        if time.monotonic() - self._seen_alive.get(target, -BEAT_SECONDS) < BEAT_SECONDS:
            return True
        if served := bool(await self._redis.exists(key("alive", target))):
            self._seen_alive[target] = time.monotonic()
        return served

    async def _submit(self, task: Task, message: _Message) -> None:
        try:
            await self._deposit(task, message)
        except (OutOfMemoryError, OperationalError):  # kombu has one error for all causes
            await self.cache.clear()
            await self._refuse_if_it_never_fits(task)
            await self._deposit(task, message)

    async def _deposit(self, task: Task, message: _Message) -> None:
        task_id = message.task_id
        fields = {"header": task.header(), "data": task.data, "awaited": 1}
        pipeline = self._redis.pipeline().hset(key("task", task_id), mapping=fields)
        await pipeline.expire(key("task", task_id), TRANSIT_SECONDS).execute()
        await self._announce(message)

    async def _refuse_if_it_never_fits(self, task: Task) -> None:
        limit = (await self._redis.info("memory"))["maxmemory"]
        if 0 < limit < 4 * len(task.data):  # Redis holds it several times on its way through
            raise Problem(413, "too_large", "The file is too large for this Redis's maxmemory.")

    async def _announce(self, message: _Message) -> None:
        # A queue in Redis is a list that needs no declaring.
        send = partial(self._celery.send_task, TASK_NAME, **message._asdict(), declare=[])
        await asyncio.get_running_loop().run_in_executor(self._senders, send)

    async def _wait(self, message: _Message, patience: float | None) -> Reply:
        task_id, target, _ = message
        submitted = announced = time.monotonic()
        while not (popped := await self._redis.blpop([key("reply", task_id)], timeout=1)):
            _honour_cancellation()
            replied, known, untaken, leased, served, queued = await (
                self._redis.pipeline()
                .exists(key("reply", task_id))
                .expire(key("task", task_id), TRANSIT_SECONDS)
                .hexists(key("task", task_id), "header")
                .exists(key("lease", task_id))
                .exists(key("alive", target))
                .llen(target)
                .execute()
            )
            if replied or leased:
                continue
            if not known:
                raise UnavailableError(503, "no_redis", "Redis lost the request. Try again.")
            if not untaken:
                raise worker_lost()
            if not served:
                raise _no_worker()
            if patience and time.monotonic() - submitted > patience:
                raise waited_too_long()
            if not queued and time.monotonic() - announced > _RESEND_SECONDS:
                await self._announce(message)  # a worker died with the message in hand
                announced = time.monotonic()
        return Reply.unpack(popped[1])


def _client(url: str, settings: Settings) -> Redis:
    """Each call in flight holds a connection while it waits."""
    size = 2 * (settings.max_pending + settings.llm_concurrency) + settings.job_window
    size += _SPARE_CONNECTIONS
    pool = BlockingConnectionPool.from_url(
        url, max_connections=size, timeout=3, retry=Retry(NoBackoff(), 0), **REDIS_OPTIONS
    )
    return Redis(connection_pool=pool)


@contextmanager
def _needing_redis() -> Iterator[None]:
    try:
        yield
    except OutOfMemoryError:
        raise UnavailableError(503, "overloaded", "Redis is full. Try again shortly.") from None
    except (RedisError, OperationalError, OSError):
        raise UnavailableError(
            503, "no_redis", "Redis does not answer. Start it, or check LEITSATZ_REDIS_URL."
        ) from None


def _honour_cancellation() -> None:
    """redis-py sends with `asyncio.wait_for`, which in Python 3.11 can swallow one."""
    if (current := asyncio.current_task()) and current.cancelling():
        raise asyncio.CancelledError


def _no_worker() -> UnavailableError:
    return UnavailableError(503, "no_worker", "No worker is running. Start `leitsatz worker`.")
