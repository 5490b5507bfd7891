"""Answers kept for a while. A cache may forget anything, and never fails a request."""

from abc import ABC, abstractmethod

from cachetools import TTLCache

from workers.settings import MB, Settings

ENTRY_OVERHEAD = 400  # bytes for the key and the bookkeeping


class Cache(ABC):
    def at_hand(self, name: str) -> bytes | None:
        """The answer, if it can be had without waiting."""
        return None

    @abstractmethod
    async def get(self, name: str) -> bytes | None: ...

    @abstractmethod
    async def put(self, name: str, body: bytes) -> None: ...


class MemoryCache(Cache):
    def __init__(self, settings: Settings) -> None:
        self._entries: TTLCache[str, bytes] = TTLCache(
            settings.cache_mb * MB, settings.cache_seconds, getsizeof=_size
        )

    def at_hand(self, name: str) -> bytes | None:
        try:
            return self._entries[name]
        except KeyError:
            return None

    async def get(self, name: str) -> bytes | None:
        return self.at_hand(name)

    async def put(self, name: str, body: bytes) -> None:
        if _size(body) <= self._entries.maxsize:
            self._entries[name] = body

    def expire(self) -> None:
        """Erase what is overdue, also while no request comes."""
        self._entries.expire()


def _size(body: bytes) -> int:
    return len(body) + ENTRY_OVERHEAD
