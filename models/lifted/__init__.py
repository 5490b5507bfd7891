"""The shipped `att-rnn`: the paper's network, taught in a way that suits a small corpus."""

from models.lifted.summarizer import load
from models.lifted.teaching import train

__all__ = ["load", "train"]
