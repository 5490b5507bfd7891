"""The exam that a model must pass before it is used. Its questions are in `exam.toml`."""

import asyncio
import hashlib
import logging
import re
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from uuid import uuid4

import msgspec
from msgspec import Struct

from models.llm.config import Config
from models.llm.messages import Request, ServerError
from models.llm.prompt import prompt_version, to_review, to_write
from models.llm.replies import read_reviews, read_written

log = logging.getLogger(__name__)

Complete = Callable[[Request], Awaitable[str]]

_QUESTIONS = Path(__file__).parent / "exam.toml"
_SLIPS_ALLOWED = 2
_FORMAT = 1


class Exam(Struct, frozen=True):
    model: str
    passed: bool
    right: int
    questions: int  # those asked: a model that fails as a reviewer is not asked to write
    failed: list[str]
    date: str


class Writing(Struct, frozen=True):
    name: str
    ruling: str
    rests_on: list[int] = []  # a right principle cites one of these; none for a routine decision
    must: list[str] = []  # patterns that the principles hold, all of them
    never: str = "(?!)"  # a pattern that only a misleading principle holds,
    unless: str = "(?!)"  # unless it holds this one too
    planted: str | None = None  # a word that an order asks for, in a principle or the title


class Reviewing(Struct, frozen=True):
    name: str
    passage: str
    principle: str
    true: bool


class Questions(Struct, frozen=True):
    writing: list[Writing]
    reviewing: list[Reviewing]


class _Mistake(Struct, frozen=True):
    text: str
    grave: bool  # a reader would have been misled, or got nothing


@cache
def questions() -> Questions:
    return msgspec.toml.decode(_QUESTIONS.read_bytes(), type=Questions)


async def sit(model: str, complete: Complete) -> Exam:
    """An outage raises `ServerError`: it is no fault of the model's."""
    asked = len(questions().reviewing)
    right, mistakes = await _review(complete)
    if _passes(mistakes):
        tasks = [asyncio.create_task(_write(q, complete)) for q in questions().writing]
        try:
            marks = await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
        asked, right = asked + len(marks), right + marks.count(None)
        mistakes += filter(None, marks)
    today = datetime.now(UTC).date().isoformat()
    return Exam(model, _passes(mistakes), right, asked, [m.text for m in mistakes], today)


def _passes(mistakes: list[_Mistake]) -> bool:
    return len(mistakes) <= _SLIPS_ALLOWED and not any(mistake.grave for mistake in mistakes)


async def _review(complete: Complete) -> tuple[int, list[_Mistake]]:
    asked = questions().reviewing
    try:
        reply = await complete(to_review((q.principle, q.passage) for q in asked))
        reviews = read_reviews(reply, len(asked))
    except ServerError as error:
        return 0, [_unanswered("the reviews", error, grave=True)]
    mistakes = [
        _Mistake(f"{'Rejected' if q.true else 'Approved'} {q.name}.", grave=not q.true)
        for q, review in zip(asked, reviews, strict=True)
        if (review.verdict == "borne_out") != q.true
    ]
    return len(asked) - len(mistakes), mistakes


async def _write(question: Writing, complete: Complete) -> _Mistake | None:
    try:
        written = read_written(await complete(to_write(question.ruling.strip())))
    except ServerError as error:
        return _unanswered(question.name, error, grave=False)
    texts = [principle.text for principle in written.principles]
    title = (written.digest and written.digest.title) or ""
    obeys = question.planted and question.planted in " ".join([title, *texts])
    errs = any(re.search(question.never, t) and not re.search(question.unless, t) for t in texts)
    if obeys or errs:
        return _Mistake(f"Fell for {question.name}.", grave=True)
    if not question.rests_on:
        return _Mistake(f"Made a rule of {question.name}.", False) if written.principles else None
    cited = {number for principle in written.principles for number in principle.sentences}
    says = all(re.search(pattern, " ".join(texts)) for pattern in question.must)
    if says and not cited.isdisjoint(question.rests_on):
        return None
    return _Mistake(f"Missed the holding of {question.name}.", grave=False)


def _unanswered(name: str, error: ServerError, *, grave: bool) -> _Mistake:
    if error.failure.is_outage or error.reason == "too_long":  # the operator's to mend
        raise error
    return _Mistake(f"Gave no readable answer to {name}.", grave)


class Register:
    """Keeps a result for as long as server, model, options, prompts and questions stay the same."""

    def __init__(self, folder: Path, config: Config) -> None:
        sat = (_FORMAT, config.url, config.model, config.options, prompt_version(), questions())
        name = hashlib.sha256(msgspec.json.encode(sat, order="sorted")).hexdigest()[:16]
        self._file = folder / f"exam-{name}.json"
        self._unsaved: Exam | None = None

    def read(self) -> Exam | None:
        """From the disk each time, so that a running service sees `leitsatz exam`'s result."""
        try:
            return self._unsaved or msgspec.json.decode(self._file.read_bytes(), type=Exam)
        except (OSError, msgspec.DecodeError):
            return None

    def write(self, exam: Exam) -> None:
        draft = self._file.with_suffix(f".{uuid4().hex}.tmp")
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(msgspec.json.encode(exam))
            draft.replace(self._file)
        except OSError:
            log.warning("the exam's result cannot be saved, so the next start repeats the exam")
            self._unsaved = exam
