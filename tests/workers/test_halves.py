import asyncio

import pytest

from tests.conftest import EXAMPLE, ROOT
from workers.answerer import Answerer
from workers.backends import embedded
from workers.dispatcher import Dispatcher
from workers.halves import in_halves
from workers.messages import Task
from workers.options import Options
from workers.problems import Problem
from workers.settings import Settings
from workers.tasks import Worker

RULINGS = [EXAMPLE, *sorted((ROOT / "workers" / "retraining" / "invented").glob("*.txt"))]


@pytest.fixture(scope="module")
def worker(tmp_path_factory):
    return Worker(Settings(data_dir=tmp_path_factory.mktemp("data")))


def halved(worker, task):
    async def run(task):
        return worker.run(task)

    return asyncio.run(in_halves(task, run))


@pytest.mark.parametrize("method", ["holding", "argument"])
@pytest.mark.parametrize(
    "options", [{}, {"with_paragraphs": True, "sentences": 1, "stated": ("AG Ulm", None, None)}]
)
def test_two_halves_give_the_very_bytes_of_the_whole(worker, method, options):
    for file in RULINGS:
        task = Task("summarize", file.read_bytes(), method, **options)
        assert halved(worker, task) == worker.run(task)


@pytest.mark.parametrize(
    ("task", "code"),
    [
        (Task("summarize", b" ", "holding"), "empty"),
        (Task("summarize", EXAMPLE.read_bytes(), "holding", "gone"), "model_unavailable"),
    ],
)
def test_a_refusal_of_any_step_is_the_refusal_of_the_call(worker, task, code):
    with pytest.raises(Problem) as refusal:
        halved(worker, task)
    assert refusal.value.code == code


def test_a_call_takes_two_processes_only_with_cores_to_spare(tmp_path, monkeypatch):
    settings = Settings(data_dir=tmp_path, processes=2)
    backend, names = embedded.EmbeddedBackend(settings), []
    dispatcher, run = Dispatcher(settings, backend, Answerer(settings)), backend.run
    unseen = (EXAMPLE.read_bytes() + b" " * blanks for blanks in range(9))

    async def noting(task, queue):
        names.append(task.name)
        return await run(task, queue)

    async def tasks_of(*methods, cores):
        monkeypatch.setattr(embedded, "cores", lambda: cores)
        names.clear()
        calls = (dispatcher.answer("summarize", next(unseen), Options(m)) for m in methods)
        await asyncio.gather(*calls)
        return names

    async def main():
        await backend.start()
        try:
            assert await tasks_of("holding", cores=2) == ["read", "summarize", "case"]
            assert await tasks_of("holding", cores=1) == ["summarize"]
            assert await tasks_of("lead", "holding", cores=2) == ["summarize", "summarize"]
        finally:
            await backend.close()

    monkeypatch.setattr(backend, "run", noting)
    asyncio.run(main())
