"""Time and memory of training on a corpus, and on ten times as much.

    python -m benchmarks.models.training_scale ../shared/corpus/train*.jsonl.gz

Both are written out as verdict JSON files, one a ruling, like the first paper's data set. Each kind
of label gets one epoch, so that early stopping does not blur the ratio.
"""

import json
import multiprocessing
import resource
import sys
import tempfile
from pathlib import Path

from models.papers.glaser.extractors import training as search
from models.training.corpus import Corpus
from models.training.run import Training

METHOD = "att-x"
PARTS = {"tenor": "tenor", "facts": "facts", "reasoning": "reasons"}


def write_verdicts(corpus: Corpus, folder: Path, copies: int) -> int:
    written = 0
    for example in corpus:
        verdict = {
            key: [sentence.text for sentence in example.ruling.sentences_in(section)]
            for key, section in PARTS.items()
        }
        for _ in range(copies):
            row = {"id": str(written), **verdict, "guiding_principle": [example.leitsatz, []]}
            (folder / f"{written}.json").write_text(json.dumps(row), encoding="utf-8")
            written += 1
    return written


def train(verdicts: Path) -> tuple[float, float]:
    """CPU seconds and peak megabytes of this process."""
    with tempfile.TemporaryDirectory() as out:
        training = Training(METHOD, Corpus([verdicts]), Path(out), device="cpu")
        search.train(training, search.Effort(rates=1, epochs=1))
    usage = resource.getrusage(resource.RUSAGE_SELF)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    corpus = Corpus(map(Path, sys.argv[1:]))
    results = []
    for copies in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            rulings = write_verdicts(corpus, Path(folder), copies)
            with multiprocessing.get_context("spawn").Pool(1) as fresh:
                seconds, megabytes = fresh.apply(train, [Path(folder)])
        print(f"{rulings:>6} rulings: {seconds:.0f} CPU seconds, {megabytes:.0f} MB", flush=True)
        results.append((seconds, megabytes))
    time_ratio, memory_ratio = (large / small for small, large in zip(*results, strict=True))
    print(f"Ten times the corpus takes {time_ratio:.1f}x the time, {memory_ratio:.1f}x the memory.")


if __name__ == "__main__":
    main()
