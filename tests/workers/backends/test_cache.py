"""Both caches expire and keep their bound."""

import asyncio

import pytest
from redis.asyncio import Redis

from tests.servers import BACKENDS, Service, wait_for
from workers.backends.cache import MemoryCache
from workers.backends.redis_cache import RedisCache
from workers.settings import Settings

SETTINGS = Settings(cache_mb=0.01, cache_seconds=2)


@pytest.fixture(params=BACKENDS)
def cache(request, tmp_path):
    if request.param == "embedded":
        yield MemoryCache(SETTINGS)
        return
    service = Service(tmp_path, "celery")
    service.redis.start()
    wait_for(lambda: "Ready to accept" in service.redis.log())
    yield RedisCache(SETTINGS, Redis(port=service.redis_port))
    service.redis.kill()


def test_the_oldest_entries_go_first_and_all_expire(cache):
    async def kept():
        return [n for n in range(11) if await cache.get(str(n))]

    async def fill_and_wait():
        for n in range(10):
            await cache.put(str(n), b"x" * 2000)
        await cache.put("10", b"x" * 20_000)
        assert await kept() == [6, 7, 8, 9]
        await asyncio.sleep(2.1)
        assert await kept() == []

    asyncio.run(fill_and_wait())
