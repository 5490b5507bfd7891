"""Long runs: whether every call is answered, and whether memory stays flat."""

import itertools
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException

from benchmarks.speed.bench import Bench, connect, gateway, largest_worker, megabytes, send, serving
from benchmarks.speed.table import Row
from tests.models.llm.fake_server import FakeServer
from tests.rulings.formats.test_ocr import PAGES, printed, scanned
from tests.servers import Service

CLIENTS = 64
_SERVED, _TURNED_AWAY = (200, 202), (429, 503)
_HOLDING = "/summarize?method=holding"
_MODEL_SECONDS = 0.5
_FLAT = 1.05

Call = tuple[str, str, bytes | None]  # its kind, path and body


def soak_embedded(bench: Bench) -> Iterator[Row]:
    return _soak(bench, "embedded")


def soak_celery(bench: Bench) -> Iterator[Row]:
    return _soak(bench, "celery")


def _soak(bench: Bench, backend: str) -> Iterator[Row]:
    seconds = bench.scaled(300)
    with (
        FakeServer(delay=_MODEL_SECONDS) as model,
        serving(backend, llm_url=model.url, llm_model="fake") as service,
    ):
        deadline = time.monotonic() + seconds
        calls = itertools.takewhile(lambda _: time.monotonic() < deadline, _mix(bench, service))
        outcomes = _send(service, calls, CLIENTS)
        asked = len(model.asked("write"))
    statuses = Counter(status for _, status in outcomes.elements())
    counts = _listed(statuses)
    what = f"{CLIENTS} clients for {seconds} s, {backend}, answered cleanly ({counts})"
    clean = sum(statuses[status] for status in _SERVED + _TURNED_AWAY)
    yield Row(what, clean, "calls", "sent", statuses.total(), at_least=1)
    served = Counter(kind for kind, status in outcomes.elements() if status in _SERVED)
    what = f"Kinds of call served in it ({_listed(served)}; the model wrote {asked:,} times)"
    yield Row(what, len(served), "kinds", "sent", len({kind for kind, _ in outcomes}), at_least=1)


def _listed(counts: Counter) -> str:
    return ", ".join(f"{count:,} × {name}" for name, count in counts.most_common())


def _mix(bench: Bench, service: Service) -> Iterator[Call]:
    """Of 100 calls, 1 is a scan, 3 add to a collection, 6 search it and 10 go to the model."""
    collection = service.client.post("/collections", json={}).json()["id"]
    scan = scanned(*map(printed, PAGES))

    def call(serial: int, text: bytes) -> Call:
        share = serial * 37 % 100  # spreads each kind over the hundred
        if share < 1:
            return "scan", _HOLDING, bench.unseen(scan)
        if share < 4:
            return "job", f"/jobs?method=holding&collection={collection}", text
        if share < 10:
            return "search", f"/collections/{collection}/rulings?q=Anspruch&facets=true", None
        method = "llm" if share < 20 else "holding"
        return f"`{method}`", f"/summarize?method={method}", bench.unseen(text)

    return map(call, itertools.count(), itertools.cycle(bench.test))


def flat(bench: Bench) -> Iterator[Row]:
    """The first calls fill the cache. The unlabelled rulings keep bringing new words."""
    first, total = bench.scaled(20_000), bench.scaled(50_000)
    texts, sizes = itertools.cycle(bench.test + bench.texts("unlabelled")), []
    calls = zip(itertools.repeat("text"), itertools.repeat(_HOLDING), map(bench.unseen, texts))
    with serving() as service:
        for count in (first, total - first):
            outcomes = _send(service, itertools.islice(calls, count), clients=4)
            assert outcomes["text", 200] > 0.9 * count, outcomes
            sizes.append([megabytes(find(service)) for find in (gateway, largest_worker)])
    for name, before, after in zip(("the gateway", "a worker"), *sizes, strict=True):
        what = f"Memory of {name} after {total:,} uncached calls"
        yield Row(what, after, "MB", f"after {first:,}", before, at_most=_FLAT)


def _send(service: Service, calls: Iterable[Call], clients: int) -> Counter:
    """The clients share `calls`. Each counts by its kind, and its status or its error's name."""

    def client(_: int) -> Counter:
        statuses = Counter()
        with closing(connect(service)) as connection:
            for kind, path, body in calls:
                try:
                    statuses[kind, send(connection, path, body)] += 1
                except (OSError, HTTPException) as error:
                    statuses[kind, type(error).__name__] += 1
                    connection.close()
        return statuses

    with ThreadPoolExecutor(clients) as threads:
        return sum(threads.map(client, range(clients)), Counter())
