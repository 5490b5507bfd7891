"""What `train` and `evaluate` say about a corpus."""

from pathlib import Path

from app.cli.failures import CommandError
from app.cli.progress import tell
from app.cli.result_formats import printable
from models.training.corpus import Corpus, Skipped

_NAMED = 10


def labelled_corpus(paths: list[Path]) -> Corpus:
    """Refuse at once a corpus that holds nothing to learn from or to compare with."""
    corpus = Corpus(paths)
    if next(iter(corpus), None) is None:
        tell_skipped(corpus.skipped)
        raise CommandError("The corpus has no ruling with a Leitsatz.")
    return corpus


def tell_skipped(skipped: list[Skipped]) -> None:
    for entry in skipped[:_NAMED]:
        tell(printable(f"Skipped {entry.where}: {entry.reason}"))
    if len(skipped) > _NAMED:
        tell(f"Skipped {len(skipped) - _NAMED:,} more.")
