"""The work itself: bytes and options in, JSON out. Both backends and the command line run this."""

import logging
from pkgutil import resolve_name

from models.summarizer import Summarizer
from rulings.errors import RulingError
from rulings.read import read_ruling
from rulings.ruling import Ruling
from workers.answers.shapes import encode
from workers.answers.writing import parse_of, summary_of
from workers.logs import request_id
from workers.messages import EXAMPLE_RULING, Reply, Task, code_version
from workers.model_store import ModelStore
from workers.problems import REFUSALS, Problem, internal_error, problem_for
from workers.settings import Settings

log = logging.getLogger(__name__)

# Each is `(worker, task) -> JSON bytes`, and is imported when it first runs.
TASKS = {
    "summarize": "workers.tasks:summarize",
    "parse": "workers.tasks:parse",
    "retrain": "workers.jobs.retraining:run_retraining",
    "read_examples": "workers.retraining.example_reading:read_examples",
}
_VERSIONS_IN_MEMORY = 2  # of a method: the active one, and one that a job began with


class Worker:
    """What a process keeps between tasks: its settings and its loaded models."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.models = ModelStore(settings.data_dir)
        self._loaded: dict[str, dict[str, Summarizer]] = {}

    def summarizer(self, method: str, version: str) -> Summarizer:
        loaded = self._loaded.setdefault(method, {})
        summarizer = loaded.pop(version, None) or self.models.load(
            method, version, self.settings.device
        )
        loaded[version] = summarizer  # the most recently used comes last
        if len(loaded) > _VERSIONS_IN_MEMORY:
            del loaded[next(iter(loaded))]
        return summarizer

    def warm_up(self) -> None:
        """Load and run the usual methods. One that fails says why when it is asked for."""
        code_version()
        for method in self.settings.warm_methods:
            if problem := self.run(Task("summarize", EXAMPLE_RULING.read_bytes(), method)).problem:
                log.warning("warm-up failed", extra={"fields": {"detail": problem[2]}})

    def answer(self, task: Task) -> bytes:
        """The task's JSON, or else a `Problem`."""
        try:
            body: bytes = resolve_name(TASKS[task.name])(self, task)
        except REFUSALS as refusal:
            raise problem_for(refusal) from None
        except Exception as error:
            log.exception("task failed", extra={"fields": {"task": task.name}})
            raise internal_error() from error
        return body

    def run(self, task: Task) -> Reply:
        request_id.set(task.request_id)
        try:
            return Reply(self.answer(task), code_version=code_version())
        except Problem as problem:
            return Reply.refusal(problem)


def summarize(worker: Worker, task: Task) -> bytes:
    ruling = _read(task.data)
    version = task.version or worker.models.active(task.method)
    summary = worker.summarizer(task.method, version).summarize(ruling, task.sentences)
    return encode(summary_of(ruling, summary, task.method, version))


def parse(worker: Worker, task: Task) -> bytes:
    return encode(parse_of(_read(task.data)))


def _read(data: bytes) -> Ruling:
    try:
        return read_ruling(data)
    except RulingError:
        raise
    except Exception as error:  # third-party parsers raise what they like on odd files
        log.exception("reader failed")
        raise RulingError(
            "unreadable", "The file could not be read. Save it again, or send its text."
        ) from error
