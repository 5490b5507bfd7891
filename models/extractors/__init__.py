"""The nine extractors of Glaser, Moser and Matthes (2021), named sentence encoder - cross layer."""

from models.extractors.search import train
from models.extractors.summarizer import load, load_variant

__all__ = ["load", "load_variant", "train"]
