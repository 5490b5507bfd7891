"""The embedded backend's processes, fed from the command line instead of from requests."""

import asyncio
import math
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing

from app.cli.progress import tell
from models.llm.messages import EXPLANATIONS
from models.methods import DEFAULT_METHOD
from workers.answerer import Answerer
from workers.backends.base import WorkerDiedError
from workers.backends.embedded import ProcessPool
from workers.in_order import in_order
from workers.jobs.items import Item
from workers.json_fields import options_beside
from workers.logs import configure_logging
from workers.messages import Reply
from workers.options import Options
from workers.problems import Problem
from workers.settings import LLM, Settings, cores

_AHEAD_OF_EACH_PROCESS = 32  # so that the others go on while one reads a long PDF
_AS_GOOD_AS_FOREVER = 1e9


class LocalRun:
    """One run over many rulings, with the model versions that it began with."""

    def __init__(
        self,
        options: Options,
        processes: int | None = None,
        *,
        keep: bool = False,
        lasting: bool = False,
    ) -> None:
        """A run whose results are kept, or otherwise `lasting`, waits out a model's outage."""
        self._patience = math.inf if keep or lasting else 0
        self.settings = _settings(options.method)
        configure_logging(self.settings.log_level)
        self._options, self._processes, self._keep = options, processes or cores(), keep
        self._pool = ProcessPool(self.settings, "interactive", self._processes)
        self._answerer = Answerer(self.settings)
        self._answerer.version(options.method)  # says how to get one
        self.versions = self._answerer.versions()

    async def results(self, items: Iterator[Item]) -> AsyncGenerator[tuple[Item, Reply | Problem]]:
        """In the items' order. Close it, which ends the processes."""
        window = max(self._processes * _AHEAD_OF_EACH_PROCESS, 4 * self.settings.llm_concurrency)
        watching = asyncio.create_task(self._tell_of_outages())
        try:
            async with aclosing(in_order(items, self._answer, window)) as results:
                async for result in results:
                    yield result
        finally:
            watching.cancel()
            await self._answerer.close()
            await self._pool.close()

    async def _tell_of_outages(self) -> None:
        told = None
        while self._patience and (llm := self._answerer.llm):
            if llm.outage and llm.outage != told:
                tell(f"Waiting. {EXPLANATIONS[llm.outage]}")
            told = llm.outage
            await asyncio.sleep(1)

    async def _answer(self, item: Item) -> Reply | Problem:
        if item.problem:
            return item.problem
        try:
            options = self._options.updated(options_beside(item.data))
            task = self._answerer.task("summarize", item.data, options, self.versions)
            return await self._answerer.answer(
                task._replace(keep=self._keep),
                self._pool.run,
                long_scans=True,
                patience=self._patience,
            )
        except Problem as problem:
            if problem.status == 503 and not isinstance(problem, WorkerDiedError):
                raise  # no model or no process: every ruling would fail
            return problem


def _settings(method: str) -> Settings:
    """A method that is slow to load is warmed, so that this counts against no ruling's time."""
    settings = Settings()
    changes = {
        "warm_methods": [] if method in (DEFAULT_METHOD, LLM) else [method],
        "queue_seconds": _AS_GOOD_AS_FOREVER,
    }
    if "log_level" not in settings.model_fields_set:
        changes["log_level"] = "error"
    return settings.model_copy(update=changes)
