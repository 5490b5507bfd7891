"""Trains the rewriter from nothing, or corrects one that exists."""

import math
import zlib
from collections.abc import Iterator, Sequence
from random import Random

import torch
from torch import Tensor

from models.abstractive.choices import choices_of, script_of
from models.abstractive.network import IMPOSSIBLE, Network, Size
from models.abstractive.pairs import Material, Pair, aligned_pair, roughened_pair
from models.abstractive.rewriter import Rewriter
from models.abstractive.roughening import Roughener
from models.abstractive.subwords import Subwords
from models.abstractive.wording import Script
from models.training.device import choose_device
from models.training.loop import Stage, train_stage
from models.training.run import Training, TrainingError

# A sentence to roughen, a reason with its Leitsatz, or a pair as it is.
Item = str | tuple[str, str] | Pair
Batch = list[Pair]

FEWEST_SENTENCES = 5
HELD_OUT_SHARE, MOST_HELD_OUT = 0.1, 1500
LARGEST_BATCH, FEWEST_BATCHES = 64, 10
SYNTAX_EPOCHS, STYLE_EPOCHS, CORRECTION_EPOCHS = 1, 6, 3
ALIGNED_REPEATS = 2  # real pairs are few, and the only evidence of what courts leave alone
FEWEST_WRITTEN, WRITTEN_EPOCHS, WRITTEN_REPEATS = 100, 4, 2
REHEARSED = 3  # items of style for each written pair, so that it keeps what few pairs show
UNSEEN_WORD_BIAS = -3.0
PULL_TO_BASE = 200.0  # against the summed loss, so more examples can move the weights further


def train(training: Training) -> None:
    material = Material.of(training)
    if len(material.leitsaetze) < FEWEST_SENTENCES:
        raise TrainingError(
            f"The rewriter learns from Leitsätze, and needs {FEWEST_SENTENCES} sentences of them "
            f"or more, but got {len(material.leitsaetze)}. Add examples."
        )
    device = choose_device(training.device)
    torch.manual_seed(training.seed)
    sentences = material.reasons + material.leitsaetze
    if training.base:
        rewriter = Rewriter.load(training.base, device)
    else:
        subwords = Subwords.train(sentences)
        rewriter = Rewriter(Network(Size(len(subwords))).to(device), subwords)

    trainer = _Trainer(rewriter, Roughener(sentences), training)
    style: list[Item] = [*material.leitsaetze, *material.aligned]
    style, held_out = _split(style, training.seed)
    style += [item for item in style if isinstance(item, tuple)] * (ALIGNED_REPEATS - 1)
    if not training.base:
        trainer.train("syntax", [*material.reasons, *style], held_out, SYNTAX_EPOCHS, 3e-3)
        trainer.train("style", style, held_out, STYLE_EPOCHS, 1.5e-3)
    if len(material.written) >= FEWEST_WRITTEN:
        trainer.teach(*_split([*material.written], training.seed), style, held_out)
    elif training.base:
        trainer.correct(style, held_out)
    rewriter.save(training.out)


def _split(items: list[Item], seed: int) -> tuple[list[Item], list[Item]]:
    """Those to learn from, and those held out."""
    Random(seed).shuffle(items)
    cut = min(math.ceil(HELD_OUT_SHARE * len(items)), MOST_HELD_OUT)
    return items[cut:], items[:cut]


def _length(item: Item) -> int:
    if isinstance(item, Pair):
        return len(item.source.text)
    return len(item if isinstance(item, str) else item[0])


def _batch_size(items: Sequence[Item]) -> int:
    return min(LARGEST_BATCH, math.ceil(len(items) / FEWEST_BATCHES))


class _Trainer:
    def __init__(self, rewriter: Rewriter, roughener: Roughener, training: Training) -> None:
        self.rewriter, self.network = rewriter, rewriter.network
        self.roughener, self.training = roughener, training
        self.among_choices = False
        self.anchors: list[tuple[Tensor, Tensor]] = []  # weights, and the values to stay near

    def correct(self, items: list[Item], held_out: list[Item]) -> None:
        """Only the two output layers move, and they are pulled back to where they were."""
        self.network.requires_grad_(False)
        for weight in [*self.network.point.parameters(), *self.network.choose.parameters()]:
            self.anchors.append((weight.requires_grad_(), weight.detach().clone()))
        self.train("correction", items, held_out, CORRECTION_EPOCHS, 1e-3)

    def teach(
        self, pairs: list[Item], held_out: list[Item], style: list[Item], style_held_out: list[Item]
    ) -> None:
        """All weights move, and the words that the base could not write are set free."""
        with torch.no_grad():
            bias = self.network.choose.bias
            bias[bias <= IMPOSSIBLE] = UNSEEN_WORD_BIAS
        self.among_choices = True
        items = pairs * WRITTEN_REPEATS + style[: REHEARSED * len(pairs)]
        held_out = held_out + style_held_out[: len(held_out)]
        self.train("written", items, held_out, WRITTEN_EPOCHS, 1.5e-3)

    def train(
        self, name: str, items: list[Item], held_out: list[Item], epochs: int, rate: float
    ) -> None:
        validation = list(self._batches(held_out, Random(0)))
        steps = epochs * math.ceil(len(items) / _batch_size(items))

        def loss(batch: Batch) -> Tensor:
            drift = sum((weight - anchor).square().sum() for weight, anchor in self.anchors)
            return PULL_TO_BASE / len(items) * drift - self._log_probabilities(batch).mean()

        def validate() -> float:
            return sum(float(self._log_probabilities(batch).sum()) for batch in validation)

        stage = Stage(
            name,
            batches=lambda dice: self._batches(items, dice),
            loss=loss,
            validate=validate,
            epochs=epochs,
            learning_rate=rate,
            weight_decay=0.0 if self.anchors else 0.05,
            rate_factor=lambda step: min((step + 1) / (0.03 * steps), 1 - step / steps),
            data=str(zlib.crc32(ascii(items).encode())),
        )
        train_stage(self.network, stage, self.training)

    def _batches(self, items: list[Item], dice: Random) -> Iterator[Batch]:
        """Sentences of similar length, roughened anew in each epoch."""
        ordered = sorted(items, key=lambda item: _length(item) * dice.uniform(0.8, 1.2))
        size = _batch_size(items)
        groups = [ordered[start : start + size] for start in range(0, len(ordered), size)]
        dice.shuffle(groups)
        for group in groups:
            if pairs := [pair for item in group if (pair := self._pair(item, dice))]:
                yield pairs

    def _pair(self, item: Item, dice: Random) -> Pair | None:
        if isinstance(item, str):
            return roughened_pair(item, self.roughener, dice)
        return item if isinstance(item, Pair) else aligned_pair(*item)

    def _log_probabilities(self, batch: Batch) -> Tensor:
        """Of each right script: among all scripts, or among those that serving weighs."""
        scripts = [[pair.script, *(_rivals(pair) if self.among_choices else ())] for pair in batch]
        scores = self.rewriter.log_probabilities([pair.source for pair in batch], scripts)
        return torch.stack([s.log_softmax(0)[0] if self.among_choices else s[0] for s in scores])


def _rivals(pair: Pair) -> list[Script]:
    source = pair.source
    scripts = [source.copy, *(script_of(source, [choice]) for choice in choices_of(source))]
    return [script for script in scripts if source.render(script) != source.render(pair.script)]
