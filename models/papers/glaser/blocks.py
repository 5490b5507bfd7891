"""The first paper's building blocks. Sequences are [row, step, width], padded at their end."""

from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from models.papers.glaser.words import PAD

WIDTH = 100  # of every layer, as in the paper
_HALF = np.array(0.5, np.float32)


def perceptron(*widths: int) -> nn.Sequential:
    """Linear layers with a ReLU between each two."""
    layers = [layer for pair in pairwise(widths) for layer in (nn.ReLU(), nn.Linear(*pair))]
    return nn.Sequential(*layers[1:])


def masked_softmax(scores: Tensor, mask: Tensor) -> Tensor:
    """Weights over the last dimension. They are zero where nothing is left to weigh."""
    return scores.masked_fill(~mask, -1e4).softmax(dim=-1) * mask


def last_step(states: Tensor, mask: Tensor) -> Tensor:
    """Each row's last real state, or zeros for an empty row."""
    rows = torch.arange(len(states), device=states.device)
    return states[rows, (mask.sum(dim=1) - 1).clamp(min=0)] * mask[:, :1]


class WordStates(nn.Module):
    """Fixed word vectors under a perceptron."""

    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.vectors = nn.Parameter(vectors.clone(), requires_grad=False)
        self.layers = perceptron(WIDTH, WIDTH, WIDTH)

    @torch.no_grad()
    def settle(self) -> None:
        self.vectors.copy_(self.layers(self.vectors))
        self.layers = nn.Sequential()

    def distinct(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """The state of each distinct word, computed once, and each id's row among them."""
        words, rows = torch.unique(ids, return_inverse=True)
        return self.layers(nn.functional.embedding(words, self.vectors)), rows

    def forward(self, ids: Tensor) -> Tensor:
        states, rows = self.distinct(ids)
        return nn.functional.embedding(rows, states)


class Convolutions(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.ModuleList(nn.Conv1d(WIDTH, WIDTH, 3, padding=1) for _ in range(2))

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        # Masking each layer keeps a row's result the same in any batch.
        states, mask = states.transpose(1, 2), mask[:, None]
        for layer in self.layers:
            states = layer(states * mask).relu()
        return (states * mask).transpose(1, 2)


class Recurrence(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.gru = nn.GRU(WIDTH, WIDTH, batch_first=True)

    def forward(self, states: Tensor) -> Tensor:
        following: Tensor = self.gru(states)[0]
        return following


class BothWays(nn.Module):
    """A bidirectional GRU whose directions are added, and which never reads padding first."""

    def __init__(self) -> None:
        super().__init__()
        self.forwards, self.backwards = Recurrence(), Recurrence()
        self._settled: _SideBySide | None = None

    def settle(self) -> None:
        self._settled = _SideBySide(self.forwards.gru, self.backwards.gru)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        steps = torch.arange(mask.shape[1], device=mask.device)
        mirror = torch.where(mask, mask.sum(dim=1, keepdim=True) - 1 - steps, steps)[..., None]
        mirrored = states.take_along_dim(mirror, dim=1)
        if len(states) == 1 and states.is_cpu and not torch.is_grad_enabled():
            side_by_side = self._settled or _SideBySide(self.forwards.gru, self.backwards.gru)
            forwards, backwards = side_by_side(torch.cat((states, mirrored)))[:, None]
        else:
            forwards, backwards = self.forwards(states), self.backwards(mirrored)
        both: Tensor = forwards + backwards.take_along_dim(mirror, dim=1)
        return both


class _SideBySide:
    """Each row through its own GRU. Steps this small take NumPy a third of torch's time."""

    def __init__(self, *grus: nn.GRU) -> None:
        # Each is [gate, row, input or 1, output]. The gates are reset, update and new.
        self.of_input, self.of_state, self.input_bias, self.state_bias = (
            torch.stack([w.detach().view(3, WIDTH, -1).mT for w in each], 1).cpu().numpy().copy()
            for each in zip(*(gru.parameters() for gru in grus), strict=True)
        )

    def __call__(self, rows: Tensor) -> Tensor:
        inputs = rows.numpy() @ self.of_input + self.input_bias
        inputs[:2] += self.state_bias[:2]
        inputs = inputs.transpose(2, 0, 1, 3)[..., None, :].copy()
        states = np.zeros((len(inputs) + 1, len(rows), 1, WIDTH), np.float32)
        carried, new_bias = np.empty_like(self.state_bias), self.state_bias[2]
        gates, (reset, update, new) = carried[:2], carried
        steps = zip(inputs[:, :2], inputs[:, 2], pairwise(states), strict=True)
        for to_gates, to_new, (state, following) in steps:
            np.matmul(state, self.of_state, out=carried)
            np.add(_HALF, _HALF * np.tanh(_HALF * (to_gates + gates)), out=gates)  # the sigmoid
            np.tanh(to_new + reset * (new + new_bias), out=new)
            np.add(new, update * (state - new), out=following)
        return torch.from_numpy(states[1:, :, 0]).transpose(0, 1)


class AttentionEncoder(nn.Module):
    """A sentence is the sum of its words, weighted by their dot product with a learnt query."""

    def __init__(self) -> None:
        super().__init__()
        self.query = nn.Parameter(torch.randn(WIDTH) / WIDTH**0.5)

    def forward(self, words: WordStates, ids: Tensor) -> Tensor:
        mask = ids != PAD
        states, rows = words.distinct(ids[mask])
        of_words = (states @ self.query).index_select(0, rows)
        scores = of_words.new_zeros(ids.shape).masked_scatter(mask, of_words)
        lengths = mask.sum(dim=1)
        # A bag sums without first spreading the states over every place in every sentence.
        return nn.functional.embedding_bag(
            rows,
            states,
            offsets=lengths.cumsum(0) - lengths,
            mode="sum",
            per_sample_weights=masked_softmax(scores, mask)[mask],
        )


class ConvolutionEncoder(nn.Module):
    """A sentence is the maximum over its convolved words."""

    def __init__(self) -> None:
        super().__init__()
        self.convolutions = Convolutions()

    def forward(self, words: WordStates, ids: Tensor) -> Tensor:
        states: Tensor = self.convolutions(words(ids), ids != PAD)
        return states.amax(dim=1)


class RecurrentEncoder(nn.Module):
    """A sentence is a GRU's state after its last word."""

    def __init__(self) -> None:
        super().__init__()
        self.recurrence = Recurrence()

    def forward(self, words: WordStates, ids: Tensor) -> Tensor:
        return last_step(self.recurrence(words(ids)), ids != PAD)
