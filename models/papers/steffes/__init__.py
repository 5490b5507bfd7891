"""Steffes and Rataj (2022): rank sentences by tf·idf and by their place in the argument."""

from models.papers.steffes.ranker import load, load_variant
from models.papers.steffes.training import train

__all__ = ["load", "load_variant", "train"]
