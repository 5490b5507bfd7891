"""Learns the digest's table of nouns and its weights again.

python -m benchmarks.models.digest.train CORPUS_FOLDER
"""

import gzip
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks import archive
from models.digest.linear_model import save
from models.digest.nouns import WEIGHTS, save_table
from models.digest.reasons.ranking import REASONS
from models.digest.training.fingerprint import FINGERPRINT, fingerprint
from models.digest.training.grades import invented, learn_from_grades, read_grades
from models.digest.training.nouns import LEITSAETZE, learn_nouns
from models.digest.training.reasons import (
    learn_reasons,
    lesson_of,
    marked_in,
    read_choices,
    read_labels,
)
from models.training.corpus import Corpus, Leitsaetze
from models.training.run import Example
from rulings.read import read_ruling, read_text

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


def bavarian(folder: Path) -> Iterator[Example]:
    """The rulings with annotated sentences, for their lower courts. Some are test rulings, and
    those have no labels."""
    with gzip.open(folder / "sentences.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            text = "\n".join(" ".join(paragraph) for paragraph in row["paragraphs"])
            yield Example(f"bay-{row['id']}", read_text(text), [], "other")


def train(folder: Path) -> None:
    rulings = list(examples(folder))
    texts = [(e.group or "", " ".join(s.text for s in e.ruling.sentences)) for e in rulings]
    texts += [(LEITSAETZE, " ".join(one)) for one in Leitsaetze([folder / "leitsaetze.jsonl.gz"])]
    save_table(learn_nouns(texts), WEIGHTS)  # first, as the reasons' features use it
    rulings += bavarian(folder)
    train_reasons(rulings)
    grades = read_grades()  # last, as the subject and the title follow the reasons
    graded = [(e.ruling, grades[e.id]) for e in rulings if e.id in grades]
    learn_from_grades([*graded, *invented(grades)], WEIGHTS)
    save(FINGERPRINT, fingerprint(), WEIGHTS)


def train_reasons(rulings: list[Example]) -> None:
    labels, choices = read_labels(), read_choices()
    lessons = [lesson_of(e, labels.get(e.id, {})) for e in rulings if e.leitsatz or e.id in labels]
    marked = [marked_in(e, choices[e.id]) for e in rulings if e.id in choices]
    save(REASONS, learn_reasons(list(filter(None, lessons)), marked), WEIGHTS)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    train(Path(sys.argv[1]))
