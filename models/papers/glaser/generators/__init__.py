"""The first paper's abstractive models, which write a Leitsatz word by word."""

from models.papers.glaser.generators.summarizer import load
from models.papers.glaser.generators.training import train

__all__ = ["load", "train"]
