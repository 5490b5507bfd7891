"""A gateway on a large collection beside one a tenth its size. Times are CPU time."""

import json
import resource
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import psutil

from benchmarks.workers.collections import large
from tests.servers import Service
from workers.collections.store import Collections
from workers.jobs.store import JobStore
from workers.model_store import ModelStore
from workers.settings import MB, Settings

# Each with the text that ripgrep looks for, which is less than the search finds.
QUERIES = {
    "Insolvenzanfechtung": "Insolvenzanfechtung",
    "Kündigung": "Kündigung",
    "Betrug": "Betrug",
    "Kläger": "Kläger",
    "Verjährung Schadensersatz": "Verjährung",
    '"Treu und Glauben"': "Treu und Glauben",
    "§ 133 I InsO": "§ 133 Abs. 1",
    "Bundesarbeitsgericht": "Bundesarbeitsgericht",
    "28.06.2022": "28.06.2022",
}
_REPEATS, _ADDED = 20, 60


def run(corpus: Path, folder: Path, size: int) -> None:
    """What is built stays in `folder`, and a second run goes on from there."""
    settings = Settings(data_dir=folder / "data")
    kept = Collections(settings, JobStore(settings))
    ids = {about.name: about.id for about in kept.named()}
    ids |= {name: kept.create(name).id for name in ("small", "large") if name not in ids}
    if kept.about(ids["large"]).total < size or not kept.about(ids["small"]).total:
        real = list(large.seeds(corpus, ModelStore(settings.data_dir)))
        large.fill(kept, ids["small"], real, size // 10, folder / "small")
        large.fill(kept, ids["large"], real, size, folder / "large")
    shutil.rmtree(settings.data_dir / "jobs", ignore_errors=True)

    times, memory = {}, {}
    for name in ("small", "large"):
        with Service(folder) as service:
            url = f"/collections/{ids[name]}/rulings"
            times[name] = {q: _search(service, url, q=q) for q in QUERIES}
            times[name]["facets"] = _search(service, url, q="Kündigung", facets=True)
            memory[name] = psutil.Process(service.gateway.process.pid).memory_info().rss / MB
            if name == "large":
                adding, changing = _adding(service, ids[name], corpus), _changing(service, url)

    _ripgrep("not in any ruling", folder / "large")  # so that it, too, reads from memory
    print(f"| Query | Hits | {size // 10:,} | {size:,} | Ratio | ripgrep's time over ours |")
    print("|---|---|---|---|---|---|")
    for query, (hits, seconds) in times["large"].items():
        small = times["small"][query][1]
        peer = _ripgrep(QUERIES.get(query, "Kündigung"), folder / "large")
        cells = f"{small * 1000:.0f} ms | {seconds * 1000:.0f} ms | {seconds / small:.1f}"
        print(f"| {query} | {hits:,} | {cells} | {peer / seconds:.0f} |")
    print(f"Gateway's memory: {memory['small']:.0f} MB, then {memory['large']:.0f} MB")
    print(
        f"Adding over summarizing: {adding[1] / adding[0]:.2f}",
        *(f"{s * 1000:.1f} ms" for s in adding),
    )
    print(f"Editing: {changing[0] * 1000:.0f} ms. Erasing: {changing[1] * 1000:.0f} ms")
    stored = sum(file.stat().st_size for file in kept.folder(ids["large"]).iterdir())
    print(f"On disk: {stored / MB:,.0f} MB")


@contextmanager
def _cpu_time(service: Service) -> Iterator[Callable[[], float]]:
    processes = [psutil.Process(service.gateway.process.pid), *service.gateway.descendants()]

    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    start = used()
    yield lambda: used() - start


def _search(service: Service, url: str, **params: str | bool) -> tuple[int, float]:
    ask = partial(service.client.get, url, params=params)
    hits = ask().raise_for_status().json()["total"]
    with _cpu_time(service) as used:
        for _ in range(_REPEATS):
            ask()
        return hits, used() / _REPEATS


def _changing(service: Service, url: str) -> list[float]:
    """What it takes to edit a ruling, and to erase one."""
    rows = service.client.get(url, params={"limit": 5, "offset": 100}).json()["items"]
    costs = []
    for method, body in (("PATCH", {"digest": {"title": "Neuer Titel"}}), ("DELETE", None)):
        with _cpu_time(service) as used:
            for row in rows:
                service.client.request(method, f"{url}/{row['id']}", json=body).raise_for_status()
            costs.append(used() / len(rows))
    return costs


def _ripgrep(text: str, folder: Path) -> float:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    command = ["rg", "--files-with-matches", "--ignore-case", "--fixed-strings", text, folder]
    start = used()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    return used() - start


def _adding(service: Service, collection_id: str, corpus: Path) -> tuple[float, float]:
    """A ruling's cost in a job, in all processes, without a collection and with the large one."""
    texts = list(large.texts(corpus))
    total = service.client.get(f"/collections/{collection_id}").json()["total"]

    def cost(part: int, **params: str) -> float:
        rows = [
            {"text": t, "docket": f"{part + 1} X {total + n}/20"}
            for n, t in enumerate(texts[part::4][:_ADDED])
        ]
        with _cpu_time(service) as used:
            lines = "".join(json.dumps(row) + "\n" for row in rows)
            job = service.client.post("/jobs", params=params, content=lines).json()
            while not service.client.get(f"/jobs/{job['id']}").json()["expires_at"]:
                time.sleep(2)  # asking more often would be measured too
            return used() / len(rows)

    cost(0, collection=collection_id)  # loads the model, and meets the commonest words
    plain, kept = zip(
        *((cost(n), cost(n, collection=collection_id)) for n in (1, 2, 3)), strict=True
    )
    return median(plain), median(kept)
