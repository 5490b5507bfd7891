"""The one batched beam search. It knows a model only as a function from step to step."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor

Tensors = tuple[Tensor, ...]  # each has one row an input, or one row a hypothesis

# (last token of each row, state, context) -> (log-probabilities of the next token, next state)
Step = Callable[[Tensor, Tensors, Tensors], tuple[Tensor, Tensors]]


@dataclass(frozen=True, slots=True)
class Hypothesis:
    tokens: list[int]  # without the start token, with the token that ended it
    log_probability: float
    score: float  # the log-probability, normalised for length


@dataclass(frozen=True, slots=True)
class BeamSearch:
    start: int  # fed to the first step
    stop: int | None = None  # ends a hypothesis
    sentence_end: int | None = None  # ends a hypothesis when it stands `max_sentences` times
    width: int = 5
    max_tokens: int = 150
    max_sentences: int = 3
    length_power: float = 1.0  # a score is log-probability / length ** length_power
    block_trigrams: bool = True

    @torch.no_grad()
    def run(self, step: Step, state: Tensors, context: Tensors = ()) -> list[list[Hypothesis]]:
        """For each input, its best hypotheses, best first.

        `state` follows the hypotheses from step to step. `context`, such as an encoder's output,
        stays as it is. Both come with one row an input and reach `step` with `width` rows an input.
        """
        inputs, device = len(state[0]), state[0].device
        state, context = self._widened(state), self._widened(context)
        rows = inputs * self.width
        first_rows = torch.arange(0, rows, self.width, device=device)[:, None]
        tokens = torch.zeros((rows, 0), dtype=torch.long, device=device)
        last = torch.full((rows,), self.start, device=device)
        lengths = torch.zeros(rows, device=device)
        # An input's rows start out alike, so only the first is alive.
        finished = torch.arange(rows, device=device) % self.width > 0
        totals = torch.zeros(rows, device=device).masked_fill(finished, -torch.inf)

        for _ in range(self.max_tokens):
            following, state = step(last, state, context)
            following = self._without_repeats(following.float(), tokens)
            # A finished hypothesis competes on as one candidate, padded at no cost.
            following = following.masked_fill(finished[:, None], -torch.inf)
            following[:, 0].masked_fill_(finished, 0.0)
            lengths = lengths + ~finished
            candidates = totals[:, None] + following
            scores = self._normalised(candidates, lengths[:, None])
            best = scores.view(inputs, -1).topk(self.width).indices
            parents = (first_rows + best // following.shape[1]).flatten()
            last = (best % following.shape[1]).flatten()

            totals, lengths = candidates[parents, last], lengths[parents]
            tokens = torch.cat([tokens[parents], last[:, None]], dim=1)
            state = tuple(part[parents] for part in state)
            finished = finished[parents] | totals.isinf() | self._ends(tokens)
            if finished.all():
                break
        return self._hypotheses(tokens, totals, lengths)

    def _widened(self, parts: Tensors) -> Tensors:
        return tuple(part.repeat_interleave(self.width, dim=0) for part in parts)

    def _normalised(self, totals: Tensor, lengths: Tensor) -> Tensor:
        return totals / lengths.clamp(min=1).pow(self.length_power)

    def _without_repeats(self, following: Tensor, tokens: Tensor) -> Tensor:
        if self.block_trigrams and tokens.shape[1] >= 3:
            same_start = (tokens[:, :-2] == tokens[:, -2:-1]) & (tokens[:, 1:-1] == tokens[:, -1:])
            ban = torch.zeros_like(same_start, dtype=following.dtype)
            following = following.scatter_add(
                1, tokens[:, 2:], ban.masked_fill(same_start, -torch.inf)
            )
        return following

    def _ends(self, tokens: Tensor) -> Tensor:
        ends = torch.zeros(len(tokens), dtype=torch.bool, device=tokens.device)
        if self.stop is not None:
            ends |= tokens[:, -1] == self.stop
        if self.sentence_end is not None:
            ends |= (tokens == self.sentence_end).sum(dim=1) >= self.max_sentences
        return ends

    def _hypotheses(
        self, tokens: Tensor, totals: Tensor, lengths: Tensor
    ) -> list[list[Hypothesis]]:
        scores = self._normalised(totals, lengths)
        rows = [
            Hypothesis(row[: int(length)], total, score)
            for row, length, total, score in zip(
                tokens.tolist(), lengths.tolist(), totals.tolist(), scores.tolist(), strict=True
            )
        ]
        return [
            [row for row in rows[first : first + self.width] if row.score > -torch.inf]
            for first in range(0, len(rows), self.width)
        ]
