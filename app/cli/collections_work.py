"""What the commands of `leitsatz collection` do."""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import aclosing, closing, suppress
from pathlib import Path
from typing import Any, cast

import typer
from pydantic import ValidationError

from app.cli.failures import CommandError
from app.cli.progress import counted, shown_progress, tell
from app.cli.result_formats import printable
from app.exports import labels
from app.exports.hits import MEDIA_TYPES, Format, export
from app.exports.shown import Shown
from workers.collections.search.hits import Search
from workers.collections.shapes import About, Hit
from workers.collections.store import Collections
from workers.jobs.store import JobStore
from workers.options import Options
from workers.problems import Problem
from workers.settings import Settings


def add(name: str, paths: list[Path], method: str | None, processes: int | None) -> int:
    """Returns how many rulings failed. Run again, it doubles nothing."""
    from app.cli.local_run import LocalRun
    from app.cli.sources import items_at, missing

    if absent := missing(paths):
        raise CommandError(printable(f"There is no {absent[0]}."))
    run = LocalRun(
        Options(Settings().default_method).updated({"method": method}), processes, keep=True
    )
    counts: Counter[str] = Counter()

    async def keep_all(kept: Collections, collection_id: str) -> None:
        with shown_progress(announce_stages=False) as progress:
            async with aclosing(run.results(items_at(paths, set()))) as results:
                async for item, result in results:
                    if isinstance(result, Problem):
                        tell(printable(f"{item.ref}: {result.detail}"))
                        kept.note_failure(collection_id, item.ref, result)
                        counts["failed"] += 1
                    else:
                        given = (collection_id, item.ref, result.body, result.attachment)
                        _, known = await asyncio.to_thread(kept.keep, *given)
                        counts["known" if known else "added"] += 1
                    progress("summarizing", counts.total(), 0)

    with closing(_collections()) as kept:
        if not name.strip():
            raise CommandError("A collection needs a name.")
        asyncio.run(keep_all(kept, (_find(kept, name) or kept.create(name.strip())).id))
    added = counted(counts["added"], "ruling")
    tell(f"{added} added, {counts['known']:,} there already, {counts['failed']:,} failed.")
    return counts["failed"]


def checked(options: dict[str, Any]) -> Search:
    try:
        return Search.model_validate(options)
    except ValidationError as error:
        fault = error.errors()[0]
        raise CommandError(f"--{fault['loc'][0]}: {fault['msg']}.") from None


def show_hits(name: str, search: Search, limit: int) -> None:
    kept = _collections()
    with kept.open(_known(kept, name).id) as collection:
        hits = collection.search(search, limit, 0)
    for hit in hits.items:
        print(*map(printable, _lines(hit)), "", sep="\n")
    shown = f"The first {len(hits.items):,} of " if len(hits.items) < hits.total else ""
    tell(f"{shown}{counted(hits.total, 'hit')}.")


def write(name: str, search: Search, output: Path | None) -> None:
    form = output.suffix.lower().removeprefix(".") if output else "jsonl"
    if form not in MEDIA_TYPES:
        raise CommandError(f"The output's name must end in one of: .{', .'.join(MEDIA_TYPES)}.")
    kept = _collections()
    _, hits, content = export(kept, _known(kept, name).id, search, cast(Format, form))
    if not output:
        sys.stdout.buffer.writelines(content)
        return
    if output.exists():
        raise CommandError(printable(f"{output} exists. Remove it, or choose another name."))
    try:
        with output.open("wb") as file:
            file.writelines(content)
    except BaseException:
        output.unlink(missing_ok=True)  # half a file would pass for all hits
        raise
    tell(f"{counted(hits, 'hit')} written.")


def show_all() -> None:
    for about in _collections().named():
        print(printable(f"{about.id}  {about.total:>7,}  {about.name}"))


def erase(name: str, ruling_id: str | None, *, asking: bool) -> None:
    kept = _collections()
    about = _known(kept, name)
    what = "this ruling" if ruling_id else f"{about.name} with {counted(about.total, 'ruling')}"
    if asking:
        typer.confirm(printable(f"Erase {what} for good?"), abort=True, err=True)
    kept.erase_ruling(about.id, ruling_id) if ruling_id else kept.erase(about.id)


def _collections() -> Collections:
    settings = Settings()
    return Collections(settings, JobStore(settings))


def _find(kept: Collections, name: str) -> About | None:
    with suppress(Problem):
        return kept.about(name)
    named = [about for about in kept.named() if about.name == name.strip()]
    if len(named) > 1:
        raise CommandError("Several have this name. Give the id from `leitsatz collection list`.")
    return named[0] if named else None


def _known(kept: Collections, name: str) -> About:
    if about := _find(kept, name):
        return about
    raise CommandError("There is no such collection. `leitsatz collection list` shows them.")


def _lines(hit: Hit) -> Iterator[str]:
    shown = Shown.model_validate(hit)
    yield f"== {labels.heading_of(shown)}  [{hit.id}]"
    yield from (f"!! {note}" for note in labels.overturnings(shown))
    yield from (f"!  {note}" for note in labels.caveats(shown))
    yield from filter(None, [hit.digest.title])
    for principle in shown.principles:
        origin = "edited" if principle.edited else "machine-made"
        notes = [origin, labels.pinpoint(principle.sources), *labels.marks_of(principle)]
        yield f"  {principle.text} [{labels.joined(notes, '; ')}]"
    if snippet := hit.snippet:
        place = f" (Rn. {snippet.margin_number})" if snippet.margin_number else ""
        yield f"  > {snippet.text}{place}"
