import asyncio
import json
from types import SimpleNamespace

from rulings.read import read_ruling
from rulings.ruling import Notice
from tests.conftest import EXAMPLE
from workers import tasks
from workers.answerer import Answerer
from workers.backends.cache import MemoryCache
from workers.dispatcher import Dispatcher
from workers.options import Options
from workers.settings import Settings


def test_the_page_compares_methods_on_one_reading_of_a_scan(tmp_path, monkeypatch):
    settings, readings = Settings(data_dir=tmp_path), []

    def as_a_scan(*given):
        readings.append(ruling := read_ruling(*given))
        ruling.warnings.append(Notice("ocr", ""))
        return ruling

    async def run(task, queue):
        return tasks.Worker(settings).run(task)

    def answer(**options):
        asked = Options(with_paragraphs=True, **options)
        body, _ = asyncio.run(dispatcher.answer("summarize", EXAMPLE.read_bytes(), asked))
        return json.loads(body)

    monkeypatch.setattr(tasks, "read_ruling", as_a_scan)
    backend = SimpleNamespace(cache=MemoryCache(settings), run=run)
    dispatcher = Dispatcher(settings, backend, Answerer(settings))
    first, second = answer(method="lead"), answer(method="random")
    assert (len(readings), second["method"]) == (1, "random")
    assert second["paragraphs"] == first["paragraphs"] and second["warnings"][0]["code"] == "ocr"
    assert answer(method="lead", court="AG Ulm")["ruling"]["court"] == "AG Ulm"
