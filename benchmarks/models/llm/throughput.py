"""A job against a server that takes 2 s a call, and our own work beside `holding`'s.

python -m benchmarks.models.llm.throughput CORPUS [RULINGS]
"""

import json
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import psutil

from models.training.corpus import Corpus
from tests.models.llm.fake_server import FakeServer
from tests.servers import Service

SECONDS_A_CALL, CONCURRENCY = 2, 16


def _cpu_seconds(service: Service) -> float:
    processes = [psutil.Process(service.gateway.process.pid), *service.gateway.descendants()]
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def _job(service: Service, texts: list[str], method: str) -> tuple[float, float]:
    """Its seconds on the clock, and on the CPU in all the service's processes."""
    lines = "".join(json.dumps({"text": text}) + "\n" for text in texts)
    cpu, started = _cpu_seconds(service), time.perf_counter()
    job = service.client.post("/jobs", content=lines, params={"method": method}).json()["id"]
    while service.client.get(f"/jobs/{job}").json()["status"] not in ("succeeded", "failed"):
        time.sleep(0.5)
    seconds = time.perf_counter() - started, _cpu_seconds(service) - cpu
    answered = [row.get("method") for row in service.results(job)].count(method)
    print(f"{method} answered {answered} of {len(texts)}")
    return seconds


def main(corpus: Path, count: int) -> None:
    rows = (row for _, row in Corpus([corpus]).records() if isinstance(row, dict))
    texts = list(islice(cycle(row["text"] for row in rows), count))
    with FakeServer() as server, tempfile.TemporaryDirectory() as folder:
        llm = {"llm_url": server.url, "llm_model": "fake", "llm_concurrency": CONCURRENCY}
        with Service(Path(folder), cache_mb=0, **llm) as service:
            for method in ("llm", "holding"):  # the exam, and the warm-up
                _job(service, texts[:5], method)
            _, holding = _job(service, texts, "holding")
            server.delay, server.requests = SECONDS_A_CALL, []
            seconds, ours = _job(service, texts, "llm")
    least = len(server.requests) * SECONDS_A_CALL / CONCURRENCY
    print(f"{len(server.requests)} calls in {seconds:.0f} s: {least / seconds:.0%} of the possible")
    print(f"Our own work is {ours / holding:.1f} times that of holding")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [corpus, *count] if len(count) < 2:
            main(Path(corpus), int(count[0]) if count else 500)
        case _:
            sys.exit(__doc__)
