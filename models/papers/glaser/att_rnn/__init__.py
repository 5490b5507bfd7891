"""The shipped `att-rnn`: the paper's network, taught in a way that suits a small corpus."""

from models.papers.glaser.att_rnn.summarizer import load
from models.papers.glaser.att_rnn.training import train

__all__ = ["load", "train"]
