"""How a worker process sets itself up, on either backend."""

import gc
import logging
import os
import resource
import sys
import threading
import time
from typing import TYPE_CHECKING

from workers.backends.base import Queue, time_limit
from workers.settings import MB, Settings

if TYPE_CHECKING:
    from workers.tasks import Worker

log = logging.getLogger(__name__)

_NICENESS = {"interactive": 0, "batch": 12, "training": 15}
_THREAD_VARIABLES = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "RAYON_NUM_THREADS",
)
_OBJECTS_BETWEEN_COLLECTIONS = 5000  # at the usual 700, they take a tenth of a long ruling's time
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def use_one_thread() -> None:
    """Processes are our parallelism. Call this before numpy or torch is imported."""
    os.environ.update(dict.fromkeys(_THREAD_VARIABLES, "1"))


def become_worker(settings: Settings, queue: Queue) -> "Worker":
    use_one_thread()
    gc.disable()  # what starting builds up stays, so collecting would only slow it
    from workers.tasks import Worker

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would hold a ruling
    memory_limit = None if queue == "training" else settings.process_memory_mb * MB
    threading.Thread(target=_watch, args=(os.getppid(), memory_limit), daemon=True).start()
    os.nice(_NICENESS[queue])
    worker = Worker(settings, time_limit(settings, queue))
    if queue != "training":
        worker.warm_up()
    gc.freeze()  # the collector need not walk the models again
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    log.info("worker process ready", extra={"fields": {"queue": queue}})
    return worker


def _watch(parent: int, memory_limit: int | None) -> None:
    """End this process when it is orphaned, or before a hostile file starves the others.

    RLIMIT_AS would not do: torch and CUDA reserve far more than they use.
    """
    while os.getppid() == parent:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _RSS_UNIT
        if memory_limit and peak > memory_limit:
            log.error("worker process exceeded LEITSATZ_PROCESS_MEMORY_MB")
            break
        time.sleep(0.25)
    os._exit(1)
