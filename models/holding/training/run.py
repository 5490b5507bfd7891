"""What every stage of one training shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from models.holding.choosing.critic import Critic
from models.holding.model import Model
from models.holding.networks.dense import DenseNetwork, Features
from models.holding.ranking.background import Background
from models.holding.ranking.features.sequences import Values
from models.holding.ranking.sentence_terms import Floats
from models.holding.training.critic import PretrainedCritic
from models.holding.training.trainers import DenseSchedule, train_dense_network
from models.training.run import Training

FOLDS = 5
LOYALTY = 100  # to a base model: the examples must outweigh it, so a few cannot move it far

Item = TypeVar("Item")
Trained = TypeVar("Trained")


@dataclass(frozen=True)
class Run:
    training: Training
    background: Background
    critic: Critic | PretrainedCritic  # a finished one, where the corpus cannot teach its own
    base: Model | None = None

    def inputs(self, name: str, features: Features) -> tuple[str, ...]:
        """Of the network `name`: all of today's features, but a base model keeps to its own."""
        return self.base.networks[name].inputs if self.base else tuple(features)

    def train(
        self,
        name: str,
        inputs: tuple[str, ...],
        tables: Sequence[Floats],
        targets: Sequence[Values],
        schedule: DenseSchedule,
    ) -> DenseNetwork:
        base, loyalty = (self.base.networks[name], LOYALTY) if self.base else (None, 0)
        seed = self.training.seed
        return train_dense_network(inputs, tables, targets, schedule, seed, base, loyalty)

    def folds(
        self,
        stage: str,
        items: Sequence[Item],
        train: Callable[[Sequence[Item]], Trained],
        count: int = FOLDS,
    ) -> tuple[Trained, list[Trained]]:
        """One trained on all the items, and for each item one that has not seen it."""
        trained = []
        for fold in range(count + 1):
            self.training.progress(stage, fold, count + 1)
            trained.append(
                train([item for place, item in enumerate(items) if place % count != fold])
            )
        self.training.progress(stage, count + 1, count + 1)
        return trained[count], [trained[place % count] for place in range(len(items))]
