"""Steffes and Rataj (2022): rank sentences by tf·idf and by their place in the argument."""

from models.argument.fitting import train
from models.argument.ranker import load, load_variant

__all__ = ["load", "load_variant", "train"]
