"""The papers' baselines, which need no training."""

from importlib import import_module
from pathlib import Path

from models.summarizer import Summarizer


def load(method: str, folder: Path, device: str) -> Summarizer:
    # One module a baseline, imported on demand: some need spaCy, which is slow to load.
    module = import_module(f"models.papers.baselines.{method.partition('-')[0]}")
    summarizer: Summarizer = module.create(method)
    return summarizer
