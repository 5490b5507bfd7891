"""The work itself: bytes and options in, JSON out. Both backends and the command line run this."""

import logging
from pkgutil import resolve_name

from models.checking.verdict import Report
from models.methods import DEFAULT_METHOD
from models.summarizer import Summarizer, Summary
from rulings.errors import RulingError
from rulings.read import read_ruling
from rulings.ruling import Metadata, Ruling
from workers.answers.shapes import SummaryResponse, encode
from workers.answers.writing import NO_CASE, case_of, check_of, paragraphs_of, parse_of, summary_of
from workers.collections.entry import entry_for, pack_ruling, unpack_ruling
from workers.logs import request_id
from workers.messages import EXAMPLE_RULING, Reply, Task, code_version
from workers.model_store import ModelStore
from workers.problems import REFUSALS, internal_error, problem_for
from workers.settings import Settings

log = logging.getLogger(__name__)

# Each is `(worker, task) -> Reply` or gives only its body, and is imported when it first runs.
TASKS = {
    "summarize": "workers.tasks:summarize",
    "read": "workers.tasks:read",
    "case": "workers.tasks:case",
    "parse": "workers.tasks:parse",
    "check": "workers.tasks:check",
    "llm": "workers.tasks:llm_step",
    "retrain": "workers.jobs.retraining:run_retraining",
    "read_examples": "workers.retraining.example_reading:read_examples",
}
_VERSIONS_IN_MEMORY = 2  # of a method: the active one, and one that a job began with


class Worker:
    """What a process keeps between tasks: its settings and its loaded models."""

    def __init__(self, settings: Settings, seconds: float | None = None) -> None:
        """A task is stopped after `seconds`. OCR gets half: the machine may be busy."""
        self.settings, self.ocr_seconds = settings, seconds and seconds / 2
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
                log.warning("warm-up failed", extra={"fields": {"code": problem[1]}})

    def answer(self, task: Task) -> bytes:
        """The task's JSON, or else a `Problem`."""
        return self.run(task).unwrap()

    def run(self, task: Task) -> Reply:
        request_id.set(task.request_id)
        try:
            result: bytes | Reply = resolve_name(TASKS[task.name])(self, task)
        except REFUSALS as refusal:
            return Reply.refusal(problem_for(refusal))
        except Exception:
            log.exception("task failed", extra={"fields": {"task": task.name}})
            return Reply.refusal(internal_error())
        reply = Reply(result) if isinstance(result, bytes) else result
        return reply._replace(code_version=code_version())


def summarize(worker: Worker, task: Task) -> Reply:
    ruling = _read(worker, task)
    version = task.version or worker.models.active(task.method)
    summary = worker.summarizer(task.method, version).summarize(ruling, task.sentences)
    known = NO_CASE if task.without_case else None
    return _reply(task, ruling, summary_of(ruling, summary, task.method, version, known))


def read(worker: Worker, task: Task) -> bytes:
    return pack_ruling(_read(worker, task))


def case(worker: Worker, task: Task) -> bytes:
    return encode(case_of(_read(worker, task)))


def parse(worker: Worker, task: Task) -> bytes:
    return encode(parse_of(_read(worker, task)))


def check(worker: Worker, task: Task) -> bytes:
    from models.checking.checker import check_all

    ruling = _read(worker, task)
    return encode(check_of(ruling, check_all(ruling, task.principles)))


def llm_step(worker: Worker, task: Task) -> Reply:
    """The body is for `LanguageModel`. That of the last step holds the answer."""
    from models.llm.steps import step

    version = task.version or worker.models.active(DEFAULT_METHOD)
    reply = Reply()

    def render(ruling: Ruling, result: Summary | Report) -> bytes:
        nonlocal reply
        if isinstance(result, Report):
            return encode(check_of(ruling, result, None if result.warnings else task.llm_version))
        made_by = (result.stand_in, version) if result.stand_in else (task.method, task.llm_version)
        reply = _reply(task, ruling, summary_of(ruling, result, *made_by))
        return reply.body

    ruling = _read(worker, task) if task.first_turn else None
    body = step(task.turn, ruling, worker.summarizer(DEFAULT_METHOD, version), render)
    return reply._replace(body=body)


def _reply(task: Task, ruling: Ruling, answer: SummaryResponse) -> Reply:
    if task.with_paragraphs:
        is_scan = any(warning.code == "ocr" for warning in ruling.warnings)
        body = encode({"paragraphs": paragraphs_of(ruling), **vars(answer)})
        return Reply(body, attachment=pack_ruling(ruling) if is_scan else b"")
    return Reply(encode(answer), attachment=entry_for(ruling, answer) if task.keep else b"")


def _read(worker: Worker, task: Task) -> Ruling:
    if task.restored:
        return unpack_ruling(task.data)
    court, date, docket = task.stated
    stated = Metadata(court=court, date=date, docket=docket)
    try:
        return read_ruling(task.data, stated, None if task.long_scan else worker.ocr_seconds)
    except RulingError:
        raise
    except Exception as error:  # third-party parsers raise what they like on odd files
        log.exception("reader failed")
        raise RulingError(
            "unreadable", "The file could not be read. Save it again, or send its text."
        ) from error
