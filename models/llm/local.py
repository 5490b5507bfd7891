"""`llm` within one process, for evaluation and benchmarks."""

import asyncio
from collections.abc import Iterable
from pathlib import Path

from models.checking.verdict import Report
from models.llm.config import Config
from models.llm.language_model import LanguageModel
from models.llm.steps import step
from models.summarizer import Summarizer, Summary
from rulings.ruling import Ruling


class Local(Summarizer):
    def __init__(self, config: Config, folder: Path, holding: Summarizer) -> None:
        self._config, self._folder, self._holding = config, folder, holding

    def summarize_all(self, rulings: Iterable[Ruling], limit: int | None = None) -> list[Summary]:
        async def run() -> list[Summary]:
            model = LanguageModel(self._config, self._folder)
            try:
                calls = (summarize(model, ruling, self._holding, limit) for ruling in rulings)
                return await asyncio.gather(*calls)
            finally:
                await model.close()

        return asyncio.run(run())

    def _summarize(self, ruling: Ruling, limit: int | None) -> Summary:
        return self.summarize_all([ruling], limit)[0]


async def summarize(
    model: LanguageModel, ruling: Ruling, holding: Summarizer, limit: int | None = None
) -> Summary:
    results: list[Summary | Report] = []

    def keep(_: Ruling, result: Summary | Report) -> bytes:
        results.append(result)
        return b""

    async def work(turn: bytes, first: bool) -> bytes:
        return step(turn, ruling if first else None, holding, keep)

    await model.summarize(work, limit)
    assert isinstance(results[0], Summary)
    return results[0]
