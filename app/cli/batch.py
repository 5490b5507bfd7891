"""`leitsatz summarize`: the embedded backend's processes, fed from paths instead of requests."""

import asyncio
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, aclosing, nullcontext
from pathlib import Path

from app.cli.failures import CommandError
from app.cli.formats import TEXT, Format, printable
from app.cli.outputs import Output, bookmark_of, open_output
from app.cli.progress import counted, shown_progress, tell
from app.cli.sources import Unreadable, can_be_read_twice, items_at
from models.training.run import Progress
from workers.backends.base import WorkerDiedError
from workers.backends.embedded import ProcessPool
from workers.dispatcher import served_versions, untrained
from workers.in_order import in_order
from workers.jobs.items import Item, error_line, result_line
from workers.logs import configure_logging
from workers.messages import Task, code_version
from workers.model_store import ModelStore
from workers.options import Options, options_beside
from workers.problems import Problem
from workers.settings import Settings, cores

_AHEAD_OF_EACH_PROCESS = 32  # so that the others go on while one reads a long PDF
_AS_GOOD_AS_FOREVER = 1e9


def summarize(
    paths: list[Path],
    options: Options,
    form: Format,
    output: Path | None,
    overwrite: bool,
    processes: int | None,
) -> int:
    """Returns how many rulings failed."""
    settings = _settings()
    configure_logging(settings.log_level)
    own_files = _own_files(output)
    if own_files & {path.resolve() for path in paths}:
        raise CommandError("The output file is also an input. Choose another.")
    batch = _Batch(settings, options, processes or cores())
    run = f"{options}:{batch.versions}:{code_version()}" if output else ""
    with open_output(output, form, run, overwrite=overwrite) as out:
        items = items_at(paths, own_files)
        out.begin(items)
        if out.done:
            tell(f"Resuming after {counted(out.done, 'ruling')}.")
        try:
            with _progress_beside(out) as progress:
                total = _Total(paths, own_files)
                asyncio.run(batch.run(items, out, progress, total))
        except KeyboardInterrupt:
            advice = "The same command resumes." if output else "With --output, a run can resume."
            tell(f"Interrupted after {counted(out.done, 'ruling')}. {advice}")
            raise
    if out.done > 1 or output:
        tell(f"{counted(out.done - out.failed, 'ruling')} summarized, {out.failed:,} failed.")
    return out.failed


class _Total:
    """Counts the rulings beside the work, and only once a run has lasted a second."""

    def __init__(self, paths: list[Path], leaving_out: set[Path]) -> None:
        self.value = 0
        if can_be_read_twice(paths):
            counting = threading.Timer(1, self._count, [items_at(paths, leaving_out)])
            counting.daemon = True
            counting.start()

    def _count(self, items: Iterator[Item]) -> None:
        self.value = sum(1 for _ in items)


class _Batch:
    def __init__(self, settings: Settings, options: Options, processes: int) -> None:
        self._options, self._processes = options, processes
        self._pool = ProcessPool(settings, "interactive", processes)
        self.versions = served_versions(ModelStore(settings.data_dir))  # kept throughout
        if options.method not in self.versions:
            ModelStore(settings.data_dir).active(options.method)  # says how to train it

    async def run(
        self, items: Iterator[Item], out: Output, progress: Progress, total: _Total
    ) -> None:
        window = self._processes * _AHEAD_OF_EACH_PROCESS
        try:
            async with aclosing(in_order(items, self._answer, window)) as results:
                async for item, result in results:
                    _report(item, result, out)
                    progress("summarizing", out.done, total.value)
        finally:
            await self._pool.close()

    async def _answer(self, item: Item) -> bytes | Problem:
        if isinstance(item, Unreadable):
            return item.problem
        try:
            method, sentences = self._options.updated(options_beside(item.data))
            if method not in self.versions:
                raise untrained(method)
            task = Task("summarize", item.data, method, self.versions[method], sentences)
            return (await self._pool.run(task)).unwrap()
        except Problem as problem:
            if problem.status == 503 and not isinstance(problem, WorkerDiedError):
                raise  # no model or no process: every ruling would fail
            return problem


def _own_files(output: Path | None) -> set[Path]:
    """What the run writes, also by a shell's redirection. Reading it would never end."""
    redirected = [path for path in map(Path, ("/dev/stdout", "/dev/stderr")) if path.is_file()]
    named = [output, bookmark_of(output)] if output else []
    return {path.resolve() for path in (*redirected, *named)}


def _report(item: Item, result: bytes | Problem, out: Output) -> None:
    if isinstance(result, bytes):
        out.write(item, result_line(item.ref, result), failed=False)
        return
    tell(printable(f"{item.ref}: {result.detail}"))
    if out.form is TEXT and out.stream is sys.stdout.buffer:  # a person has just been told
        out.skip()
    else:
        out.write(item, error_line(item.ref, result), failed=True)


def _progress_beside(out: Output) -> AbstractContextManager[Progress]:
    if out.stream.isatty():  # the results themselves show it, and a bar would garble them
        return nullcontext(lambda stage, done, total: None)
    return shown_progress(announce_stages=False)


def _settings() -> Settings:
    settings = Settings()
    changes = {"warm_methods": [], "queue_seconds": _AS_GOOD_AS_FOREVER}
    if "log_level" not in settings.model_fields_set:
        changes["log_level"] = "error"
    return settings.model_copy(update=changes)
