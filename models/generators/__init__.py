"""The first paper's abstractive models, which write a Leitsatz word by word."""

from models.generators.fitting import train
from models.generators.summarizer import load

__all__ = ["load", "train"]
