"""A process in a Celery worker's pool, forked or spawned. `broker` describes the keys."""

import socket
import threading
import time
from contextlib import suppress
from functools import cache
from typing import Any

import billiard.util
from celery import current_app, shared_task, signals
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from workers.backends.base import Queue
from workers.backends.broker import (
    ALIVE_SECONDS,
    BEAT_SECONDS,
    LEASE_SECONDS,
    REDIS_OPTIONS,
    TASK_NAME,
    TRANSIT_SECONDS,
    key,
    queue_name,
)
from workers.backends.process import become_worker
from workers.logs import configure_logging
from workers.messages import Reply, Task
from workers.settings import Settings


def redis_client(redis_url: str) -> Redis:
    return Redis.from_url(redis_url, retry=Retry(NoBackoff(), 1), **REDIS_OPTIONS)


def host_key() -> str:
    return key("alive", f"host.{socket.gethostname()}")


def served_queues(settings: Settings, queue: Queue) -> list[str]:
    gpu = [queue_name(queue, gpu=True)] if settings.device == "cuda" else []
    return [queue_name(queue), *gpu]


def send_reply(redis: Redis, task_id: str, reply: Reply) -> None:
    pipeline = redis.pipeline()
    pipeline.delete(key("task", task_id), key("lease", task_id))
    pipeline.rpush(key("reply", task_id), reply.pack())
    pipeline.expire(key("reply", task_id), TRANSIT_SECONDS)
    with suppress(RedisError):  # the gateway finds out for itself
        pipeline.execute()


class _Process:
    def __init__(self, settings: Settings, queue: Queue) -> None:
        assert settings.redis_url
        self._redis, self._queues = redis_client(settings.redis_url), served_queues(settings, queue)
        self._warm = threading.Event()
        self._held: str | None = None
        threading.Thread(target=self._beat, daemon=True).start()  # before the process is niced
        self._worker = become_worker(settings, queue)
        self._warm.set()

    def _beat(self) -> None:
        self._warm.wait()
        while True:
            pipeline = self._redis.pipeline(transaction=False)
            for name in (host_key(), *(key("alive", queue) for queue in self._queues)):
                pipeline.set(name, 1, ex=ALIVE_SECONDS)
            if held := self._held:
                pipeline.set(key("lease", held), 1, ex=LEASE_SECONDS)
            with suppress(RedisError):
                pipeline.execute()
            time.sleep(BEAT_SECONDS)

    def run(self, task_id: str) -> None:
        if task := self._take(task_id):
            self._held = task_id
            try:
                send_reply(self._redis, task_id, self._worker.run(task))
            finally:
                self._held = None

    def _take(self, task_id: str) -> Task | None:
        """None if another process took it first, or if nobody waits for it any more."""
        # No transaction: a full Redis would refuse all of it, and taking tasks is what frees it.
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.hmget(key("task", task_id), ["header", "data"])
        pipeline.set(key("lease", task_id), 1, ex=LEASE_SECONDS)
        pipeline.hdel(key("task", task_id), "header", "data")
        try:
            fields, _, taken = pipeline.execute(raise_on_error=False)
        except RedisError:
            return None
        return Task.unpack(*fields) if taken == len(("header", "data")) else None


@cache
def _process() -> _Process:
    as_json, queue = current_app.conf.leitsatz
    settings = Settings.model_validate_json(as_json)
    configure_logging(settings.log_level)
    return _Process(settings, queue)


def _set_up_logging(**_: Any) -> None:
    """With this listening, Celery leaves the logging to us."""
    billiard.util.get_logger().propagate = True  # or it writes plain text


signals.setup_logging.connect(_set_up_logging)
signals.worker_process_init.connect(lambda **_: _process(), weak=False)


@shared_task(name=TASK_NAME, bind=True)  # type: ignore[untyped-decorator]
def run(celery_task: Any) -> None:
    _process().run(celery_task.request.id)
