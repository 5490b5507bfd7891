"""The backend that needs no settings: a pool of local processes for each queue.

Python's own pools will not do: one dead process breaks a `ProcessPoolExecutor` for every task,
and neither it nor `multiprocessing.Pool` can stop a single task that hangs.
"""

import asyncio
import logging
import os
import socket
import sys
import time
from bisect import insort
from contextlib import suppress
from dataclasses import dataclass, field

from workers.backends.base import (
    QUEUES,
    Backend,
    Queue,
    UnavailableError,
    pool_size,
    time_limit,
    timed_out,
    waited_too_long,
    waiting_limit,
    worker_died,
)
from workers.backends.cache import MemoryCache
from workers.backends.child import READY, REPLY_SIZE, TASK_SIZES
from workers.backends.gpu import gpu_fault
from workers.messages import Reply, Task
from workers.settings import Settings, cores

log = logging.getLogger(__name__)

_SLICE = 1 << 20
_IDLE_SECONDS = {"interactive": float("inf"), "batch": 120, "training": 0}


@dataclass(eq=False)
class _Process:
    handle: asyncio.subprocess.Process
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    idle_since: float = field(default_factory=time.monotonic)

    @property
    def alive(self) -> bool:
        return self.handle.returncode is None and not self.reader.at_eof()

    async def run(self, task: Task) -> Reply:
        header, data = task.header(), memoryview(task.data)
        self.writer.write(TASK_SIZES.pack(len(header), len(data)) + header + data[:_SLICE])
        for start in range(_SLICE, len(data), _SLICE):
            await self.writer.drain()
            self.writer.write(data[start : start + _SLICE])
        (size,) = REPLY_SIZE.unpack(await self.reader.readexactly(REPLY_SIZE.size))
        return Reply.unpack(await self.reader.readexactly(size))

    def kill(self) -> None:
        self.writer.close()
        with suppress(ProcessLookupError):
            self.handle.kill()


