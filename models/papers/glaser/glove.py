"""GloVe (Pennington, Socher and Manning 2014): word vectors from counts of neighbours."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array
from torch import Tensor, nn

from models.papers.glaser.words import PAD, UNKNOWN, Vocabulary
from models.training.device import choose_device
from models.training.loop import Stage, train_stage
from models.training.run import Training

DIMENSIONS = 100
WINDOW = 10
SATURATION, POWER = 100, 0.75  # of the weight that a pair gets from its count
EPOCHS = 15
PAIRS_PER_STEP = 32_768
MOST_WORDS = 20_000_000  # read for counting, which bounds the table
WORDS_PER_CHUNK = 200_000


def train_glove(
    passages: Iterable[list[str]], vocabulary: Vocabulary, training: Training, digest: str
) -> Tensor:
    """One vector a word, centred and of unit variance."""
    device = choose_device(training.device)
    training.progress("counting neighbours", 0, 0)
    table = count_neighbours(passages, vocabulary).tocoo()
    kept = table.data >= 1  # the rest are most of the pairs, and have next to no weight
    words, neighbours, counts = (
        torch.from_numpy(column[kept]).to(device) for column in (table.row, table.col, table.data)
    )
    torch.manual_seed(training.seed)
    model = _Glove(len(vocabulary)).to(device)

    def batches(dice: Random) -> Iterable[Tensor]:
        order = torch.randperm(len(counts), device=device)
        return torch.split(order, PAIRS_PER_STEP) if len(order) else []

    def loss(pairs: Tensor) -> Tensor:
        error = model(words[pairs], neighbours[pairs]) - counts[pairs].log()
        mean: Tensor = ((counts[pairs] / SATURATION).clamp(max=1) ** POWER * error**2).mean()
        return mean

    train_stage(
        model, Stage("word vectors", batches, loss, None, EPOCHS, 0.03, data=digest), training
    )
    vectors = (model.words.weight + model.neighbours.weight).detach()[:, :DIMENSIONS].cpu()
    return (vectors - vectors.mean(dim=0)) / vectors.std()


def count_neighbours(passages: Iterable[list[str]], vocabulary: Vocabulary) -> csr_array:
    """How often two words stand in one passage, each time divided by their distance."""
    shape = (len(vocabulary), len(vocabulary))
    table = csr_array(shape, dtype=np.float32)
    distances = np.arange(1, WINDOW + 1)
    for ids in islice(_chunks(passages, vocabulary), MOST_WORDS // WORDS_PER_CHUNK):
        windows = np.lib.stride_tricks.sliding_window_view(ids, WINDOW + 1)
        starts, offsets = np.nonzero((windows[:, :1] > UNKNOWN) & (windows[:, 1:] > UNKNOWN))
        pairs = (ids[starts], ids[starts + distances[offsets]])
        table += coo_array(((1 / distances[offsets]).astype(np.float32), pairs), shape).tocsr()
    return table + table.T


def _chunks(passages: Iterable[list[str]], vocabulary: Vocabulary) -> Iterator[NDArray[np.int32]]:
    ids: list[int] = []
    for passage in passages:
        ids += vocabulary.ids(passage) + [PAD] * WINDOW
        if len(ids) >= WORDS_PER_CHUNK:
            yield np.array(ids, dtype=np.int32)
            ids = []
    yield np.array(ids + [PAD] * (WINDOW + 1), dtype=np.int32)


class _Glove(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        # The last column of each is its bias.
        self.words, self.neighbours = (nn.Embedding(size, DIMENSIONS + 1) for _ in range(2))
        for weight in self.parameters():
            nn.init.normal_(weight, std=0.05)

    def forward(self, words: Tensor, neighbours: Tensor) -> Tensor:
        left, right = self.words(words), self.neighbours(neighbours)
        product: Tensor = (left[:, :-1] * right[:, :-1]).sum(dim=1) + left[:, -1] + right[:, -1]
        return product
