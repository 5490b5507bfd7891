"""`leitsatz summarize`."""

import asyncio
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, aclosing, nullcontext
from pathlib import Path

from app.cli.failures import CommandError
from app.cli.local_run import LocalRun
from app.cli.progress import counted, shown_progress, tell
from app.cli.result_formats import LONG_TEXT, TEXT, Format, printable
from app.cli.resumable_output import Output, bookmark_of, open_output
from app.cli.sources import can_be_read_twice, items_at, missing
from models.training.run import Progress
from workers.jobs.items import Item, error_line, result_line
from workers.messages import Reply, code_version
from workers.options import Options
from workers.problems import Problem


def summarize(
    paths: list[Path],
    options: Options,
    form: Format,
    output: Path | None,
    overwrite: bool,
    processes: int | None,
) -> int:
    """Returns how many rulings failed."""
    own_files = _own_files(output)
    if own_files & {path.resolve() for path in paths}:
        raise CommandError("The output file is also an input. Choose another.")
    if overwrite and output and output.exists() and (absent := missing(paths)):
        raise CommandError(printable(f"There is no {absent[0]}, so {output} is left as it is."))
    run = LocalRun(options, processes, lasting=output is not None)
    terms = f"{options}:{run.versions}:{code_version()}" if output else ""
    with open_output(output, form, terms, overwrite=overwrite) as out:
        items = items_at(paths, own_files)
        out.begin(items)
        if out.done:
            tell(f"Resuming after {counted(out.done, 'ruling')}.")
        try:
            with _progress_beside(out) as progress:
                total = _Total(paths, own_files)
                asyncio.run(_write_all(run, items, out, progress, total))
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


async def _write_all(
    run: LocalRun, items: Iterator[Item], out: Output, progress: Progress, total: _Total
) -> None:
    async with aclosing(run.results(items)) as results:
        async for item, result in results:
            _report(item, result, out)
            progress("summarizing", out.done, total.value)


def _own_files(output: Path | None) -> set[Path]:
    """What the run writes, also by a shell's redirection. Reading it would never end."""
    redirected = [path for path in map(Path, ("/dev/stdout", "/dev/stderr")) if path.is_file()]
    named = [output, bookmark_of(output)] if output else []
    return {path.resolve() for path in (*redirected, *named)}


def _report(item: Item, result: Reply | Problem, out: Output) -> None:
    if isinstance(result, Reply):
        out.write(item, result_line(item.ref, result.body), failed=False)
        return
    tell(printable(f"{item.ref}: {result.detail}"))
    if (
        out.form in (TEXT, LONG_TEXT) and out.stream is sys.stdout.buffer
    ):  # a person has just been told
        out.skip()
    else:
        out.write(item, error_line(item.ref, result), failed=True)


def _progress_beside(out: Output) -> AbstractContextManager[Progress]:
    if out.stream.isatty():  # the results themselves show it, and a bar would garble them
        return nullcontext(lambda stage, done, total: None)
    return shown_progress(announce_stages=False)
