"""Scores systems on a corpus, with bootstrap intervals, by subset, and against each other."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.evaluation.candidates import System
from models.evaluation.leitsatz_kinds import kind_of
from models.evaluation.rouge import Rouge, score
from models.summarizer import Summarizer
from models.training.corpus import CorpusError
from models.training.run import Example, Progress

FORMAT = 1
ALL = "all"
KINDS = ("propositional", "extractive", "abstractive", "topical")
RESAMPLES = 2000


class Estimate(NamedTuple):
    """A mean over rulings, with its 95% bootstrap interval."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:.1f} [{self.low:.1f}, {self.high:.1f}]"


class Estimates(NamedTuple):
    rouge1: Estimate
    rouge2: Estimate
    rouge_l: Estimate


@dataclass(frozen=True)
class Report:
    ids: list[str]
    subsets: dict[str, list[int]]  # all, each kind of Leitsatz and each group: places in `ids`
    scores: dict[str, list[Rouge]]  # for each system, one score a ruling

    def estimate(self, system: str, subset: str = ALL) -> Estimates:
        return bootstrap(self._rows(system, subset))

    def compare(self, system: str, baseline: str, subset: str = ALL) -> Estimates:
        """How far `system` is ahead of `baseline`, paired by ruling."""
        return bootstrap(self._rows(system, subset) - self._rows(baseline, subset))

    def table(self, baseline: str | None = None) -> str:
        """Markdown: one table a subset, with each system's lead over `baseline` if one is named."""
        return "\n\n".join(self._table(subset, baseline) for subset in self.subsets)

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "subsets": {
                subset: {
                    "rulings": len(rows),
                    "methods": {
                        name: _as_json(self.estimate(name, subset)) for name in self.scores
                    },
                }
                for subset, rows in self.subsets.items()
            },
            "rulings": [
                {"id": id_, "methods": {n: rows[i]._asdict() for n, rows in self.scores.items()}}
                for i, id_ in enumerate(self.ids)
            ],
        }

    def _rows(self, system: str, subset: str) -> NDArray[np.float64]:
        return np.array([self.scores[system][row] for row in self.subsets[subset]])

    def _table(self, subset: str, baseline: str | None) -> str:
        rows = [[f"{subset} ({len(self.subsets[subset])})", "ROUGE-1", "ROUGE-2", "ROUGE-L"]]
        rows += [[name, *map(str, self.estimate(name, subset))] for name in self.scores]
        if baseline:
            rows[0].append(f"ROUGE-1 over {baseline}")
            for row in rows[1:]:
                row.append(str(self.compare(row[0], baseline, subset).rouge1))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        rows.insert(1, ["-" * width for width in widths])
        return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def evaluate(
    systems: Mapping[str, System],
    examples: Iterable[Example],
    progress: Progress = lambda stage, done, total: None,
) -> Report:
    """Read `examples` once, and score every system on each. Progress has no total: it is 0."""
    ids: list[str] = []
    subsets: dict[str, list[int]] = {name: [] for name in (ALL, *KINDS)}
    scores: dict[str, list[Rouge]] = {name: [] for name in systems}
    for example in examples:
        if not example.leitsatz:
            continue
        for subset in _subsets_of(example):
            subsets.setdefault(subset, []).append(len(ids))
        ids.append(example.id)
        for name, system in systems.items():
            scores[name].append(score("\n".join(example.leitsatz), _summary(system, example)))
        progress("evaluating", len(ids), 0)
    if not ids:
        raise CorpusError("The corpus has no ruling with a Leitsatz to compare summaries with.")
    return Report(ids, {name: rows for name, rows in subsets.items() if rows}, scores)


def bootstrap(rows: NDArray[np.float64]) -> Estimates:
    dice = np.random.default_rng(0)
    draws = (dice.integers(len(rows), size=len(rows)) for _ in range(RESAMPLES))
    means = [np.bincount(draw, minlength=len(rows)) @ rows / len(rows) for draw in draws]
    columns = np.stack([rows.mean(axis=0), *np.percentile(means, [2.5, 97.5], axis=0)], axis=1)
    return Estimates(*(Estimate(*column) for column in columns.tolist()))


def _subsets_of(example: Example) -> list[str]:
    kind = kind_of(example)
    subsets = [ALL, kind] if kind == "topical" else [ALL, "propositional", kind]
    return [*subsets, f"group {example.group}"] if example.group else subsets


def _summary(system: System, example: Example) -> str:
    if isinstance(system, Summarizer):
        return system.summarize(example.ruling).text
    return system(example)


def _as_json(estimates: Estimates) -> dict[str, dict[str, float]]:
    return {measure: estimate._asdict() for measure, estimate in estimates._asdict().items()}
