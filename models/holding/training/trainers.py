"""The two trainers: logistic regression on sparse counts, and the small network."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from scipy import optimize, sparse
from torch.nn import functional

from models.holding.networks.dense import DenseNetwork, sigmoid
from models.holding.ranking.features.sequences import Values
from models.holding.ranking.sentence_terms import Encoded, Floats

Loss = Callable[[torch.Tensor, torch.Tensor, torch.Tensor], torch.Tensor]  # logits, targets, group
_WEIGHTS = ("hidden", "hidden_bias", "output", "output_bias")


def gram_counts(encoded: Encoded, size: int) -> sparse.csr_array:
    rows, grams = np.tile(encoded.sentence, 2), np.concatenate((encoded.word, encoded.pair))
    counts = (np.ones(len(rows), np.float32), (rows.astype(np.int32), grams.astype(np.int32)))
    return sparse.csr_array(counts, shape=(len(encoded.starts), size))


def train_linear(
    counts: sparse.csr_array, targets: Values, penalty: float, start: Floats | None = None
) -> Floats:
    """Logistic regression, with its weights drawn towards `start`."""
    weights = np.zeros(counts.shape[1], np.float32) if start is None else start.copy()
    offset = counts @ weights
    used = np.flatnonzero(np.bincount(counts.indices, minlength=len(weights)))
    counts = counts[:, used]
    transposed = counts.T.tocsr()

    def loss(change: Values) -> tuple[float, Values]:
        logits = counts @ change.astype(np.float32) + offset
        value = (np.logaddexp(0, logits) - targets * logits).sum(dtype=np.float64)
        slope = transposed @ (sigmoid(logits) - targets).astype(np.float32)
        return value + penalty * (change @ change) / 2, slope + penalty * change

    if len(used):
        options = {"maxiter": 80, "maxcor": 5, "ftol": 1e-4}
        fit = optimize.minimize(
            loss, np.zeros(len(used)), jac=True, method="L-BFGS-B", options=options
        )
        weights[used] += fit.x
    return weights


@dataclass(frozen=True)
class DenseSchedule:
    outputs: tuple[str, ...]
    hidden: int
    epochs: int
    groups_a_step: int
    loss: Loss
    decay: float = 0.3
    dropout: float = 0.25
    rate: float = 3e-3
    fewest_steps: int = 150


def each_row(logits: torch.Tensor, targets: torch.Tensor, group: torch.Tensor) -> torch.Tensor:
    """Cross-entropy. A target of NaN is unknown."""
    known = ~targets.isnan()
    losses = functional.binary_cross_entropy_with_logits(
        logits, targets.nan_to_num(), reduction="none"
    )
    return (losses * known).sum()


def best_of_group(logits: torch.Tensor, targets: torch.Tensor, group: torch.Tensor) -> torch.Tensor:
    """Each ruling's best sentences should take its softmax."""

    def summed(values: torch.Tensor) -> torch.Tensor:
        return values.new_zeros(int(group[-1]) + 1, 1).index_add(0, group, values)[group]

    wanted = targets**2 / (summed(targets**2) + 0.3)
    listwise = -(wanted * (logits - summed(logits.exp()).log())).sum()
    return listwise + 0.05 * each_row(logits - 3, targets, group)


def train_dense_network(
    names: tuple[str, ...],
    features: Sequence[Floats],
    targets: Sequence[Values],
    schedule: DenseSchedule,
    seed: int,
    base: DenseNetwork | None = None,
    loyalty: float = 0,
) -> DenseNetwork:
    """On groups of rows. With a `base`, `loyalty` is the cost of moving away from it."""
    generator = torch.Generator().manual_seed(seed)
    start = base or _untrained(names, features, schedule, seed)
    inputs = [torch.from_numpy(start.standardized(rows)) for rows in features]
    wanted = [torch.tensor(rows, dtype=torch.float32) for rows in targets]
    origin = [torch.tensor(getattr(start, name)) for name in _WEIGHTS]
    weights = [tensor.clone().requires_grad_() for tensor in origin]
    hidden, hidden_bias, output, output_bias = weights
    optimizer = torch.optim.AdamW(
        weights, schedule.rate, weight_decay=0 if base else schedule.decay
    )
    steps = max(schedule.epochs * len(inputs) // schedule.groups_a_step, schedule.fewest_steps)
    order: list[int] = []
    for step in range(steps):
        if len(order) < schedule.groups_a_step:
            order += torch.randperm(len(inputs), generator=generator).tolist()
        batch, order = order[: schedule.groups_a_step], order[schedule.groups_a_step :]
        group = torch.repeat_interleave(torch.tensor([len(inputs[number]) for number in batch]))
        active = (torch.cat([inputs[number] for number in batch]) @ hidden + hidden_bias).relu()
        kept = torch.rand(active.shape, generator=generator) >= schedule.dropout
        logits = (active * kept / (1 - schedule.dropout)) @ output + output_bias
        loss = schedule.loss(logits, torch.cat([wanted[number] for number in batch]), group)
        moved = sum(((now - was) ** 2).sum() for now, was in zip(weights, origin, strict=True))
        torch.autograd.backward(loss + loyalty * moved * len(batch) / len(inputs))
        optimizer.param_groups[0]["lr"] = schedule.rate * (1 - step / steps)
        optimizer.step()
        optimizer.zero_grad()
    trained = (tensor.detach().numpy() for tensor in weights)
    return DenseNetwork(start.inputs, start.outputs, start.mean, start.scale, *trained)


def _untrained(
    names: tuple[str, ...], features: Sequence[Floats], schedule: DenseSchedule, seed: int
) -> DenseNetwork:
    hidden, outputs = schedule.hidden, len(schedule.outputs)
    rows = np.concatenate(features[:: len(features) // 2000 + 1])
    # A rare yes-or-no feature must not be blown up to the size of the others.
    floor = np.where(((rows == 0) | (rows == 1)).all(axis=0), 0.4, 0.01)
    random = np.random.default_rng(seed)

    def uniform(fan_in: int, fan_out: int) -> Floats:
        bound = fan_in**-0.5
        return np.asarray(random.uniform(-bound, bound, (fan_in, fan_out)), np.float32)

    return DenseNetwork(
        names,
        schedule.outputs,
        rows.mean(axis=0),
        np.maximum(rows.std(axis=0), floor).astype(np.float32),
        uniform(rows.shape[1], hidden),
        np.zeros(hidden, np.float32),
        uniform(hidden, outputs),
        np.zeros(outputs, np.float32),
    )
