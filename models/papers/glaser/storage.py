"""A network's folder: its words as text, and its weights as safetensors in half precision."""

from pathlib import Path

from safetensors.torch import load_file, save_file
from torch import nn

from models.papers.glaser.words import Vocabulary

WORDS = "words.txt"


def write_vocabulary(folder: Path, vocabulary: Vocabulary) -> None:
    (folder / WORDS).write_bytes("\n".join([*vocabulary.words, ""]).encode())


def read_vocabulary(folder: Path) -> Vocabulary:
    return Vocabulary((folder / WORDS).read_bytes().decode().split())


def write_weights(folder: Path, network: nn.Module, name: str = "weights") -> None:
    weights = {key: value.half().cpu().clone() for key, value in network.state_dict().items()}
    save_file(weights, folder / f"{name}.safetensors")


def read_weights(folder: Path, network: nn.Module, name: str = "weights") -> None:
    network.load_state_dict(load_file(folder / f"{name}.safetensors"))
    network.eval()
