"""Long runs: whether every call is answered, and whether memory stays flat."""

import itertools
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException

from benchmarks.speed.bench import Bench, connect, gateway, largest_worker, megabytes, post, serving
from benchmarks.speed.table import Row
from tests.servers import Service

CLIENTS = 64
_CLEAN = (200, 429, 503)
_FLAT = 1.05


def soak_embedded(bench: Bench) -> Iterator[Row]:
    return _soak(bench, "embedded")


def soak_celery(bench: Bench) -> Iterator[Row]:
    return _soak(bench, "celery")


def _soak(bench: Bench, backend: str) -> Iterator[Row]:
    seconds = bench.scaled(300)
    with serving(backend) as service:
        deadline = time.monotonic() + seconds
        texts = itertools.takewhile(
            lambda _: time.monotonic() < deadline, itertools.cycle(bench.test)
        )
        statuses = _send(bench, service, texts, CLIENTS)
    counts = ", ".join(f"{count:,} × {status}" for status, count in statuses.most_common())
    what = f"{CLIENTS} clients for {seconds} s, {backend}, answered cleanly ({counts})"
    clean = sum(statuses[status] for status in _CLEAN)
    yield Row(what, clean, "calls", "sent", statuses.total(), at_least=1)


def flat(bench: Bench) -> Iterator[Row]:
    """The first calls fill the cache. The unlabelled rulings keep bringing new words."""
    first, total = bench.scaled(20_000), bench.scaled(50_000)
    texts, sizes = itertools.cycle(bench.test + bench.texts("unlabelled")), []
    with serving() as service:
        for count in (first, total - first):
            statuses = _send(bench, service, itertools.islice(texts, count), clients=4)
            assert statuses[200] > 0.9 * count, statuses
            sizes.append([megabytes(find(service)) for find in (gateway, largest_worker)])
    for name, before, after in zip(("the gateway", "a worker"), *sizes, strict=True):
        what = f"Memory of {name} after {total:,} uncached calls"
        yield Row(what, after, "MB", f"after {first:,}", before, at_most=_FLAT)


def _send(bench: Bench, service: Service, texts: Iterable[bytes], clients: int) -> Counter:
    """The clients share `texts`. A broken connection counts under its error's name."""

    def client(_: int) -> Counter:
        statuses = Counter()
        with closing(connect(service)) as connection:
            for text in texts:
                try:
                    statuses[post(connection, bench.unseen(text))] += 1
                except (OSError, HTTPException) as error:
                    statuses[type(error).__name__] += 1
                    connection.close()
        return statuses

    with ThreadPoolExecutor(clients) as threads:
        return sum(threads.map(client, range(clients)), Counter())