class ProcessPool:
    """Up to `size` processes, started as needed. A task that hangs or crashes costs one."""

    def __init__(self, settings: Settings, queue: Queue, size: int) -> None:
        self._settings, self._queue, self._size = settings, queue, size
        self._processes: set[_Process] = set()
        self._idle: list[_Process] = []  # in a fixed order, so each stays warm for the same work
        self._starting: set[asyncio.Task[None]] = set()
        self._takers: list[asyncio.Future[_Process]] = []

    @property
    def waiting(self) -> int:
        return len(self._takers)

    @property
    def spare(self) -> int:
        busy = len(self._processes) - len(self._idle)
        return min(len(self._idle), cores() - busy)

    async def run(self, task: Task) -> Reply:
        try:
            async with asyncio.timeout(waiting_limit(self._settings, self._queue)):
                process = await self._take()
        except TimeoutError:
            raise waited_too_long() from None
        try:
            limit = time_limit(self._settings, self._queue, long_scan=task.long_scan)
            async with asyncio.timeout(limit):
                reply = await process.run(task)
        except TimeoutError:
            self._retire(process)
            log.warning("task timed out", extra={"fields": {"queue": self._queue}})
            raise timed_out() from None
        except (asyncio.IncompleteReadError, ConnectionError):
            self._retire(process)
            status = await process.handle.wait()
            log.warning("worker process died", extra={"fields": {"exit_status": status}})
            raise worker_died(-status if status < 0 else None) from None
        except BaseException:  # cancelled: nobody wants this work any more
            self._retire(process)
            raise
        self._offer(process)
        return reply

    async def fill(self) -> None:
        """Start every process now, and wait until they are warm."""
        self._grow(self._size)
        await asyncio.gather(*self._starting)

    def tidy(self) -> None:
        """Drop dead and long-idle processes, and replace those that must stand ready."""
        oldest = time.monotonic() - _IDLE_SECONDS[self._queue]
        for process in [p for p in self._idle if not p.alive or p.idle_since < oldest]:
            self._idle.remove(process)
            self._retire(process)
        if self._queue == "interactive":
            self._grow(self._size)

    async def close(self) -> None:
        for starting in self._starting:
            starting.cancel()
        await asyncio.gather(*self._starting, return_exceptions=True)
        processes, self._processes, self._idle = self._processes, set(), []
        for process in processes:
            process.kill()
        await asyncio.gather(*(process.handle.wait() for process in processes))

    async def _take(self) -> _Process:
        while self._idle:
            if (process := self._idle.pop()).alive:
                return process
            self._retire(process)
        taker: asyncio.Future[_Process] = asyncio.get_running_loop().create_future()
        self._takers.append(taker)
        self._grow(self.waiting - len(self._starting))
        try:
            return await taker
        except asyncio.CancelledError:
            if taker in self._takers:
                self._takers.remove(taker)
            elif not taker.cancelled() and not taker.exception():  # served in the same moment
                self._offer(taker.result())
            raise

    def _offer(self, process: _Process) -> None:
        while self._takers:
            if not (taker := self._takers.pop(0)).done():
                taker.set_result(process)
                return
        process.idle_since = time.monotonic()
        insort(self._idle, process, key=lambda idle: idle.handle.pid)

    def _retire(self, process: _Process) -> None:
        process.kill()
        self._processes.discard(process)
        self._grow(self.waiting - len(self._starting))

    def _grow(self, wanted: int) -> None:
        for _ in range(min(wanted, self._size - len(self._processes) - len(self._starting))):
            self._starting.add(asyncio.create_task(self._add_process()))

    async def _add_process(self) -> None:
        try:
            process = await _spawn(self._settings, self._queue)
        except (OSError, asyncio.IncompleteReadError):
            log.exception("worker process did not start")
            if self._takers and not self._processes:
                self._refuse_takers()
        else:
            self._processes.add(process)
            self._offer(process)
        finally:
            self._starting.discard(asyncio.current_task())

    def _refuse_takers(self) -> None:
        takers, self._takers = self._takers, []
        for taker in takers:
            if not taker.done():
                taker.set_exception(
                    UnavailableError(503, "no_worker", "No worker process starts. See the log.")
                )


async def _spawn(settings: Settings, queue: Queue) -> _Process:
    ours, theirs = socket.socketpair()
    with theirs:
        # -P: a folder named `models` in the working directory must not shadow ours.
        handle = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "workers.backends.child", str(theirs.fileno()), queue),
            pass_fds=[theirs.fileno()],
            env={k: v for k, v in os.environ.items() if not k.upper().startswith("LEITSATZ_")},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=sys.__stderr__,
        )
    process = _Process(handle, *await asyncio.open_unix_connection(sock=ours, limit=_SLICE))
    try:
        process.writer.write(settings.to_json().encode() + b"\n")
        await process.reader.readexactly(len(READY))
    except BaseException:
        process.kill()
        await handle.wait()
        raise
    return process


class EmbeddedBackend(Backend):
    cache: MemoryCache

    def __init__(self, settings: Settings) -> None:
        self._settings, self.cache = settings, MemoryCache(settings)
        self._pools = {q: ProcessPool(settings, q, pool_size(settings, q)) for q in QUEUES}

    async def start(self) -> None:
        if fault := await asyncio.to_thread(gpu_fault, self._settings):
            log.error(fault.detail)
            self.fault = fault
        await self._pools["interactive"].fill()
        self._tidying = asyncio.create_task(self._keep_tidy())

    async def close(self) -> None:
        self._tidying.cancel()
        await asyncio.gather(*(pool.close() for pool in self._pools.values()))

    async def run(self, task: Task, queue: Queue) -> Reply:
        return await self._pools[queue].run(task)

    async def queue_depths(self) -> dict[Queue, int]:
        return {queue: pool.waiting for queue, pool in self._pools.items()}

    def spare_processes(self) -> int:
        return self._pools["interactive"].spare

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(1)
            self.cache.expire()
            for pool in self._pools.values():
                pool.tidy()
