"""The service beside its peers, in one run on each backend. Needs redis-server and wrk.

python -m benchmarks.serving ../shared/corpus/test.jsonl.gz --train ../shared/corpus/train.jsonl.gz
"""

import argparse
import gzip
import itertools
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import psutil

from tests.servers import BACKENDS, Service, wait_for
from workers.backends.process import use_one_thread
from workers.messages import Task
from workers.settings import MB, Settings
from workers.tasks import Worker

CLIENTS = 64
ADMIN = {"Authorization": "Bearer benchmark"}
Row = tuple[str, str]


class Bench:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments, self.method = arguments, arguments.method
        with gzip.open(arguments.corpus) as rows:
            self.texts = [json.loads(row)["text"].encode() for row in rows]
        self.path = f"/summarize?method={self.method}"
        self._serial = itertools.count()

    @contextmanager
    def service(self, backend: str, batch_processes: int = 2) -> Iterator[Service]:
        settings = {"processes": 2, "batch_processes": batch_processes, "warm_methods": self.method}
        with (
            tempfile.TemporaryDirectory() as folder,
            Service(Path(folder), backend, admin_token="benchmark", **settings) as service,
        ):
            yield service

    def unseen(self) -> bytes:
        """The next ruling, with trailing blanks that no cache has seen."""
        serial = next(self._serial)
        blanks = f"{serial:b}".replace("0", " ").replace("1", "\t")
        return self.texts[serial % len(self.texts)] + blanks.encode()

    def post(self, connection: HTTPConnection, body: bytes) -> int:
        connection.request("POST", self.path, body)
        response = connection.getresponse()
        response.read()
        return response.status

    def latencies(self, service: Service) -> list[float]:
        with closing(_connect(service)) as connection:

            def call(body: bytes) -> None:
                assert self.post(connection, body) == 200

            return self._timed(call)

    def work_alone(self) -> list[float]:
        use_one_thread()
        worker = Worker(Settings(warm_methods=[self.method]))
        worker.warm_up()
        return self._timed(lambda body: worker.answer(Task("summarize", body, self.method)))

    def _timed(self, call: Callable[[bytes], object]) -> list[float]:
        """Milliseconds for each ruling, after a round to warm up."""
        times = []
        for _ in range(2 * len(self.texts)):
            body, started = self.unseen(), time.perf_counter()
            call(body)
            times.append(1000 * (time.perf_counter() - started))
        return times[len(self.texts) :]

    def submit(self, service: Service, rounds: int) -> str:
        lines = b"".join(json.dumps({"text": t.decode()}).encode() + b"\n" for t in self.texts)
        response = service.client.post(f"/jobs?method={self.method}", content=lines * rounds)
        return str(response.raise_for_status().json()["id"])

    def batch_rate(self, backend: str, cores: int) -> float:
        """Rulings a second, with the whole service confined to this many cores."""
        allowed = os.sched_getaffinity(0)
        os.sched_setaffinity(0, sorted(allowed)[:cores])
        try:
            with self.service(backend, cores) as service:
                service.finished_job(self.submit(service, 1))
                job, started = self.submit(service, 10), time.perf_counter()
                while _job(service, job)["status"] != "succeeded":
                    time.sleep(0.2)
                return 10 * len(self.texts) / (time.perf_counter() - started)
        finally:
            os.sched_setaffinity(0, allowed)

    def rates(self, service: Service) -> Iterator[Row]:
        ruling = service.folder / "ruling"
        ruling.write_bytes(sorted(self.texts, key=len)[len(self.texts) // 2])
        script = service.folder / "post.lua"
        script.write_text(f'wrk.method = "POST"\nwrk.body = io.open("{ruling}"):read("*a")\n')
        health, hits = _wrk(f"{service.url}/health"), _wrk(service.url + self.path, "-s", script)
        yield "cache hits a second, against /health", f"{hits:.0f} ({hits / health:.2f}x)"

    def while_busy(self, service: Service, idle: list[float]) -> Iterator[Row]:
        starts = {"batch": lambda: self.submit(service, 40)}
        if self.arguments.train:
            starts["retraining"] = lambda: self._retrain(service)
        for name, start in starts.items():
            job = start()
            wait_for(lambda job=job: _job(service, job)["done"])  # type: ignore[misc]
            busy = _p95(self.latencies(service))
            assert _job(service, job)["status"] == "running", f"the {name} ended too early"
            service.client.delete(f"/jobs/{job}")
            yield f"p95 during a {name}, against idle", f"{busy:.1f} ms ({busy / _p95(idle):.1f}x)"

    def _retrain(self, service: Service) -> str:
        examples = self.arguments.train.read_bytes()
        service.client.post("/admin/examples", content=examples, headers=ADMIN, timeout=600)
        response = service.client.post(
            "/admin/retrain", json={"method": self.method}, headers=ADMIN
        )
        return str(response.raise_for_status().json()["id"])

    def soak(self, service: Service) -> Iterator[Row]:
        """Memory is compared after each half, since the first half fills the cache."""

        def client(deadline: float) -> Counter[int]:
            statuses: Counter[int] = Counter()
            with closing(_connect(service)) as connection:
                while time.monotonic() < deadline:
                    statuses[self.post(connection, self.unseen())] += 1
            return statuses

        statuses: Counter[int] = Counter()
        for _ in range(2):
            deadline = time.monotonic() + self.arguments.seconds / 2
            with ThreadPoolExecutor(CLIENTS) as threads:
                statuses = sum(threads.map(client, [deadline] * CLIENTS), statuses)
            yield f"gateway and largest worker after {statuses.total():,} calls", _memory(service)
        yield f"statuses with {CLIENTS} clients", str(dict(statuses))

    def rows(self) -> Iterator[Row]:
        alone, medians = statistics.mean(self.work_alone()), {}
        yield "the work alone, mean", f"{alone:.2f} ms"
        for backend in BACKENDS:
            with self.service(backend) as service:
                idle = self.latencies(service)
                mean, medians[backend] = statistics.mean(idle), statistics.median(idle)
                yield f"{backend}: uncached call, mean", f"{mean:.2f} ms ({mean - alone:+.2f} ms)"
                parts = self.rates(service), self.soak(service), self.while_busy(service, idle)
                for what, figure in itertools.chain(*parts):
                    yield f"{backend}: {what}", figure
            one, two = self.batch_rate(backend, 1), self.batch_rate(backend, 2)
            yield f"{backend}: batch on two cores, against one", f"{two:.0f}/s ({two / one:.2f}x)"
        yield (
            "median through Celery, against embedded",
            f"{medians['celery'] / medians['embedded']:.2f}x",
        )


def _connect(service: Service) -> HTTPConnection:
    """httpx would add about a millisecond of its own."""
    return HTTPConnection("127.0.0.1", service.client.base_url.port, timeout=120)


def _job(service: Service, job: str) -> dict[str, object]:
    return dict(service.client.get(f"/jobs/{job}").json())


def _p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def _wrk(url: str, *options: str | Path) -> float:
    report = subprocess.check_output(["wrk", "-t1", "-c32", "-d5s", *options, url], text=True)
    assert "Non-2xx" not in report, report
    return float(re.findall(r"Requests/sec:\s+([\d.]+)", report)[0])


def _memory(service: Service) -> str:
    gateway = psutil.Process(service.gateway.process.pid).memory_info().rss
    workers = (service.worker if service.backend == "celery" else service.gateway).descendants()
    return f"{gateway / MB:.0f} MB, {max(p.memory_info().rss for p in workers) / MB:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="gzipped JSON Lines with `text`")
    parser.add_argument("--train", type=Path, help="a corpus to retrain on while calls are timed")
    parser.add_argument("--method", default="holding")
    parser.add_argument("--seconds", type=float, default=300, help="of load from 64 clients")
    print("| What | Measured |\n|---|---|")
    for what, figure in Bench(parser.parse_args()).rows():
        print(f"| {what} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
