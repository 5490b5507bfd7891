"""What every trainable method is handed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from rulings.ruling import Ruling

Progress = Callable[[str, int, int], None]  # stage, steps done, steps in all


@dataclass(frozen=True, slots=True)
class Example:
    id: str
    ruling: Ruling
    leitsatz: list[str]  # its paragraphs; empty for an unlabelled ruling
    group: str | None = None


class TrainingError(Exception):
    """Training cannot go ahead. The message names the cause and the way out."""


@dataclass(frozen=True, slots=True)
class Training:
    """One run. Each iterable can be read again, and may stream from disk."""

    method: str
    examples: Iterable[Example]
    out: Path  # an existing folder, which the run fills with a model
    base: Path | None = None  # a model to build on, without forgetting what it knows
    unlabelled: Iterable[Example] = ()
    leitsaetze: Iterable[list[str]] = ()  # Leitsätze without their rulings
    seed: int = 0
    device: str = "auto"  # or "cpu" or "cuda"
    checkpoints: Path | None = None  # a run saves its state here, and resumes from it
    progress: Progress = lambda stage, done, total: None
