"""A bidirectional LSTM reads the sentence, and a GRU copies spans of it and writes words."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from models.abstractive.actions import FIRST_POINTER
from models.abstractive.subwords import PADDING, SLOTS, UNKNOWN

REACH = 6  # distances from the last pointer are told apart up to this many words
IMPOSSIBLE = -1e4  # finite, so that padding yields no NaN in training


@dataclass(frozen=True, slots=True)
class Size:
    vocabulary: int
    embedding: int = 48
    encoder: int = 128  # each direction
    layers: int = 2
    decoder: int = 96
    pointer: int = 48


class Encoded(NamedTuple):
    memory: Tensor
    keys: Tensor
    lengths: Tensor

    def rows(self, wanted: Tensor) -> "Encoded":
        return Encoded(*(part[wanted] for part in self))


class _BothWays(nn.Module):
    """A bidirectional LSTM layer over padded rows. Packed rows would miss the fast CPU kernel."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.ahead = nn.LSTM(inputs, outputs, batch_first=True)
        self.back = nn.LSTM(inputs, outputs, batch_first=True)

    def forward(self, words: Tensor, lengths: Tensor) -> Tensor:
        rows, width = words.shape[:2]
        row = torch.arange(rows, device=words.device)[:, None]
        mirrored = (lengths[:, None] - 1 - torch.arange(width, device=words.device)) % width
        backwards = self.back(words[row, mirrored])[0][row, mirrored]
        return torch.cat([self.ahead(words)[0], backwards], dim=2)


