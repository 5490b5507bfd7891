"""Whether a court's PDF gives what its clean text gives.

    python -m benchmarks.rulings.pdf [--shared ../shared]

Compares the PDFs in `files/` whose ruling is also in `corpus/train.jsonl.gz`.
"""

import argparse
import gzip
import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.rulings.files import FOLDER, expectations
from models.methods import DEFAULT_METHOD, METHODS
from models.summarizer import Summary
from rulings.read import read_ruling, read_text
from rulings.ruling import Ruling


def twins(shared: Path) -> Iterator[tuple[str, Ruling, Ruling]]:
    """Each PDF's name, its ruling, and the same ruling read from text."""
    with gzip.open(shared / "corpus" / "train.jsonl.gz") as lines:
        texts = {(row["docket"], row["date"]): row["text"] for row in map(json.loads, lines)}
    for row in expectations(shared / "files"):
        if row["file"].endswith(".pdf") and (text := texts.get((row["docket"], row["date"]))):
            data = (shared / "files" / row["file"]).read_bytes()
            yield row["file"], read_ruling(data), read_text(text)


def _sources(summary: Summary) -> set[str]:
    return {source.text for principle in summary.principles for source in principle.sources}


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare PDFs with their text.")
    parser.add_argument("--shared", type=Path, default=FOLDER.parent)
    shared = parser.parse_args().shared
    summarizer = METHODS[DEFAULT_METHOD].load()
    rulings = same_sources = sentences = same_sentences = 0
    for name, from_pdf, from_text in twins(shared):
        printed = {sentence.text for sentence in from_pdf.sentences}
        sentences += len(from_text.sentences)
        same_sentences += sum(sentence.text in printed for sentence in from_text.sentences)
        rulings += 1
        if _sources(summarizer.summarize(from_pdf)) == _sources(summarizer.summarize(from_text)):
            same_sources += 1
        else:
            print(f"other source sentences: {name}")
    print(f"{same_sentences} of {sentences} sentences of the text are in the PDF, to the letter")
    print(f"{same_sources} of {rulings} rulings get the same source sentences")


if __name__ == "__main__":
    main()
