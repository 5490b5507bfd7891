"""A model as files: safetensors for the weights, text for the words."""

from dataclasses import fields
from pathlib import Path
from typing import TypeVar

import numpy as np
from safetensors.numpy import load_file, save_file

from models.holding.choosing.critic import Critic
from models.holding.drafting.edits.word_order import WordOrder
from models.holding.model import Model
from models.holding.networks.convolution import Reader
from models.holding.networks.dense import Network
from models.holding.networks.word_vectors import Vocabulary
from models.holding.ranking.background import Background
from models.holding.ranking.features import FEATURES
from models.holding.ranking.sentence_terms import Lexicon
from models.training.manifest import read_details, write_manifest

METHOD = "holding"
WEIGHTS = "weights.safetensors"
_NETWORKS = ("terms", "ranker", "reviewer", "routine")
_WORD_LISTS = ("words", "stems", "vocabulary")

Part = TypeVar("Part", Network, Reader)


def save_model(model: Model, folder: Path) -> None:
    background, vocabulary = model.background, model.critic.vocabulary
    tables: dict[str, np.ndarray] = {
        "vectors": vocabulary.vectors,
        "leitsatz_style": background.leitsatz_style,
        "stem_shares": background.stem_shares,
        "styles": model.styles,
        "draft_style": model.draft_style,
    }
    tensors = {name: table.astype(np.float16, order="C") for name, table in tables.items()}
    parts = {"word_order": background.word_order.reader, "critic": model.critic.reader}
    for name, part in (parts | {name: getattr(model, name) for name in _NETWORKS}).items():
        for field, tensor in vars(part).items():
            tensors[f"{name}.{field}"] = np.ascontiguousarray(tensor, np.float32)
    save_file(tensors, folder / WEIGHTS)
    lists = (background.lexicon.vocabulary, background.lexicon.stems, vocabulary.words)
    for name, words in zip(_WORD_LISTS, lists, strict=True):
        (folder / f"{name}.txt").write_text("\n".join(words), encoding="utf-8")
    write_manifest(folder, METHOD, FEATURES)


def load_model(folder: Path) -> Model:
    read_details(folder, METHOD, FEATURES)
    stored = load_file(folder / WEIGHTS)
    vectors = stored.pop("vectors")  # the largest, and only a few rows are used at a time
    tensors = {name: tensor.astype(np.float32) for name, tensor in stored.items()}

    def part(kind: type[Part], name: str) -> Part:
        return kind(*(tensors[f"{name}.{field.name}"] for field in fields(kind)))

    words, stems, known = (
        (folder / f"{name}.txt").read_text(encoding="utf-8").split() for name in _WORD_LISTS
    )
    vocabulary = Vocabulary(known, vectors)
    background = Background(
        Lexicon(words, stems),
        WordOrder(part(Reader, "word_order"), vocabulary),
        tensors["leitsatz_style"],
        tensors["stem_shares"],
    )
    critic = Critic(part(Reader, "critic"), vocabulary)
    networks = (part(Network, name) for name in _NETWORKS)
    return Model(background, tensors["styles"], tensors["draft_style"], critic, *networks)
