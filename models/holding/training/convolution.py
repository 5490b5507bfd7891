"""Trains a `TokenNetwork`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass

import numpy as np
import torch
from torch.nn import functional

from models.holding.networks.convolution import REACHES, TokenNetwork
from models.holding.networks.word_vectors import TRAITS, Text, WordVectors
from models.holding.ranking.sentence_terms import Floats, Ints

COMMON_WORDS = 2_000
UNKNOWN_WORDS = 0.08  # the share of words that count only by their traits in training
WARM_UP = 100  # steps
PADDING = -30.0  # the score of a token that only fills a batch
_HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))  # then twice as fast

# Takes the tokens' scores, the texts' logits and the texts' answers.
Loss = Callable[[torch.Tensor, torch.Tensor, torch.Tensor], torch.Tensor]


@dataclass(frozen=True)
class LabelledText:
    rows: Ints
    answers: Sequence[float]


@dataclass(frozen=True)
class TokenSchedule:
    loss: Loss
    epochs: int
    batch: int
    rate: float
    dropout: float


def labelled_texts(
    texts: Sequence[Text], answers: Sequence[Sequence[float]], vectors: WordVectors
) -> list[LabelledText]:
    if not texts:
        return []
    tokens = vectors.encode(texts)
    return list(map(LabelledText, np.split(tokens.rows, tokens.starts[1:]), answers))


def named_tokens(numbers: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
    """For each of `scores`, whether its text's `numbers` name that token."""
    return (numbers[:, :, None] == torch.arange(scores.shape[1])).any(1)


def untrained(vectors: WordVectors, width: int, outputs: int, seed: int) -> TokenNetwork:
    chance, size = np.random.default_rng(seed), vectors.table.shape[1]
    layers = len(REACHES)

    def normal(spread: float, *shape: int) -> Floats:
        return chance.normal(0, spread, shape).astype(np.float32)

    return TokenNetwork(
        from_vectors=normal(0.3 * size**-0.5, size, width),
        common_words=normal(0.05, COMMON_WORDS, width),
        traits=normal(0.1, sum(TRAITS.values()), width),
        layers=normal((9 * width) ** -0.5, layers, 3 * width, width),
        layer_biases=normal(0, layers, width),
        from_whole=normal(0.01, width, width),
        for_token=normal(0.05, width),
        for_text=normal(0.01, 2 * width, outputs),
        text_bias=normal(0, outputs),
    )


def train_token_network(
    start: TokenNetwork,
    vectors: WordVectors,
    texts: Sequence[LabelledText],
    schedule: TokenSchedule,
    seed: int,
) -> TokenNetwork:
    chance, generator = np.random.default_rng(seed), torch.Generator().manual_seed(seed)
    table = torch.tensor(vectors.table).float()
    weights = [torch.tensor(tensor, requires_grad=True) for tensor in astuple(start)]
    optimizer = torch.optim.AdamW(weights, schedule.rate, weight_decay=0.05, fused=True)
    batches = [b for _ in range(schedule.epochs) for b in _batches(texts, schedule.batch, chance)]
    for step, batch in enumerate(batches):
        rows, present = padded(batch)
        rows[..., 0] *= torch.rand(present.shape, generator=generator) >= UNKNOWN_WORDS
        channels = (len(start.layers) + 1, len(batch), 1, len(start.for_token))
        kept = (torch.rand(channels, generator=generator) >= schedule.dropout) / (
            1 - schedule.dropout
        )
        answers = torch.tensor([text.answers for text in batch])
        with torch.autocast("cpu", enabled=_HAS_BFLOAT16):
            scores, logits = forward(weights, table, rows, present, kept)
        torch.autograd.backward(schedule.loss(scores.float(), logits.float(), answers))
        pace = min((step + 1) / WARM_UP, 1 - step / len(batches))
        optimizer.param_groups[0]["lr"] = schedule.rate * pace
        optimizer.step()
        optimizer.zero_grad()
    return TokenNetwork(*(tensor.detach().numpy() for tensor in weights))


def _batches(
    texts: Sequence[LabelledText], size: int, chance: np.random.Generator
) -> Iterator[list[LabelledText]]:
    """Of about equal length, so that little is padding."""
    order = np.argsort([len(text.rows) for text in texts] + 6 * chance.random(len(texts)))
    for first in chance.permutation(np.arange(0, len(texts), size)):
        yield [texts[number] for number in order[first : first + size]]


def padded(batch: Sequence[LabelledText]) -> tuple[torch.Tensor, torch.Tensor]:
    lengths = np.array([len(text.rows) for text in batch])
    present = np.arange(lengths.max()) < lengths[:, None]
    rows = np.zeros((*present.shape, 1 + len(TRAITS)), np.int64)
    rows[present] = np.concatenate([text.rows for text in batch])
    return torch.from_numpy(rows), torch.from_numpy(present)


def forward(
    weights: Sequence[torch.Tensor],
    vectors: torch.Tensor,
    rows: torch.Tensor,
    present: torch.Tensor,
    kept: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]:
    """`TokenNetwork.__call__` with gradients, and with only the `kept` channels of each layer."""
    from_vectors, common, traits, layers, biases, from_whole, for_token, for_text, bias = weights
    word, mask = rows[..., 0], present[..., None].float()
    gap = PADDING * (1 - mask)
    marks = torch.zeros(*word.shape, len(traits)).scatter_(2, rows[..., 1:], 1)
    state = torch.cat((vectors[word], marks), 2) @ torch.cat((from_vectors, traits))
    state = state + functional.embedding(word * (word < len(common)), common)
    for number, reach in enumerate(REACHES):
        seen = functional.rms_norm(state, state.shape[2:], eps=1e-5) * (kept[number] * mask)
        wide = functional.pad(seen, (0, 0, reach, reach))
        joined = torch.cat((wide[:, : -2 * reach], seen, wide[:, 2 * reach :]), 2)
        change = joined @ layers[number] + biases[number]
        if number == len(layers) - 1:
            change = change + ((seen + gap).max(1).values @ from_whole)[:, None]
        state = state + change.relu()
    seen = functional.rms_norm(state, state.shape[2:], eps=1e-5) * (kept[-1] * mask)
    pooled = torch.cat(((seen + gap).max(1).values, seen.sum(1) / mask.sum(1)), 1)
    return seen @ for_token + gap[..., 0], pooled @ for_text + bias
