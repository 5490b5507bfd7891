"""`abstractive`: rewrites the principles of `holding` in the style of a Leitsatz."""

from models.abstractive.summarizer import load
from models.abstractive.training import train

__all__ = ["load", "train"]