class Network(nn.Module):
    def __init__(self, size: Size, dropout: float = 0.15, word_dropout: float = 0.04) -> None:
        super().__init__()
        self.size, self.word_dropout = size, word_dropout
        self.dropout = nn.Dropout(dropout)
        self.subword = nn.Embedding(size.vocabulary, size.embedding, PADDING)
        nn.init.normal_(self.subword.weight[PADDING + 1 :], std=0.1)
        self.word = nn.Sequential(
            nn.Linear(SLOTS * size.embedding, size.encoder), nn.LayerNorm(size.encoder)
        )
        widths = [size.encoder] + [2 * size.encoder] * (size.layers - 1)
        self.encoder = nn.ModuleList(_BothWays(width, size.encoder) for width in widths)
        self.memory = nn.Sequential(
            nn.Linear(3 * size.encoder, size.decoder), nn.LayerNorm(size.decoder)
        )
        self.key = nn.Linear(2 * size.decoder, size.pointer)
        self.action = nn.Embedding(FIRST_POINTER + 2, size.decoder)
        self.decoder = nn.GRU(2 * size.decoder, size.decoder, batch_first=True)
        self.query = nn.Linear(size.decoder, size.pointer)
        self.situation = nn.Embedding(27 * (2 * REACH + 1), size.pointer)
        nn.init.normal_(self.situation.weight, std=0.3)
        self.point = nn.Linear(size.pointer, 3)  # open here, close here, look here
        self.mix = nn.Sequential(nn.Linear(2 * size.decoder, size.decoder), nn.Tanh())
        self.choose = nn.Linear(size.decoder, FIRST_POINTER + 1)  # stop, write, or open a span

    def encode(self, ids: Tensor) -> Encoded:
        present = ids[:, :, 0] != PADDING
        lengths = present.sum(dim=1)
        if self.training:
            hidden = torch.rand_like(ids[:, :, :1], dtype=torch.float) < self.word_dropout
            ids = torch.cat([ids[:, :, :1], ids[:, :, 1:].masked_fill(hidden, UNKNOWN)], dim=2)
        words = self.dropout(self.word(self.subword(ids).flatten(2)))
        read = words
        for layer in self.encoder:
            read = self.dropout(layer(read, lengths))
        memory = self.memory(torch.cat([read, words], dim=2)) * present[:, :, None]
        # A span ends before an edit, so each key also knows the next word.
        keys = self.key(torch.cat([memory, functional.pad(memory[:, 1:], (0, 0, 0, 1))], dim=2))
        return Encoded(memory, keys, lengths)

    def decode(self, previous: Tensor, encoded: Encoded) -> Tensor:
        """For each row and step, the log-probability of each action after the `previous` one."""
        memory, keys, lengths = encoded
        places = torch.arange(memory.shape[1], device=memory.device)
        points, place = previous >= FIRST_POINTER, (previous - FIRST_POINTER).clamp(min=0) // 2
        closes = points & ((previous - FIRST_POINTER) % 2 == 1)
        opens = points & ~closes

        # The cursor is the first word of an open span, or the word after the last one closed.
        cursors = _latest(place + closes, points)
        from_cursor = places - cursors[:, :, None]
        change = (opens.long() - closes.long())[:, :, None] * (from_cursor >= 0)
        copied = change.cumsum(dim=1)

        kind = self.action(torch.where(points, FIRST_POINTER + closes, previous))
        at_cursor = (from_cursor == 0).to(memory.dtype) @ memory
        first_state = torch.tanh(memory[None, :, 0])
        outputs, _ = self.decoder(torch.cat([kind, at_cursor], dim=2), first_state)
        situation = self.situation(_situations(copied, from_cursor))
        energy = torch.tanh(keys[:, None] + self.query(outputs)[:, :, None] + situation)
        opening, closing, looking = self.point(energy).unbind(dim=3)

        absent = (places >= lengths[:, None])[:, None]
        looked_at = looking.masked_fill(absent, IMPOSSIBLE).softmax(dim=2) @ memory
        choice = self.choose(self.mix(torch.cat([outputs, looked_at], dim=2))).log_softmax(dim=2)
        opening = opening.masked_fill(absent, IMPOSSIBLE).log_softmax(dim=2) + choice[:, :, -1:]
        closing = _first_success(closing, from_cursor >= 0, places >= lengths[:, None, None] - 1)

        is_open = opens[:, :, None]
        pointers = [
            opening.masked_fill(is_open, IMPOSSIBLE),
            closing.masked_fill(~is_open | absent, IMPOSSIBLE),
        ]
        actions = [
            choice[:, :, :-1].masked_fill(is_open, IMPOSSIBLE),
            torch.stack(pointers, dim=3).flatten(2),
        ]
        return torch.cat(actions, dim=2)

    def log_probability(self, actions: Tensor, encoded: Encoded) -> Tensor:
        """Of each row of `actions`, which ends with a stop and is padded with -1."""
        known = actions.clamp(min=0)
        following = self.decode(functional.pad(known[:, :-1], (1, 0)), encoded)
        return (following.gather(2, known[:, :, None])[:, :, 0] * (actions >= 0)).sum(dim=1)


def _latest(values: Tensor, given: Tensor) -> Tensor:
    """At each step, the value of the last step so far at which one was `given`, or 0."""
    steps = torch.arange(1, values.shape[1] + 1, device=values.device)
    latest = (steps * given).cummax(dim=1).values
    return functional.pad(values, (1, 0)).gather(1, latest)


def _situations(copied: Tensor, from_cursor: Tensor) -> Tensor:
    """Numbers each word by its distance from the cursor, and what is copied at and beside it."""
    near = functional.pad(copied.clamp(0, 2), (1, 1))
    pattern = 9 * near[:, :, :-2] + 3 * near[:, :, 1:-1] + near[:, :, 2:]
    return pattern + 27 * (from_cursor.clamp(-REACH, REACH) + REACH)


def _first_success(logits: Tensor, eligible: Tensor, certain: Tensor) -> Tensor:
    """The log-probability that a span runs on up to each word and ends just there."""
    runs_on = functional.logsigmoid(-logits) * eligible
    ends = functional.logsigmoid(logits).masked_fill(certain, 0.0)
    return (runs_on.cumsum(dim=2) - runs_on + ends).masked_fill(~eligible, IMPOSSIBLE)
