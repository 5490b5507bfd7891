"""Which models answer, and how a task gets its answer: for calls, jobs and the command line.

Most tasks are one step on a worker. For `llm` there are several, and between them this process
waits for the language model: so no worker is held up, sees its key or needs the network.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

import msgspec

from models.llm.language_model import LanguageModel
from models.llm.messages import ServerError
from models.methods import DEFAULT_METHOD, METHODS
from models.training.manifest import ModelError
from workers.answers.shapes import CheckResponse
from workers.house_style import HouseStyle
from workers.logs import request_id
from workers.messages import Reply, Task
from workers.model_store import ON, ModelStore
from workers.options import Options
from workers.problems import Problem
from workers.settings import LLM, Settings

log = logging.getLogger(__name__)

Run = Callable[[Task], Awaitable[Reply]]
Versions = Mapping[str, str]


class Answerer:
    def __init__(self, settings: Settings) -> None:
        self.models = ModelStore(settings.data_dir)
        config = settings.llm_config()
        self.llm = LanguageModel(config, settings.llm_folder) if config else None
        self.counts: Counter[tuple[str, str]] = self.llm.counts if self.llm else Counter()
        self._style = HouseStyle(settings)

    def version(self, method: str) -> str:
        """The active one."""
        if method == LLM:
            return self.language_model().version(self._style.current())
        try:
            return self.models.active(method)
        except ModelError as error:
            detail = f"The method {method} has no model yet. Train it, or choose one in /methods."
            raise Problem(422, "method_not_trained", detail, str(error)) from None

    def versions(self) -> dict[str, str]:
        """The active version of each method that has one."""
        versions = {}
        for method in METHODS:
            with suppress(Problem):
                versions[method] = self.version(method)
        return versions

    def still_served(self, kept: Versions) -> dict[str, str]:
        """The active versions, but for those `kept` that an upgrade has not taken away."""
        known = {model.version for model in self.models.versions()}
        return self.versions() | {m: v for m, v in kept.items() if known.issuperset(v.split(ON))}

    def language_model(self) -> LanguageModel:
        if self.llm is None:
            raise Problem(
                422,
                "llm_not_configured",
                "No language model is named. Set LEITSATZ_LLM_URL and LEITSATZ_LLM_MODEL.",
            )
        return self.llm

    def task(self, name: str, data: bytes, options: Options, kept: Versions | None = None) -> Task:
        """With the versions that a batch has `kept`, or else the active ones."""

        def version(method: str) -> str:
            return kept[method] if kept and method in kept else self.version(method)

        method, asks_model = options.method, options.method == LLM
        task = Task(name, data, "", "", None, request_id.get(), options.stated, options.principles)
        if name == "parse" or (name == "check" and not asks_model):
            return task
        return task._replace(
            method=method,
            version=version(DEFAULT_METHOD if asks_model else method),
            sentences=options.sentences,
            with_paragraphs=options.with_paragraphs,
            llm_version=self.version(LLM) if asks_model else "",
        )

    async def answer(
        self, task: Task, run: Run, *, long_scans: bool = False, patience: float = 0
    ) -> Reply:
        """Raises a `Problem` in place of a refusal.

        A batch waits for `long_scans`, and for `patience` seconds of the language model's outage.
        """

        async def step(task: Task) -> Reply:
            reply = await run(task)
            if long_scans and reply.refused("scan_too_long"):
                reply = await run(task._replace(long_scan=True))
            reply.unwrap()
            return reply

        if task.method == LLM:
            return await self._converse(task, step, patience)
        reply = await step(task)
        if task.name == "check":
            checked = msgspec.json.decode(reply.body, type=CheckResponse).principles
            self.counts.update(("verdicts", principle.verdict) for principle in checked)
        return reply

    async def _converse(self, task: Task, step: Run, patience: float) -> Reply:
        llm, last = self.language_model(), Reply()

        async def work(turn: bytes, first: bool) -> bytes:
            nonlocal last
            data = task.data if first else b""
            last = await step(task._replace(name="llm", data=data, turn=turn, first_turn=first))
            return last.body

        if task.name == "check":
            result = await llm.check(work, task.principles)
        else:
            result = await llm.summarize(work, task.sentences, self._style.current(), patience)
        if result.fallback:
            log.warning("answered without the model", extra={"fields": {"why": result.fallback}})
        return last._replace(body=result.body, stand_in=result.fallback is not None)

    def start(self) -> None:
        """Hold a new language model's exam now, so that no caller waits for it."""
        self._examining = asyncio.create_task(self._examine())

    async def _examine(self) -> None:
        try:
            if self.llm and not (await self.llm.examine()).passed:
                raise ServerError("failed_exam")
        except ServerError as error:
            log.warning(error.message)

    async def close(self) -> None:
        if self.llm:
            await self.llm.close()
