"""How often two rulings in one text or PDF are noticed, and whether one alone is ever refused.

    python -m benchmarks.rulings.two_rulings CORPUS... [--aside]

Pairs are drawn from the corpus, the portals' files and the archive's development part. A third of
these rulings is kept aside. It needs `pdftotext`.
"""

import argparse
import hashlib
import io
import random
import subprocess
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

import pypdfium2 as pdfium

from benchmarks.archive import records
from benchmarks.rulings.files import FOLDER
from models.training.corpus import Corpus
from rulings.errors import RulingError
from rulings.formats.detect import read_document
from rulings.read import build_ruling

_PAIRS = 200  # of each kind
_BETWEEN = (b"\n", b"\n\n", b"\n\n-----\n\n")
_HEADINGS = {"official": "Leitsatz", "tenor": "Tenor", "facts": "Tatbestand", "reasons": "Gründe"}

Join = Callable[[bytes, bytes], bytes]


def pasted(first: bytes, second: bytes) -> bytes:
    return _BETWEEN[len(first) % len(_BETWEEN)].join([first.rstrip(), second])


def from_its_tenor(first: bytes, second: bytes) -> bytes:
    return pasted(first, second[second.find(b"\nTenor\n") + 1 :])


def merged(*files: bytes) -> bytes:
    document, saved = pdfium.PdfDocument.new(), io.BytesIO()
    for file in files:
        document.import_pages(pdfium.PdfDocument(file))
    document.save(saved)
    return saved.getvalue()


def text_of(path: Path) -> bytes:
    """As it is copied from a PDF viewer or a browser."""
    if path.suffix == ".pdf":
        return subprocess.run(["pdftotext", path, "-"], capture_output=True).stdout
    return one_paragraph_a_line(path.read_bytes())


def one_paragraph_a_line(data: bytes) -> bytes:
    document = read_document(data)
    facts = document.metadata
    lines = [" ".join(filter(None, [facts.court, facts.kind, facts.docket]))]
    for role, blocks in groupby(document.blocks, lambda block: block.role):
        lines.append(_HEADINGS.get(role or "", ""))
        lines += (line for x in blocks for line in (str(x.margin_number or ""), x.text))
    return "\n".join(filter(None, lines)).encode()


def kinds(corpora: list[Path], aside: bool) -> Iterator[tuple[str, dict[str, bytes], Join]]:
    """Each kind's rulings by name, and how two of them are joined."""

    def is_wanted(name: str) -> bool:
        return (hashlib.sha256(name.encode()).digest()[1] % 3 == 0) == aside

    rows = (row for _, row in Corpus(corpora).records() if isinstance(row, dict))
    texts = {row["id"]: row["text"].encode() for row in rows if is_wanted(row["id"])}
    yield "corpus texts", texts, pasted
    yield "the second from its Tenor on", texts, from_its_tenor
    archive = [record["path"] for record in records("development") if not record["scan"]]
    for name, paths in (("portals' files", sorted(FOLDER.glob("*/*"))), ("archive", archive)):
        paths = [path for path in paths if is_wanted(path.name)]
        yield f"{name}, copied", {path.name: text_of(path) for path in paths}, pasted
        pdfs = {path.name: path.read_bytes() for path in paths if path.suffix == ".pdf"}
        yield f"{name}, as one PDF", pdfs, merged


def refusal(data: bytes) -> str | None:
    try:
        build_ruling(read_document(data, ocr_seconds=0))
    except RulingError as error:
        return error.code
    return None


def pairs(names: list[str]) -> list[tuple[str, str]]:
    every = [(first, second) for first in names for second in names if first != second]
    return random.Random(0).sample(every, min(_PAIRS, len(every)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Join rulings in pairs, and read them.")
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--aside", action="store_true", help="the third that no rule was made for")
    arguments = parser.parse_args()
    for kind, files, join in kinds(arguments.corpora, arguments.aside):
        alone = {name: refusal(data) for name, data in files.items()}
        drawn = pairs([name for name, code in alone.items() if not code])
        noticed = sum(refusal(join(files[a], files[b])) == "several_rulings" for a, b in drawn)
        refused = list(alone.values()).count("several_rulings")
        print(f"{kind:28} {noticed} of {len(drawn)} pairs, {refused} of {len(alone)} alone refused")


if __name__ == "__main__":
    main()
