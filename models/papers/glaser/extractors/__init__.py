"""The nine extractors of Glaser, Moser and Matthes (2021), named sentence encoder - cross layer."""

from models.papers.glaser.extractors.summarizer import load, load_variant
from models.papers.glaser.extractors.training import train

__all__ = ["load", "load_variant", "train"]
