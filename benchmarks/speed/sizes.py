"""How time and memory grow with the text, and how much memory the processes take."""

import itertools
import json
import tracemalloc
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

import psutil

from benchmarks.speed.bench import (
    Bench,
    gateway,
    largest_worker,
    megabytes,
    milliseconds,
    serving,
    summarize,
)
from benchmarks.speed.calls import TIMES_FASTER
from benchmarks.speed.table import Row
from models.methods import METHODS
from rulings.errors import MAX_BYTES, MAX_CHARACTERS
from tests.rulings.formats.test_ocr import PARAGRAPHS, SHEET, printed, scanned
from tests.rulings.formats.typesetting import typeset
from tests.servers import BACKENDS, Service
from workers.messages import Task
from workers.settings import MB, Settings
from workers.tasks import Worker

SHIPPED = [name for name, method in METHODS.items() if method.shipped and not method.needs_server]
_PARAGRAPH = 200  # characters; shorter lines are headings, Randnummern and the like


def ten_times(bench: Bench) -> Iterator[Row]:
    limit = bench.scaled(MAX_CHARACTERS)
    for method in (*TIMES_FASTER, "lexrank"):
        with serving(processes=1, warm_methods=method, cache_mb=0) as service:
            call = partial(summarize, service, method)
            call(bench.train[0])
            worker, times, peaks = largest_worker(service), {}, {}
            # Each size has paragraphs of its own, as far as the corpus goes.
            paragraphs = _paragraphs(bench)
            sizes = [limit // 100, limit // 10, limit]
            for size in sizes:
                timed = partial(milliseconds, call, [_ruling(paragraphs, size)])
                peaks[size], [times[size]] = _peak(worker, timed)
        for small, large in itertools.pairwise(sizes):
            if large == limit or method == "holding":
                what = f"Time for {large:,} characters, `{method}`"
                yield Row(what, times[large], "ms", "a tenth", times[small], at_most=12)
        what = f"Peak memory of a worker for {limit:,} characters, `{method}`"
        yield Row(what, peaks[limit], "MB", "a tenth", peaks[limit // 10], at_most=13)
    yield _scan_pages()
    small, large = _allocated(bench, [limit // 50, limit // 5])
    what = f"Memory that {limit // 5:,} characters allocate, `holding`"
    yield Row(what, large, "MB", "a tenth", small, at_most=13)


def _scan_pages() -> Row:
    reasons = [(None, text) for number, text in PARAGRAPHS if number]
    first, further = printed(SHEET), printed(typeset(2 * reasons, lines_a_page=28)[0])
    with serving(processes=1, cache_mb=0, task_seconds=600) as service:
        scans = [scanned(first, *[further] * (count - 1)) for count in (1, 2, 20)]
        _, few, many = milliseconds(partial(summarize, service, "lead"), scans)
    return Row("Time for a scan of 20 pages", many, "ms", "a tenth", few, at_most=12)


def _allocated(bench: Bench, sizes: list[int]) -> Iterator[float]:
    """A worker's size includes its models, and its growth leaves out what fits into free heap."""
    worker, paragraphs = Worker(Settings()), _paragraphs(bench)
    worker.warm_up()
    for size in sizes:
        task = Task("summarize", _ruling(paragraphs, size), "holding")
        tracemalloc.start()
        worker.answer(task)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        yield peak / MB


def footprint(bench: Bench) -> Iterator[Row]:
    with serving(processes=1) as service:
        for what, methods, bound in ("`holding` alone", ["holding"], 400), ("all", SHIPPED, 1000):
            calls = [partial(summarize, service, *each) for each in _spread(methods, bench.test)]
            peak, _ = _peak(largest_worker(service), lambda calls=calls: [c() for c in calls])
            what = f"Peak memory of a worker, methods: {what}"
            yield Row(what, peak, "MB", "bound", bound, at_most=1)
    for backend in BACKENDS:
        with serving(backend) as service:
            peak, _ = _peak(gateway(service), partial(_large_uploads, bench, service))
        what = f"Peak memory of the gateway, {backend}, with uploads at the size limit"
        yield Row(what, peak, "MB", "bound", 150, at_most=1)


def _spread(methods: list[str], texts: list[bytes]) -> Iterator[tuple[str, bytes]]:
    """Every method gets the longest ruling, and they take turns at the others."""
    yield from ((method, max(texts, key=len)) for method in methods)
    yield from zip(itertools.cycle(methods), texts)


def _large_uploads(bench: Bench, service: Service) -> None:
    """Each kind from four clients at once, then from one. None holds a ruling that can be read."""
    words = bench.scaled(MAX_BYTES) // 5 - 100
    bodies = (
        b"<html><p>" + b"word " * words,
        json.dumps({"text": "word " * (words // 2)}).encode("utf-16"),
        b"text=" + b"%C3%A4" * (words // 11),
    )

    def upload(body: bytes) -> int:
        return service.client.post("/summarize", content=body).status_code

    for body in bodies:
        with ThreadPoolExecutor(4) as threads:
            assert set(threads.map(upload, [body] * 4)) <= {413, 422, 429}
        assert upload(body) in (413, 422)


def _paragraphs(bench: Bench) -> Iterator[str]:
    lines = (line for text in bench.train for line in text.decode().splitlines())
    return itertools.cycle(line for line in lines if len(line) > _PARAGRAPH)


def _ruling(paragraphs: Iterator[str], characters: int) -> bytes:
    """All of it is reasons, the part that costs most."""
    lines = ["Tenor", "Die Revision wird zurückgewiesen.", "Entscheidungsgründe"]
    while characters > 0:
        lines.append(next(paragraphs))
        characters -= len(lines[-1]) + 1
    return "\n".join(lines[:-1]).encode()


def _peak(process: psutil.Process, work: Callable[[], object]) -> tuple[float, object]:
    """The most megabytes that the process holds during the work, and the work's result."""
    with ThreadPoolExecutor(1) as thread:
        running, peak = thread.submit(work), 0.0
        while wait([running], timeout=0.002).not_done:
            peak = max(peak, megabytes(process))
        return max(peak, megabytes(process)), running.result()
