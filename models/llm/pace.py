"""How many calls of a batch are sent at once: as many as the server answers in time."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from models.llm.config import Config
from models.llm.messages import ServerError


class Pace:
    """Ollama runs one call at a time unless told otherwise, and the rest expire in its queue.

    So each call that is too slow halves the number, and each quick one adds one back.
    """

    def __init__(self, config: Config) -> None:
        self._config, self._allowed, self._running = config, config.concurrency, 0
        self._first_in_line, self._freed = asyncio.Lock(), asyncio.Event()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._first_in_line:
            while self._running >= self._allowed:
                self._freed.clear()
                await self._freed.wait()
            self._running += 1
        started = time.monotonic()
        try:
            yield
        except ServerError as error:
            if error.reason == "slow":
                self._allowed = max(1, self._allowed // 2)
            raise
        else:
            if time.monotonic() - started < self._config.seconds / 3:
                self._allowed = min(self._config.concurrency, self._allowed + 1)
        finally:
            self._running -= 1
            self._freed.set()
