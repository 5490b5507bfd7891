"""The bound on a gateway's items in flight."""

import asyncio

from workers.settings import MB

_BYTES = 16 * MB


class Window:
    """Bounds them by count and by size. First come, first served."""

    def __init__(self, size: int) -> None:
        self._size, self._count, self._bytes = size, 0, 0
        self._turn, self._freed = asyncio.Lock(), asyncio.Event()

    async def enter(self, size: int) -> None:
        async with self._turn:
            while self._count and (self._count >= self._size or self._bytes + size > _BYTES):
                self._freed.clear()
                await self._freed.wait()
            self._count, self._bytes = self._count + 1, self._bytes + size

    def leave(self, size: int) -> None:
        self._count, self._bytes = self._count - 1, self._bytes - size
        self._freed.set()
