"""One Celery worker with its pool of processes, for one queue.

The pool's parent never imports torch: that would spoil CUDA for its children.
"""

import logging
import re
import socket
from typing import Any

from billiard.exceptions import TimeLimitExceeded
from celery import signals
from celery.worker.consumer import Consumer as CeleryConsumer
from celery.worker.state import maybe_shutdown

from workers.backends import celery_process
from workers.backends.base import Queue, pool_size, time_limit, timed_out, worker_died
from workers.backends.broker import (
    BEAT_SECONDS,
    celery_app,
)
from workers.backends.celery_process import redis_client, send_reply, served_queues
from workers.messages import Reply
from workers.settings import Settings

log = logging.getLogger(__name__)

_WARM_UP_SECONDS = 600  # Celery would kill a process that takes over 4 s to load its models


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

    def consume(self) -> None:
        self._app.conf.update(
            # A spawned process, as on macOS, has nothing of this one but the configuration.
            include=[celery_process.__name__],
            leitsatz=(self._settings.to_json(), self._queue),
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

        signals.worker_ready.connect(self._watch_pool, weak=False)
        signals.task_failure.connect(self._report_death, weak=False)
        self._app.set_current()
        self._app.Worker(
            hostname=f"{self._queue}@{socket.gethostname()}",
            queues=served_queues(self._settings, self._queue),
            pool_cls="prefork",  # the only pool with time limits
            concurrency=pool_size(self._settings, self._queue),
            consumer_cls=_EagerlyReconnecting,
            quiet=True,
            redirect_stdouts=False,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        ).start()

    def _watch_pool(self, sender: Any, **_: Any) -> None:
        """Celery alone takes up to five seconds to report a dead process."""
        sender.timer.call_repeatedly(BEAT_SECONDS, sender.pool.maintain_pool)

    def _report_death(self, task_id: str, exception: BaseException, **_: Any) -> None:
        if isinstance(exception, TimeLimitExceeded):
            send_reply(self._redis, task_id, Reply.refusal(timed_out()))
        else:
            killed = re.search(r"signal (\d+)", str(exception))
            problem = worker_died(int(killed[1]) if killed else None)
            send_reply(self._redis, task_id, Reply.refusal(problem)._replace(died=True))
