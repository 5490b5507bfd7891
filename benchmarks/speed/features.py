"""The time of each format, method and route. There are no targets: it shows what to mend."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from benchmarks.rulings.parsing import rows as corpus_rows
from benchmarks.speed.bench import Bench, milliseconds, serving
from benchmarks.speed.jobs import submit
from benchmarks.speed.local import readable
from benchmarks.speed.sizes import SHIPPED
from benchmarks.speed.table import number
from tests.rulings.formats.libreoffice import write_files
from tests.rulings.formats.test_ocr import SHEET, printed, scanned
from tests.servers import Service

HEAD = ("Feature", "Calls", "Median ms", "Slowest ms")
_RULINGS, _REPEATS = 30, 10
_SEARCHED = ("Anspruch", "Insolvenzverwalter", "Kosten der Revision", "§ 263 StGB", "Frist", "BGH")
_PLAIN_ROUTES = (
    *("/health", "/ready", "/methods", "/metrics", "/openapi.json", "/", "/page/static/main.js"),
    *("/admin/examples", "/admin/models"),
)

Timing = tuple[str, Callable[..., object], list]


def rows(bench: Bench) -> Iterator[tuple[str, ...]]:
    with serving(processes=1, cache_mb=0) as service:
        for timings in (_formats, _methods, _routes, _collection):
            for what, call, inputs in timings(bench, service):
                call(inputs[0])  # which may load a reader or a model
                times = milliseconds(call, inputs)
                yield what, str(len(times)), number(median(times)), number(max(times))


def _formats(bench: Bench, service: Service) -> Iterator[Timing]:
    parse = partial(_post, service, "/parse")
    yield "`POST /parse`, test rulings as text", parse, bench.test[:_RULINGS]
    for suffix in ("txt", "json", "html", "xml", "pdf"):
        files = [path.read_bytes() for path in readable(bench, suffix)]
        yield f"`POST /parse`, the courts' .{suffix}", parse, files
    yield "`POST /parse`, an invented scan of one page", parse, [scanned(printed(SHEET))] * 3
    folder = service.folder / "office"
    folder.mkdir()
    write_files(folder)
    for suffix in ("docx", "odt", "rtf"):
        files = [(folder / f"margin.{suffix}").read_bytes()] * _REPEATS
        yield f"`POST /parse`, short invented .{suffix}", parse, files


def _methods(bench: Bench, service: Service) -> Iterator[Timing]:
    for method in SHIPPED:
        summarize = partial(_post, service, f"/summarize?method={method}")
        yield f"`POST /summarize`, `{method}`", summarize, bench.test[:_RULINGS]


def _routes(bench: Bench, service: Service) -> Iterator[Timing]:
    def get(path: str) -> None:
        service.client.get(path).raise_for_status()

    def export(answer: dict) -> None:
        service.client.post("/page/docx", json=answer).raise_for_status()

    def run_job(texts: list[bytes]) -> str:
        return service.finished_job(submit(service, texts))["id"]

    yield f"`POST /jobs` with {len(bench.test)} rulings, to its end", run_job, [bench.test]
    job = run_job(bench.test)
    for rest in ("", "/results", "/results?format=csv"):
        yield f"`GET /jobs/{{id}}{rest}`", get, [f"/jobs/{job}{rest}"] * _REPEATS
    examples = corpus_rows(bench.corpus / "train.jsonl.gz")[:_RULINGS]
    upload = partial(_post, service, "/admin/examples")
    yield "`POST /admin/examples`, one ruling", upload, [json.dumps(row) for row in examples]
    for path in _PLAIN_ROUTES:
        yield f"`GET {path}`", get, [path] * _REPEATS
    answer = service.client.post("/summarize", content=bench.test[0]).json()
    yield "`POST /page/docx`", export, [answer] * _REPEATS
    claims = [json.dumps({"text": row["text"], "principles": row["leitsatz"]}) for row in examples]
    yield "`POST /check`, a court's own Leitsatz", partial(_post, service, "/check"), claims


def _collection(bench: Bench, service: Service) -> Iterator[Timing]:
    def ask(method: str, path: str, body: dict | None = None) -> dict:
        answer = service.client.request(method, path, json=body).raise_for_status()
        return answer.json() if "format=" not in path else {}

    def fill(texts: list[bytes]) -> str:
        collection = ask("POST", "/collections", {})["id"]
        service.finished_job(submit(service, texts, collection=collection))
        return f"/collections/{collection}/rulings"

    yield f"The same {len(bench.test)} rulings into a collection", fill, [bench.test]
    rulings, get = fill(bench.test), partial(ask, "GET")
    searches = [f"{rulings}?facets=true&q={word}" for word in _SEARCHED]
    yield "A search in it, with snippets and counts", get, searches
    paths = [f"{rulings}/{item['id']}" for item in get(rulings)["items"]]
    yield "One of its rulings", get, paths
    edit = {"principles": [{"text": "Ein berichtigter Leitsatz.", "sources": [0]}]}
    yield "An edit", lambda path: ask("PUT", f"{path}/principles", edit), paths
    for form in ("xlsx", "docx", "jsonl"):
        yield f"All of it as {form.upper()}", get, [f"{rulings}?format={form}"] * 3


def _post(service: Service, path: str, body: bytes | str) -> None:
    service.client.post(path, content=body).raise_for_status()
