"""The one training loop: seeded, with progress, early stopping and resumable checkpoints."""

import json
import math
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from typing import Generic, TypeVar

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor, nn

from models.training.run import Training, TrainingError

Batch = TypeVar("Batch")
Weights = dict[str, Tensor]

CHECKPOINT_FORMAT = "1"
MAX_GRADIENT_NORM = 2.0


@dataclass(frozen=True)
class Stage(Generic[Batch]):
    """What to learn, from what, and for how long."""

    name: str  # shown as progress, and names the checkpoint: unique within a run
    batches: Callable[[Random], Iterable[Batch]]  # one epoch, shuffled by the given dice
    loss: Callable[[Batch], Tensor]
    validate: Callable[[], float] | None  # higher is better; None keeps the last epoch
    epochs: int
    learning_rate: float
    patience: int = 3  # epochs without a better validation score
    weight_decay: float = 0.0
    rate_factor: Callable[[int], float] = lambda step: 1.0  # steps count across epochs
    data: str = ""  # a digest of the data, so that a checkpoint from other data is refused


@dataclass
class _Position:
    epoch: int = 0
    step: int = 0
    best_epoch: int = 0
    best_score: float = -math.inf


def train_stage(model: nn.Module, stage: Stage[Batch], training: Training) -> float:
    """Leave `model` in eval mode with its best weights, and return their validation score.

    The weights that it came with compete too, so a stage never makes the score worse. A stage that
    has finished in `training.checkpoints` is not run again.
    """
    learnt = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(learnt, stage.learning_rate, weight_decay=stage.weight_decay)
    checkpoint = _Checkpoint(model, optimizer, stage, training)
    at, best = checkpoint.resume() or (_Position(best_score=_score(model, stage)), _copy(model))

    while at.epoch < stage.epochs and at.epoch - at.best_epoch < stage.patience:
        training.progress(stage.name, at.epoch, stage.epochs)
        # Seeded by the epoch, a resumed run draws what an unbroken one would have.
        dice = Random(f"{training.seed} {stage.name} {at.epoch}")
        torch.manual_seed(dice.getrandbits(63))
        model.train()
        for batch in stage.batches(dice):
            optimizer.param_groups[0]["lr"] = stage.learning_rate * stage.rate_factor(at.step)
            optimizer.zero_grad()
            torch.autograd.backward(stage.loss(batch))
            nn.utils.clip_grad_norm_(learnt, MAX_GRADIENT_NORM)
            optimizer.step()
            at.step += 1
        at.epoch += 1
        if not torch.stack([weight.isfinite().all() for weight in learnt]).all():
            raise TrainingError(f"Training diverged in the stage {stage.name}. Try another seed.")
        score = _score(model, stage)
        if stage.validate is None or score > at.best_score:
            at.best_epoch, at.best_score, best = at.epoch, score, _copy(model)
        checkpoint.save(at, best)

    training.progress(stage.name, stage.epochs, stage.epochs)
    model.load_state_dict(best)
    model.eval()
    return at.best_score


def _score(model: nn.Module, stage: Stage[Batch]) -> float:
    model.eval()
    with torch.no_grad():
        return stage.validate() if stage.validate else 0.0


def _copy(model: nn.Module) -> Weights:
    return {name: weight.to("cpu", copy=True) for name, weight in model.state_dict().items()}


class _Checkpoint:
    """One safetensors file a stage: current and best weights, and the optimizer's moments."""

    def __init__(
        self,
        model: nn.Module,
        optimizer: torch.optim.Optimizer,
        stage: Stage[Batch],
        training: Training,
    ) -> None:
        self.model, self.optimizer = model, optimizer
        name = "-".join(f"{training.method} {stage.name}".split())
        self.file = training.checkpoints and training.checkpoints / f"{name}.safetensors"
        shapes = [list(weight.shape) for weight in model.parameters()]
        run = [CHECKPOINT_FORMAT, training.seed, stage.learning_rate, stage.data, shapes]
        self.run = json.dumps(run)

    def save(self, at: _Position, best: Weights) -> None:
        if not self.file:
            return
        parts = {"model": _copy(self.model), "best": best, **self.optimizer.state_dict()["state"]}
        tensors = {
            f"{part}/{name}": tensor.contiguous()
            for part, weights in parts.items()
            for name, tensor in weights.items()
        }
        self.file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = self.file.with_suffix(".partial")
        save_file(tensors, unfinished, {"run": self.run, "position": json.dumps(asdict(at))})
        unfinished.replace(self.file)

    def resume(self) -> tuple[_Position, Weights] | None:
        if not self.file or not self.file.exists():
            return None
        metadata, parts = _read(self.file)
        if metadata["run"] != self.run:
            raise TrainingError(
                f"The checkpoint {self.file} comes from a run with other data or another seed. "
                "Delete it, or keep this run's checkpoints in another folder."
            )
        self.model.load_state_dict(parts.pop("model"))
        best = parts.pop("best")
        moments = {int(index): state for index, state in parts.items()}
        self.optimizer.load_state_dict({**self.optimizer.state_dict(), "state": moments})
        return _Position(**json.loads(metadata["position"])), best


def _read(file: Path) -> tuple[dict[str, str], dict[str, Weights]]:
    parts: dict[str, Weights] = {}
    with safe_open(file, "pt") as stored:
        for key in stored.offset_keys():
            part, _, name = key.partition("/")
            parts.setdefault(part, {})[name] = stored.get_tensor(key)
        return stored.metadata(), parts
