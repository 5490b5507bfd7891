"""One Celery worker with its pool of processes, for one queue. `broker` describes the keys."""

import logging
import re
import socket
import threading
import time
from contextlib import suppress
from typing import Any

import billiard.util
from billiard.exceptions import TimeLimitExceeded
from celery import signals
from celery.worker.consumer import Consumer as CeleryConsumer
from celery.worker.state import maybe_shutdown
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from workers.backends.base import Queue, pool_size, time_limit, timed_out, worker_died
from workers.backends.broker import (
    ALIVE_SECONDS,
    BEAT_SECONDS,
    LEASE_SECONDS,
    REDIS_OPTIONS,
    TASK_NAME,
    TRANSIT_SECONDS,
    celery_app,
    key,
    queue_name,
)
from workers.backends.process import become_worker
from workers.logs import configure_logging
from workers.messages import Reply, Task
from workers.settings import Settings

log = logging.getLogger(__name__)

_WARM_UP_SECONDS = 600  # Celery would kill a process that takes over 4 s to load its models


def redis_client(redis_url: str) -> Redis:
    return Redis.from_url(redis_url, retry=Retry(NoBackoff(), 1), **REDIS_OPTIONS)


def host_key() -> str:
    return key("alive", f"host.{socket.gethostname()}")


class _EagerlyReconnecting(CeleryConsumer):  # type: ignore[misc]
    """Celery's own pause between two tries grows to half a minute."""

    def ensure_connected(self, connection: Any) -> Any:
        def report(error: Exception, pause: float) -> None:
            if not pause:
                log.warning("waiting for Redis")

        connection.ensure_connection(
            report, interval_start=0, interval_step=0.25, interval_max=0.5, callback=maybe_shutdown
        )
        self.first_connection_attempt = False
        return connection


class Consumer:
    def __init__(self, settings: Settings, queue: Queue) -> None:
        assert settings.redis_url
        self._settings, self._queue = settings, queue
        self._app, self._redis = celery_app(settings.redis_url), redis_client(settings.redis_url)
        self._queues = [queue_name(queue)]
        if settings.device == "cuda":
            self._queues.append(queue_name(queue, gpu=True))
        self._warm = threading.Event()
        self._held: str | None = None

    def consume(self) -> None:
        self._app.conf.update(
            broker_channel_error_retry=True,
            task_time_limit=time_limit(self._settings, self._queue),
            worker_disable_prefetch=True,
            worker_enable_remote_control=False,
            # It cancels only tasks that are acknowledged late. Left off, it logs a warning.
            worker_cancel_long_running_tasks_on_connection_loss=True,
            worker_proc_alive_timeout=_WARM_UP_SECONDS,
            worker_lost_wait=0.01,
            # A fresh process for each training gives its memory back.
            worker_max_tasks_per_child=1 if self._queue == "training" else None,
        )

        @self._app.task(name=TASK_NAME, bind=True)  # type: ignore[untyped-decorator]
        def run(celery_task: Any) -> None:
            self._run(celery_task.request.id)

        signals.setup_logging.connect(self._set_up_logging, weak=False)
        signals.worker_process_init.connect(self._set_up_process, weak=False)
        signals.worker_ready.connect(self._watch_pool, weak=False)
        signals.task_failure.connect(self._report_death, weak=False)
        self._app.set_current()
        self._app.Worker(
            hostname=f"{self._queue}@{socket.gethostname()}",
            queues=self._queues,
            pool_cls="prefork",  # the only pool with time limits
            concurrency=pool_size(self._settings, self._queue),
            consumer_cls=_EagerlyReconnecting,
            quiet=True,
            redirect_stdouts=False,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        ).start()

    # In the pool's parent, which never imports torch: that would spoil CUDA for its children.

    def _set_up_logging(self, **_: Any) -> None:
        configure_logging(self._settings.log_level)
        billiard.util.get_logger().propagate = True  # or it writes plain text

    def _watch_pool(self, sender: Any, **_: Any) -> None:
        """Celery alone takes up to five seconds to report a dead process."""
        sender.timer.call_repeatedly(BEAT_SECONDS, sender.pool.maintain_pool)

    def _report_death(self, task_id: str, exception: BaseException, **_: Any) -> None:
        if isinstance(exception, TimeLimitExceeded):
            self._reply(task_id, Reply.refusal(timed_out()))
        else:
            killed = re.search(r"signal (\d+)", str(exception))
            problem = worker_died(int(killed[1]) if killed else None)
            self._reply(task_id, Reply.refusal(problem)._replace(died=True))

    # In each process of the pool.

    def _set_up_process(self, **_: Any) -> None:
        threading.Thread(target=self._beat, daemon=True).start()  # before the process is niced
        self._worker = become_worker(self._settings, self._queue)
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

    def _run(self, task_id: str) -> None:
        if task := self._take(task_id):
            self._held = task_id
            try:
                self._reply(task_id, self._worker.run(task))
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

    def _reply(self, task_id: str, reply: Reply) -> None:
        pipeline = self._redis.pipeline()
        pipeline.delete(key("task", task_id), key("lease", task_id))
        pipeline.rpush(key("reply", task_id), reply.pack())
        pipeline.expire(key("reply", task_id), TRANSIT_SECONDS)
        with suppress(RedisError):  # the gateway finds out for itself
            pipeline.execute()
