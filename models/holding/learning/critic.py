"""Trains the `Critic`: first on what the corpus tells for free, then on the labelled drafts."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass

import numpy as np
import torch
from torch.nn import functional

from models.holding.critic import EXTRA_ROWS, KINDS, Critic, critic_input
from models.holding.learning.background import is_topical, leitsaetze_of, sentences_of
from models.holding.learning.fitting import each_row
from models.holding.lexicon import Floats, Ints, Lexicon
from models.sample import Sample
from models.training import Training

WIDTH, WINDOWS = 32, 128
MOST_SENTENCES = 50_000
DROPOUT = 0.2
UNKNOWN_WORDS = 0.08  # the share of words that count only by their shape in training
RATE = 5e-3


@dataclass(frozen=True)
class Lesson:
    rows: Ints
    kind: int
    holding: float  # NaN if unknown


def lessons(texts: Iterable[tuple[str, int, float]], lexicon: Lexicon) -> list[Lesson]:
    known = list(texts)
    if not known:
        return []
    rows, starts = critic_input([text for text, _, _ in known], lexicon)
    parts = np.split(rows, starts[1:])
    return [Lesson(part, *answer[1:]) for part, answer in zip(parts, known, strict=True)]


def pretrain(training: Training, lexicon: Lexicon) -> Critic:
    """Tells a Leitsatz's first sentence, a later one, the court's reasons and the rest apart."""
    texts: Sample[tuple[str, int, float]] = Sample(MOST_SENTENCES, random.Random(training.seed))
    for example in training.examples:
        for sentence in example.ruling.sentences:
            section = example.ruling.paragraphs[sentence.paragraph].section
            own = section == "reasons" and sentence.voice == "court"
            texts.add((sentence.text, 2 if own else 3, np.nan))
    rules = [
        (sentence, min(place, 1), np.nan)
        for leitsatz in leitsaetze_of(training)
        for place, sentence in enumerate(sentences_of(leitsatz[:1]))
        if not is_topical(sentence)
    ]
    chance = np.random.default_rng(training.seed)
    shapes = ((len(lexicon.vocabulary) + EXTRA_ROWS, WIDTH), (3 * WIDTH, WINDOWS), (WINDOWS,))
    tensors = [chance.normal(0, 0.07, shape).astype(np.float32) for shape in shapes]
    blank = Critic(*tensors, *_blank_output())
    return _fit(blank, lessons(rules + texts.items, lexicon), training.seed, epochs=2, batch=128)


def fine_tune(critic: Critic, labelled: Sequence[Lesson], seed: int) -> Critic:
    start = Critic(*astuple(critic)[:3], *_blank_output())
    return _fit(start, labelled, seed, epochs=3, batch=48)


def _blank_output() -> list[Floats]:
    outputs = len(KINDS) + 1
    return [np.zeros((2 * WINDOWS, outputs), np.float32), np.zeros(outputs, np.float32)]


def _fit(start: Critic, taught: Sequence[Lesson], seed: int, epochs: int, batch: int) -> Critic:
    generator = torch.Generator().manual_seed(seed)
    weights = [torch.tensor(tensor, requires_grad=True) for tensor in astuple(start)]
    optimizer = torch.optim.AdamW(weights, RATE, weight_decay=0.05, fused=True)
    orders = [torch.randperm(len(taught), generator=generator).tolist() for _ in range(epochs)]
    batches = [order[at : at + batch] for order in orders for at in range(0, len(order), batch)]
    for step, numbers in enumerate(batches):
        chosen = [taught[number] for number in numbers]
        logits = _forward(weights, chosen, generator)
        kinds = torch.tensor([lesson.kind for lesson in chosen])
        holding = torch.tensor([lesson.holding for lesson in chosen])
        loss = functional.cross_entropy(logits[:, :-1], kinds)
        torch.autograd.backward(loss + each_row(logits[:, -1], holding, kinds) / (2 * batch))
        optimizer.param_groups[0]["lr"] = RATE * (1 - step / len(batches))
        optimizer.step()
        optimizer.zero_grad()
    return Critic(*(tensor.detach().numpy() for tensor in weights))


def _forward(
    weights: Sequence[torch.Tensor], chosen: Sequence[Lesson], generator: torch.Generator
) -> torch.Tensor:
    """`Critic.__call__` with gradients and dropout."""

    def dropped(values: torch.Tensor) -> torch.Tensor:
        return values * (torch.rand(values.shape, generator=generator) >= DROPOUT) / (1 - DROPOUT)

    embedding, window, window_bias, output, output_bias = weights
    rows = torch.from_numpy(np.concatenate([lesson.rows for lesson in chosen]))
    lengths = torch.tensor([len(lesson.rows) for lesson in chosen])
    text = torch.repeat_interleave(lengths)
    unknown = torch.rand(len(rows), generator=generator) < UNKNOWN_WORDS
    rows[:, 0] = torch.where(unknown, rows[:, 1], rows[:, 0])
    tokens = dropped(functional.embedding_bag(rows, embedding, mode="sum"))
    before, after = (tokens.roll(by, 0) * (text.roll(by) == text)[:, None] for by in (1, -1))
    seen = (torch.cat((before, tokens, after), 1) @ window + window_bias).relu()
    empty = seen.new_zeros(len(chosen), WINDOWS)
    most = empty.scatter_reduce(0, text[:, None].expand_as(seen), seen, "amax")
    mean = empty.index_add(0, text, seen) / lengths[:, None]
    return dropped(torch.cat((most, mean), 1)) @ output + output_bias
