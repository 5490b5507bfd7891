"""Jobs: what a second core gains, and what a job costs the calls beside it."""

import json
import os
import time
from collections.abc import Iterator
from statistics import quantiles

from benchmarks.speed.bench import Bench, serving
from benchmarks.speed.table import Row
from tests.servers import BACKENDS, Service, wait_for

_ROUNDS = 6


def two_cores(bench: Bench) -> Iterator[Row]:
    for backend in BACKENDS:
        one, two = (_batch_rate(bench, backend, cores) for cores in (1, 2))
        what = f"A batch on two cores, {backend}"
        yield Row(what, two, "a second", "one core", one, at_least=1.7)


def _batch_rate(bench: Bench, backend: str, cores: int) -> float:
    """Rulings a second, with the whole service, Redis included, confined to this many cores."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:cores])
    try:
        with serving(backend, processes=1, batch_processes=cores) as service:
            service.finished_job(submit(service, bench.test * cores))
            job, started = submit(service, bench.test * _ROUNDS), time.perf_counter()
            assert service.finished_job(job)["status"] == "succeeded"
            return _ROUNDS * len(bench.test) / (time.perf_counter() - started)
    finally:
        os.sched_setaffinity(0, allowed)


def while_busy(bench: Bench) -> Iterator[Row]:
    starts = {
        "batch": lambda service: submit(service, bench.train * 6),
        "retraining": lambda service: _retrain(bench, service),
    }
    for backend in BACKENDS:
        with serving(backend) as service:
            bench.latencies(service)  # so that the idle round too meets rulings a second time
            idle = _p95(bench.latencies(service))
            for name, start in starts.items():
                busy = _p95(_latencies_during(bench, service, start(service)))
                what = f"`/summarize` during a {name}, {backend}, 95th percentile"
                yield Row(what, busy, "ms", "idle", idle, at_most=5)


def _latencies_during(bench: Bench, service: Service, job: str) -> list[float]:
    def at_work() -> bool:
        state = service.client.get(f"/jobs/{job}").json()
        return state["done"] or state["stage"] not in (None, "starting")

    wait_for(at_work, 300)
    times = bench.latencies(service)
    assert service.client.get(f"/jobs/{job}").json()["status"] == "running", "it ended too early"
    service.client.delete(f"/jobs/{job}")
    return times


def submit(service: Service, texts: list[bytes], **options: str) -> str:
    lines = "".join(json.dumps({"text": text.decode()}) + "\n" for text in texts)
    return (
        service.client.post("/jobs", params=options, content=lines).raise_for_status().json()["id"]
    )


def _retrain(bench: Bench, service: Service) -> str:
    examples = (bench.corpus / "train.jsonl.gz").read_bytes()
    service.client.post("/admin/examples", content=examples, timeout=600).raise_for_status()
    response = service.client.post("/admin/retrain", json={"method": "holding"})
    return response.raise_for_status().json()["id"]


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]
