"""What a model's features come to on one fixed ruling, so that a test sees when they drift."""

import zlib
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from rulings.read import read_text
from rulings.ruling import Ruling

Fingerprint = dict[str, float]  # a number for each feature's name


@cache
def probe() -> Ruling:
    """Stored fingerprints are of this text, so it must never change."""
    return read_text(Path(__file__).with_name("probe.txt").read_text(encoding="utf-8"))


def of_numbers(values: ArrayLike) -> float:
    """Each place has its own weight. Unlike a checksum, the sum bears another CPU's rounding."""
    flat = np.asarray(values, np.float64).ravel()
    return round(float(flat @ np.cos(np.arange(len(flat)))), 4)


def of_words(words: object) -> float:
    return zlib.crc32(repr(words).encode())
