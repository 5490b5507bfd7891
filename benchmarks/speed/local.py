"""Without the service: reading PDFs, and the command's start from cold."""

import subprocess
import sys
from collections.abc import Iterator
from compileall import compile_dir
from pathlib import Path
from statistics import mean, median
from tempfile import NamedTemporaryFile

from benchmarks.rulings.files import expectations
from benchmarks.speed.bench import Bench, milliseconds
from benchmarks.speed.table import Row
from rulings.read import read_ruling
from tests.commands import LEITSATZ


def readable(bench: Bench, suffix: str) -> list[Path]:
    """The courts' real files of one format."""
    names = [row["file"] for row in expectations(bench.files) if row["readable"]]
    paths = [bench.files / name for name in names if name.endswith(suffix)]
    return paths[: bench.scaled(len(paths))]


def pdf(bench: Bench) -> Iterator[Row]:
    paths = readable(bench, ".pdf")
    read_ruling(paths[0].read_bytes())
    ours = mean(milliseconds(lambda path: read_ruling(path.read_bytes()), paths * 2))
    peer = mean(milliseconds(_run, [("pdftotext", "-layout", path, "-") for path in paths * 2]))
    what = f"A PDF into a `Ruling`, mean of {len(paths)}"
    yield Row(what, ours, "ms", "`pdftotext -layout`", peer, at_most=3)


def cold_start(bench: Bench) -> Iterator[Row]:
    for package in ("app", "workers", "models", "rulings"):  # torch has its bytecode too
        compile_dir(Path(__file__).parents[2] / package, quiet=1)
    with NamedTemporaryFile() as ruling:
        Path(ruling.name).write_bytes(sorted(bench.test, key=len)[len(bench.test) // 2])
        commands = [(LEITSATZ, "summarize", ruling.name), (sys.executable, "-c", "import torch")]
        times = milliseconds(_run, commands * bench.scaled(5))
    what = "`leitsatz summarize` from cold, median"
    yield Row(what, median(times[::2]), "ms", "`import torch`", median(times[1::2]), at_most=1)


def _run(command: tuple[str | Path, ...]) -> None:
    subprocess.run(command, check=True, capture_output=True)
