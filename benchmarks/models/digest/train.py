"""Learns the digest's table of nouns and its weights for the reasons again.

python -m benchmarks.models.digest.train CORPUS_FOLDER
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks import archive
from models.digest.nouns import WEIGHTS, save_table
from models.digest.reasons.ranking import save_weights
from models.digest.training.nouns import LEITSAETZE, learn_nouns
from models.digest.training.reasons import learn_weights, lesson_of, read_labels
from models.training.corpus import Corpus, Leitsaetze
from models.training.run import Example
from rulings.read import read_ruling

_CORPORA = ("train", "train-flat", "unlabelled")


def examples(folder: Path) -> Iterator[Example]:
    """Of the archive only the rulings' own text. Each one's group is its kind of court."""
    corpus = Corpus([folder / f"{name}.jsonl.gz" for name in _CORPORA], labelled=False)
    for row, example in corpus.with_records():
        group = example.group or ""
        if isinstance(row, dict) and not group.startswith("bgh"):
            group = "tax" if row["court"].startswith(("BFH", "FG")) else "other"
        yield Example(example.id, example.ruling, example.leitsatz, group)
    for record in archive.records("development"):
        if not record["scan"]:
            yield Example(record["file"], read_ruling(record["path"].read_bytes()), [], "archive")


def train(folder: Path) -> None:
    labels, texts, taught = read_labels(), [], []
    for example in examples(folder):
        texts.append((example.group or "", " ".join(s.text for s in example.ruling.sentences)))
        if example.leitsatz or example.id in labels:
            taught.append(example)
    texts += [(LEITSAETZE, " ".join(one)) for one in Leitsaetze([folder / "leitsaetze.jsonl.gz"])]
    save_table(learn_nouns(texts), WEIGHTS)  # first, as the reasons' features use it
    lessons = (lesson_of(example, labels.get(example.id, {})) for example in taught)
    save_weights(learn_weights([lesson for lesson in lessons if lesson]), WEIGHTS)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    train(Path(sys.argv[1]))
