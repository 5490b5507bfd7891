"""The cache in Redis. It keeps its own bound, since Redis's eviction would take queues too."""

import asyncio
import logging
from contextlib import suppress
from typing import cast

from redis import RedisError
from redis.asyncio import Redis

from workers.backends.broker import key
from workers.backends.cache import ENTRY_OVERHEAD, Cache
from workers.settings import MB, Settings

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 1

# Drops the oldest entries until the new one fits under the limit, and under a quarter of Redis's
# own. With no entry and a limit of 0 it empties the cache. The flag lets it run in a full Redis.
_PUT = """#!lua flags=allow-oom
local order, total, entry = KEYS[1], KEYS[2], KEYS[3]
local limit, size, seconds = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]
local maxmemory = tonumber(redis.call('INFO', 'memory'):match('maxmemory:(%d+)') or 0)
if maxmemory > 0 then limit = math.min(limit, maxmemory / 4) end
if size > limit then return end
local used = tonumber(redis.call('GET', total) or 0)
while used + size > limit do
    local oldest = redis.call('LPOP', order)
    if not oldest then used = 0 break end
    local old_size, old_entry = oldest:match('(%d+) (.*)')
    redis.call('DEL', old_entry)
    used = used - old_size
end
redis.call('SET', total, used + size, 'EX', seconds)
if entry then
    redis.call('SET', entry, ARGV[4], 'EX', seconds)
    redis.call('RPUSH', order, size .. ' ' .. entry)
    redis.call('EXPIRE', order, seconds)
end
"""
_BOOKS = [key("cache", "order"), key("cache", "bytes")]


class RedisCache(Cache):
    def __init__(self, settings: Settings, redis: Redis) -> None:
        self._redis, self._put = redis, redis.register_script(_PUT)
        self._limit, self._seconds = int(settings.cache_mb * MB), settings.cache_seconds

    async def get(self, name: str) -> bytes | None:
        with suppress(RedisError, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return cast(bytes | None, await self._redis.get(key("answer", name)))
        return None

    async def put(self, name: str, body: bytes) -> None:
        arguments: list[int | bytes] = [
            self._limit,
            len(body) + ENTRY_OVERHEAD,
            self._seconds,
            body,
        ]
        try:
            await self._put([*_BOOKS, key("answer", name)], arguments)
        except RedisError:
            log.warning("answer not cached", exc_info=True)

    async def clear(self) -> None:
        await self._put(_BOOKS, [0, 0, self._seconds])
