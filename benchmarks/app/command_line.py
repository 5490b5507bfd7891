"""`leitsatz summarize`: its cold start, its use of the cores, and its memory on a growing archive.

python -m benchmarks.app.command_line ../shared/corpus/unlabelled.jsonl.gz
"""

import argparse
import gzip
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.commands import LEITSATZ
from tests.conftest import EXAMPLE
from workers.settings import MB, cores

COLD_STARTS = 7


def seconds(*command: object) -> float:
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), check=False, capture_output=True)
    return time.perf_counter() - start


def cold_start(method: str) -> None:
    summarize = (LEITSATZ, "summarize", EXAMPLE, "--method", method)
    subprocess.run(list(map(str, summarize)), check=True, capture_output=True)
    pairs = [
        (seconds(*summarize), seconds(sys.executable, "-c", "import torch"))
        for _ in range(COLD_STARTS)
    ]
    ours, torch = map(statistics.median, zip(*pairs, strict=True))
    print(f"One file from cold: {ours:.2f} s, {ours / torch:.2f}× `import torch` ({torch:.2f} s)")


def use_of_cores(archive: Path, method: str) -> None:
    command = (LEITSATZ, "summarize", archive, "--json", "--method", method, "--processes")
    one, all_ = seconds(*command, 1), seconds(*command, cores())
    print(f"{cores()} processes: {all_:.1f} s, {one / all_:.2f}× as fast as one ({one:.1f} s)")


def memory(archive: Path, method: str, times: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        rulings, output = Path(folder) / "rulings.jsonl", Path(folder) / "results.jsonl"
        rows = gzip.decompress(archive.read_bytes())
        with rulings.open("wb") as file:
            file.writelines([rows] * times)
        command = [LEITSATZ, "summarize", rulings, "--method", method, "--output", output]
        process = psutil.Popen(command, stderr=subprocess.DEVNULL)
        own = worker = 0
        while process.poll() is None:
            with suppress(psutil.Error):
                own = max(own, process.memory_info().rss)
                worker = max([worker, *(child.memory_info().rss for child in process.children())])
            time.sleep(0.1)
        with output.open("rb") as results:
            count = sum(1 for _ in results)
    assert count == rows.count(b"\n") * times
    print(f"{count:,} rulings: the command {own / MB:.0f} MB, a worker {worker / MB:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, help="gzipped JSON Lines of rulings")
    parser.add_argument("--method", default="holding")
    parser.add_argument("--only", choices=["start", "cores", "memory"])
    arguments = parser.parse_args()
    if arguments.only in (None, "start"):
        cold_start(arguments.method)
    if arguments.only in (None, "cores"):
        use_of_cores(arguments.archive, arguments.method)
    if arguments.only in (None, "memory"):
        for times in (1, 10):
            memory(arguments.archive, arguments.method, times)


if __name__ == "__main__":
    main()
