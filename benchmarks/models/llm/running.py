"""Runs `llm` on a sample of rulings, without a gateway."""

import asyncio
import json
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from models.llm.config import Config
from models.llm.exam import Exam
from models.llm.language_model import LanguageModel
from models.llm.messages import ServerError, Turn
from models.llm.replies import read_written
from models.llm.steps import step
from models.methods import METHODS
from models.summarizer import Summarizer
from models.training.corpus import Corpus, read_example
from rulings.ruling import Ruling
from workers.answers.writing import summary_of

Row = dict[str, Any]


def sample(corpus: Path, count: int) -> tuple[list[Row], list[Ruling]]:
    everything = [row for _, row in Corpus([corpus]).records() if isinstance(row, dict)]
    rows = Random(0).sample(everything, count)
    return rows, [read_example(row, labelled=True).ruling for row in rows]


class Unexamined(LanguageModel):
    """The exam runs beside the rulings, so that it costs no rounds of its own."""

    async def examine(self, again: bool = False) -> Exam:
        return Exam(self.config.model, True, 0, 0, [], "")


async def _answer(model: LanguageModel, ruling: Ruling, holding: Summarizer) -> Row:
    replies: list[str] = []

    def render(ruling: Ruling, summary: Any) -> bytes:
        method = summary.stand_in or "llm"
        return msgspec.json.encode(summary_of(ruling, summary, method, model.version()))

    async def work(turn: bytes, first: bool) -> bytes:
        replies.extend(filter(None, [msgspec.msgpack.decode(turn, type=Turn).reply]))
        return step(turn, ruling if first else None, holding, render)

    answer: Row = json.loads((await model.summarize(work)).body)
    answer["drafts"] = []
    with suppress(ServerError, IndexError):
        answer["drafts"] = [" ".join(p.text.split()) for p in read_written(replies[0]).principles]
    return answer


async def answers(config: Config, rulings: list[Ruling]) -> tuple[list[Row], Counter[Any]]:
    model, holding = Unexamined(config, Path(tempfile.gettempdir())), METHODS["holding"].load()
    rows = await asyncio.gather(*(_answer(model, ruling, holding) for ruling in rulings))
    await model.close()
    return rows, model.counts
