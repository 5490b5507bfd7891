"""A model as files: safetensors for the weights, text for the words, JSON for what it is fed."""

from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file, save_file

from models.holding.choosing.critic import Critic
from models.holding.choosing.reviewer import Reviewer
from models.holding.drafting.edits.word_order import WordOrder
from models.holding.model import Model
from models.holding.networks.convolution import TokenNetwork
from models.holding.networks.dense import DenseNetwork
from models.holding.networks.word_vectors import WordVectors
from models.holding.ranking.background import Background
from models.holding.ranking.ranker import Ranker
from models.holding.ranking.sentence_terms import Floats, TermEncoder
from models.methods import METHODS
from models.training.manifest import read_details, write_manifest

METHOD = "holding"
WEIGHTS = "weights.safetensors"
_WORD_LISTS = ("words", "stems", "vocabulary")


def save_model(model: Model, folder: Path, **details: Any) -> None:
    background, critic, encoder = model.background, model.review.critic, model.background.encoder
    tables: dict[str, np.ndarray] = {
        "vectors": critic.vectors.table,
        "leitsatz_style": background.leitsatz_style,
        "stem_shares": background.stem_shares,
        "styles": model.rank.styles,
        "draft_style": model.review.style,
    }
    tensors = {name: table.astype(np.float16, order="C") for name, table in tables.items()}
    parts = {"word_order": background.word_order.reader, "critic": critic.network}
    for name, part in (parts | model.networks).items():
        for field in _tensors_of(type(part)):
            tensors[f"{name}.{field}"] = np.ascontiguousarray(getattr(part, field), np.float32)
    save_file(tensors, folder / WEIGHTS)
    lists = (encoder.words, encoder.stems, critic.vectors.words)
    for name, words in zip(_WORD_LISTS, lists, strict=True):
        (folder / f"{name}.txt").write_text("\n".join(words), encoding="utf-8")
    details |= {
        "cues": encoder.cue_lists,
        "inputs": {name: network.inputs for name, network in model.networks.items()},
        "outputs": {name: network.outputs for name, network in model.networks.items()},
    }
    # Of the model as it will be read, with its tables in half precision.
    write_manifest(folder, METHOD, _read(folder, details).fingerprint(), **details)


def load_model(folder: Path) -> Model:
    return _read(folder, read_details(folder, METHOD))


@cache
def shipped_model() -> Model:
    """One copy for all that build on it."""
    return load_model(METHODS[METHOD].shipped_folder)


def _read(folder: Path, details: dict[str, Any]) -> Model:
    stored = load_file(folder / WEIGHTS)
    table = stored.pop("vectors")  # the largest, and only a few rows are used at a time
    tensors = {name: tensor.astype(np.float32) for name, tensor in stored.items()}

    def weights(kind: type, name: str) -> list[Floats]:
        return [tensors[f"{name}.{field}"] for field in _tensors_of(kind)]

    def dense(name: str) -> DenseNetwork:
        inputs, outputs = tuple(details["inputs"][name]), tuple(details["outputs"][name])
        return DenseNetwork(inputs, outputs, *weights(DenseNetwork, name))

    words, stems, known = (
        (folder / f"{name}.txt").read_text(encoding="utf-8").split() for name in _WORD_LISTS
    )
    vectors = WordVectors(known, table)
    background = Background(
        TermEncoder(words, stems, details["cues"]),
        WordOrder(TokenNetwork(*weights(TokenNetwork, "word_order")), vectors),
        tensors["leitsatz_style"],
        tensors["stem_shares"],
    )
    critic = Critic(TokenNetwork(*weights(TokenNetwork, "critic")), vectors)
    return Model(
        Ranker(background, tensors["styles"], dense("terms"), dense("ranker")),
        Reviewer(background, tensors["draft_style"], critic, dense("reviewer"), dense("routine")),
    )


def _tensors_of(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if field.type == Floats]
