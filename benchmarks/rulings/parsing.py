"""How well rulings are read: sentence boundaries, outcomes and metadata.

    python -m benchmarks.rulings.parsing [CORPUS_FOLDER]

`outcomes.csv` is model-labelled from each Tenor alone, without sight of our result. The rules were
never changed in response to its held-out sample.
"""

import argparse
import csv
import gzip
import json
from itertools import accumulate
from pathlib import Path
from typing import Any

from rulings.german.characters import clean
from rulings.german.sentences import split_sentences
from rulings.law.courts import court_name
from rulings.read import read_text

Row = dict[str, Any]


def rows(path: Path) -> list[Row]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def boundary_f1(rulings: list[Row]) -> float:
    """F1 of the sentence ends inside paragraphs."""
    right = claimed = gold = 0
    for ruling in rulings:
        for sentences in ruling["paragraphs"]:
            expected, found = _ends(sentences), _ends(split_sentences(" ".join(sentences)))
            right += len(expected & found)
            claimed += len(found)
            gold += len(expected)
    return 2 * right / (claimed + gold)


def outcome_counts(rulings: list[Row], sample: str) -> tuple[int, int, int]:
    """How many outcomes are right, how many were given, and how many rulings there are."""
    texts = {ruling["id"]: ruling["text"] for ruling in rulings}
    with (Path(__file__).parent / "outcomes.csv").open(encoding="utf-8") as file:
        labels = [label for label in csv.DictReader(file) if label["sample"] == sample]
    pairs = [(read_text(texts[row["id"]]).metadata.outcome, row["outcome"]) for row in labels]
    given = [found == expected for found, expected in pairs if found]
    return sum(given), len(given), len(pairs)


def _ends(sentences: list[str]) -> set[int]:
    return set(accumulate(len(clean(sentence).replace(" ", "")) for sentence in sentences[:-1]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", type=Path, default=Path("../shared/corpus"))
    corpus = parser.parse_args().corpus
    print(f"sentence boundaries: F1 {boundary_f1(rows(corpus / 'sentences.jsonl.gz')):.4f}")

    headed = rows(corpus / "train.jsonl.gz") + rows(corpus / "unlabelled.jsonl.gz")
    labelled = headed + rows(corpus / "train-flat.jsonl.gz")
    for sample in ("development", "held-out"):
        right, given, total = outcome_counts(labelled, sample)
        print(f"outcome, {sample}: {right} right of {given} given, in {total} rulings")

    found = [(read_text(row["text"]).metadata, row) for row in headed]
    for key in ("court", "docket", "date"):
        spelt = court_name if key == "court" else str
        right = sum(getattr(metadata, key) == spelt(row[key]) for metadata, row in found)
        print(f"{key}: {right} right of {len(found)}")


if __name__ == "__main__":
    main()
