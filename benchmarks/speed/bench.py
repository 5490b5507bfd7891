"""The rulings that are sent, the service that they are sent to, and the clock."""

import itertools
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cached_property, partial
from http.client import HTTPConnection
from pathlib import Path

import psutil

from benchmarks.rulings.parsing import rows
from tests.servers import Service, wait_for
from workers.settings import MB

_WARM_UP = 60


class Bench:
    def __init__(self, corpus: Path, share: float) -> None:
        self.corpus, self.files, self._share = corpus, corpus.resolve().parent / "files", share
        self._serial = itertools.count()

    def scaled(self, amount: int) -> int:
        return max(2, round(amount * self._share))

    def texts(self, split: str) -> list[bytes]:
        found = rows(self.corpus / f"{split}.jsonl.gz")
        return [row["text"].encode() for row in found[: self.scaled(len(found))]]

    @cached_property
    def test(self) -> list[bytes]:
        return self.texts("test")

    @cached_property
    def train(self) -> list[bytes]:
        return self.texts("train")

    def unseen(self, text: bytes) -> bytes:
        """The ruling with trailing blanks that no cache of answers has seen."""
        return text + f"{next(self._serial):b}".replace("0", " ").replace("1", "\t").encode()

    def caller(self, service: Service, method: str) -> Callable[[bytes], None]:
        """Posts one ruling. Training rulings warm up, so no memo knows the test rulings' words."""
        call = partial(summarize, service, method)
        milliseconds(call, map(self.unseen, self.train[:_WARM_UP]))
        return call

    def latencies(self, service: Service, method: str = "holding") -> list[float]:
        """Milliseconds for each test ruling."""
        return milliseconds(self.caller(service, method), map(self.unseen, self.test))


@contextmanager
def serving(backend: str = "embedded", **settings: object) -> Iterator[Service]:
    """The service as it is by default on two cores, with all its interactive processes warm."""
    settings = {"processes": 2, "batch_processes": 2, "admin_token": "benchmark", **settings}
    # Celery's batch and training processes start at once too, and would compete for the cores.
    expected = settings["processes"] + (settings["batch_processes"] + 1) * (backend == "celery")
    with (
        tempfile.TemporaryDirectory() as folder,
        Service(Path(folder), backend, **settings) as service,
    ):
        service.client.headers["Authorization"] = "Bearer benchmark"
        wait_for(lambda: _pool(service).log().count("worker process ready") >= expected)
        yield service


def connect(service: Service) -> HTTPConnection:
    """httpx would add about a millisecond of its own."""
    return HTTPConnection("127.0.0.1", service.client.base_url.port, timeout=120)


def send(connection: HTTPConnection, path: str, body: bytes | None) -> int:
    connection.request("GET" if body is None else "POST", path, body)
    response = connection.getresponse()
    response.read()
    return response.status


def summarize(service: Service, method: str, text: bytes) -> None:
    """On a connection of its own: the server closes an idle one while sumy takes its turn."""
    with closing(connect(service)) as connection:
        assert send(connection, f"/summarize?method={method}", text) == 200


def milliseconds(call: Callable[..., object], inputs: Iterable[object]) -> list[float]:
    times = []
    for each in inputs:
        started = time.perf_counter()
        call(each)
        times.append(1000 * (time.perf_counter() - started))
    return times


def gateway(service: Service) -> psutil.Process:
    return psutil.Process(service.gateway.process.pid)


def largest_worker(service: Service) -> psutil.Process:
    return max(_pool(service).descendants(), key=megabytes)


def megabytes(process: psutil.Process) -> float:
    return process.memory_info().rss / MB


def _pool(service: Service):
    return service.worker if service.backend == "celery" else service.gateway
