"""The CPU time of `llm`'s steps and client beside that of `holding`, from bytes to the answer.

python -m benchmarks.models.llm.own_work CORPUS [RULINGS]
"""

import asyncio
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from models.llm.config import Config
from models.llm.language_model import LanguageModel
from models.llm.local import summarize
from models.methods import METHODS
from models.training.corpus import Corpus
from rulings.read import read_ruling
from tests.models.llm.fake_server import FakeServer
from workers.answers.writing import summary_of
from workers.backends.process import use_one_thread


async def ratio(texts: list[bytes], model: LanguageModel) -> float:
    """By this thread's time, which leaves out the fake server's."""
    holding, seconds = METHODS["holding"].load(), {"holding": 0.0, "llm": 0.0}
    for number, text in enumerate(texts):
        for method in sorted(seconds, reverse=number % 2 == 0):
            start = time.thread_time()
            ruling = read_ruling(text)
            if method == "llm":
                summary = await summarize(model, ruling, holding)
            else:
                summary = holding.summarize(ruling)
            summary_of(ruling, summary, method, "")
            if number >= len(texts) // 5:  # the first are the warm-up
                seconds[method] += time.thread_time() - start
    await model.close()
    return seconds["llm"] / seconds["holding"]


def main(corpus: Path, count: int) -> None:
    rows = (row for _, row in Corpus([corpus]).records() if isinstance(row, dict))
    texts = [row["text"].encode() for row in islice(rows, count)]
    with FakeServer() as server, tempfile.TemporaryDirectory() as folder:
        for budget in (None, 2900):
            model = LanguageModel(Config(server.url, "fake", budget=budget), Path(folder))
            print(f"budget {budget}: {asyncio.run(ratio(texts, model)):.1f} times holding")


if __name__ == "__main__":
    use_one_thread()
    match sys.argv[1:]:
        case [corpus, *count] if len(count) < 2:
            main(Path(corpus), int(count[0]) if count else 150)
        case _:
            sys.exit(__doc__)
