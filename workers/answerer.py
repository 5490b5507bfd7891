"""Which models answer, and how a task gets its answer: for calls, jobs and the command line."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from models.methods import METHODS
from models.training.manifest import ModelError
from workers.logs import request_id
from workers.messages import Reply, Task
from workers.model_store import ModelStore
from workers.options import Options
from workers.problems import Problem
from workers.settings import Settings

Run = Callable[[Task], Awaitable[Reply]]
Versions = Mapping[str, str]


def untrained(method: str) -> Problem:
    return Problem(
        422,
        "method_not_trained",
        f"The method {method} has no model yet. Train it, or choose one that GET /methods lists.",
        f"The method {method} has no model yet. "
        f"Make one with `leitsatz train --method {method} --activate`.",
    )


class Answerer:
    def __init__(self, settings: Settings) -> None:
        self.models = ModelStore(settings.data_dir)

    def version(self, method: str) -> str:
        """The active one."""
        try:
            return self.models.active(method)
        except ModelError:
            raise untrained(method) from None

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
        return self.versions() | {name: kept[name] for name in kept if kept[name] in known}

    def task(self, name: str, data: bytes, options: Options, kept: Versions | None = None) -> Task:
        """With the versions that a batch has `kept`, or else the active ones."""

        def version(method: str) -> str:
            return kept[method] if kept and method in kept else self.version(method)

        task = Task(name, data, request_id=request_id.get(), stated=options.stated)
        if name == "parse":
            return task
        return task._replace(
            method=options.method, version=version(options.method), sentences=options.sentences
        )

    async def answer(self, task: Task, run: Run, *, patient: bool = False) -> Reply:
        """Raises a `Problem` in place of a refusal. A `patient` caller waits for a long scan."""
        reply = await run(task)
        if patient and reply.refused("scan_too_long"):
            reply = await run(task._replace(long_scan=True))
        reply.unwrap()
        return reply

    async def close(self) -> None:
        pass
