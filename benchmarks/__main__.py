"""Speed and memory, each figure beside its peer, as Markdown. docs/speed.md gives the method."""

import argparse
import itertools
import sys
import traceback
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from benchmarks.speed import calls, features, jobs, load, local, sizes, table
from benchmarks.speed.bench import Bench
from workers.backends.process import use_one_thread

TIMED = {
    "calls": calls.against_sumy,
    "pdf": local.pdf,
    "cache": calls.cache_hits,
    "celery": calls.celery,
    "batch": jobs.two_cores,
    "busy": jobs.while_busy,
    "scale": sizes.ten_times,
    "cold": local.cold_start,
    "footprint": sizes.footprint,
}
# These measure no time, and so may run beside other work.
LONG = {"soak-embedded": load.soak_embedded, "soak-celery": load.soak_celery, "flat": load.flat}
TARGETS = TIMED | LONG
GROUPS = {"quick": [*TIMED, "features"], "long": [*LONG]}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("corpus", type=Path, help="the corpus's folder, with files/ beside it")
    choices = [*GROUPS, *TARGETS, "features"]
    parser.add_argument("--only", nargs="+", choices=choices, default=[*GROUPS])
    parser.add_argument("--share", type=float, default=1, help="of the work, to try it out: 0.05")
    arguments = parser.parse_args()
    parts = [part for name in arguments.only for part in GROUPS.get(name, [name])]
    use_one_thread()
    bench = Bench(arguments.corpus, arguments.share)
    print(table.hardware())
    failed: list[str] = []

    def lines(part: str, cells: Iterable[Sequence[str]]) -> Iterator[Sequence[str]]:
        """One part's fault must not cost the figures of the others."""
        try:
            yield from cells
        except Exception:
            traceback.print_exc()
            failed.append(part)

    if targets := [part for part in parts if part in TARGETS]:
        measured = (lines(part, map(table.Row.cells, TARGETS[part](bench))) for part in targets)
        table.show(table.HEAD, itertools.chain.from_iterable(measured))
    if "features" in parts:
        table.show(features.HEAD, lines("features", features.rows(bench)))
    if failed:
        sys.exit(f"These parts failed: {' '.join(failed)}")


if __name__ == "__main__":
    main()
