"""What every stage of one training shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from models.holding.choosing.critic import Critic
from models.holding.model import Model
from models.holding.networks.dense import Network
from models.holding.ranking.background import Background
from models.holding.ranking.features.sequences import Values
from models.holding.ranking.sentence_terms import Floats
from models.holding.training.critic import Pupil
from models.holding.training.learners import (
    Recipe,
    fit_network,
)
from models.training.run import Training

FOLDS = 5
LOYALTY = 100  # to a base model: the examples must outweigh it, so a few cannot move it far

Item = TypeVar("Item")
Fitted = TypeVar("Fitted")


@dataclass(frozen=True)
class Run:
    training: Training
    background: Background
    critic: Critic | Pupil  # a finished one, where the corpus cannot teach its own
    base: Model | None = None

    def fit(
        self,
        features: Sequence[Floats],
        targets: Sequence[Values],
        recipe: Recipe,
        base: Network | None,
    ) -> Network:
        loyalty = LOYALTY if base else 0
        return fit_network(features, targets, recipe, self.training.seed, base, loyalty)

    def folds(
        self,
        stage: str,
        items: Sequence[Item],
        fit: Callable[[Sequence[Item]], Fitted],
        count: int = FOLDS,
    ) -> tuple[Fitted, list[Fitted]]:
        """A fit to all the items, and for each item a fit that has not seen it."""
        fits = []
        for fold in range(count + 1):
            self.training.progress(stage, fold, count + 1)
            fits.append(fit([item for place, item in enumerate(items) if place % count != fold]))
        self.training.progress(stage, count + 1, count + 1)
        return fits[count], [fits[place % count] for place in range(len(items))]
