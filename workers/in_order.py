"""Work on a stream of items, a few at a time, with memory that does not grow with the stream."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterator
from typing import Any, TypeVar

from workers.jobs.items import Item
from workers.settings import MB

Result = TypeVar("Result")

_WINDOW_BYTES = 32 * MB


async def in_order(
    items: Iterator[Item], work: Callable[[Item], Coroutine[Any, Any, Result]], window: int
) -> AsyncGenerator[tuple[Item, Result]]:
    """Each item with its result, in the items' order. `items` may block on the disk."""
    begun: deque[tuple[Item, asyncio.Task[Result]]] = deque()
    size = 0
    try:
        while (item := await asyncio.to_thread(next, items, None)) or begun:
            if item:
                begun.append((item, asyncio.create_task(work(item))))
                size += len(item.data)
            while begun and (
                not item or begun[0][1].done() or len(begun) >= window or size > _WINDOW_BYTES
            ):
                oldest, task = begun.popleft()
                size -= len(oldest.data)
                yield oldest, await task
    finally:
        for _, task in begun:
            task.cancel()
        await asyncio.gather(*(task for _, task in begun), return_exceptions=True)
