"""`leitsatz worker`: a Celery worker for each queue, kept running.

One worker on all queues would keep interactive calls waiting behind a batch or a training.
"""

import logging
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Sequence
from multiprocessing.process import BaseProcess
from multiprocessing.util import get_temp_dir
from typing import Any

import billiard
from celery.platforms import set_pdeathsig
from redis import RedisError

from workers.backends.base import QUEUES, Queue
from workers.backends.celery_consumer import Consumer
from workers.backends.celery_process import host_key, redis_client
from workers.backends.gpu import gpu_fault
from workers.logs import configure_logging
from workers.settings import Settings

log = logging.getLogger(__name__)

SHUTDOWN_SECONDS = 25
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run_worker(queues: Sequence[Queue] | None = None, settings: Settings | None = None) -> None:
    """On SIGTERM or Ctrl-C, rulings in hand are finished. A training is left to be run again."""
    settings = settings or Settings()
    if not settings.redis_url:
        sys.exit("A worker needs LEITSATZ_REDIS_URL. Without Redis, `leitsatz serve` is enough.")
    if fault := gpu_fault(settings):
        raise fault
    configure_logging(settings.log_level)
    get_temp_dir()  # for all consumers: one that is killed would leave its own behind
    stops: list[int] = []
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda received, _: stops.append(received))
    consumers = {queue: _start(settings, queue) for queue in dict.fromkeys(queues or QUEUES)}
    while not stops:
        for queue, consumer in consumers.items():
            if not consumer.is_alive():
                log.warning("consumer died", extra={"fields": {"queue": queue}})
                consumers[queue] = _start(settings, queue)
        time.sleep(0.5)
    for queue, consumer in consumers.items():
        consumer.kill() if queue == "training" else consumer.terminate()
    deadline = time.monotonic() + SHUTDOWN_SECONDS
    for consumer in consumers.values():
        consumer.join(max(0, deadline - time.monotonic()))
        consumer.kill()


def is_healthy(settings: Settings | None = None) -> bool:
    """Whether a warm worker process on this host has just reached Redis."""
    redis_url = (settings or Settings()).redis_url
    try:
        return bool(redis_url and redis_client(redis_url).exists(host_key()))
    except RedisError:
        return False


def _start(settings: Settings, queue: Queue) -> BaseProcess:
    context: Any = multiprocessing.get_context(billiard.get_start_method())  # spawn on macOS
    process: BaseProcess = context.Process(target=_consume, args=(settings, queue))
    process.start()
    return process


def _consume(settings: Settings, queue: Queue) -> None:
    configure_logging(settings.log_level)
    set_pdeathsig("SIGKILL")
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    # Celery writes its own remarks there, and they are no JSON.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    Consumer(settings, queue).consume()
