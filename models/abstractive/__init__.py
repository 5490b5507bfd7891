"""`abstractive`: rewrites the principles of `holding` in the style of a Leitsatz."""

from models.abstractive.learning import train
from models.abstractive.summarizer import load

__all__ = ["load", "train"]
