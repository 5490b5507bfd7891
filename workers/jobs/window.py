"""The bound on a gateway's items in flight."""

import asyncio


class Window:
    """Bounds them by count and by size. First come, first served."""

    def __init__(self, count: int, size: int) -> None:
        self._most, self._most_bytes, self._count, self._bytes = count, size, 0, 0
        self._turn, self._freed = asyncio.Lock(), asyncio.Event()

    async def enter(self, size: int) -> None:
        async with self._turn:
            while self._count and (
                self._count >= self._most or self._bytes + size > self._most_bytes
            ):
                self._freed.clear()
                await self._freed.wait()
            self._count, self._bytes = self._count + 1, self._bytes + size

    def leave(self, size: int) -> None:
        self._count, self._bytes = self._count - 1, self._bytes - size
        self._freed.set()
