"""Whether text copied from a PDF is cited to the same Randnummern as the PDF itself.

    python -m benchmarks.rulings.copies [--held-out]

Each PDF with text is copied in four ways. A copy is right if every sentence that both readings
have gets the PDF's number or none. It needs `pdftotext`.
"""

import argparse
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import pypdfium2 as pdfium

from benchmarks.archive import records
from benchmarks.rulings.files import FOLDER
from rulings.errors import RulingError
from rulings.formats.detect import read_document
from rulings.read import build_ruling, read_ruling
from rulings.ruling import Ruling

_COMPARED_LETTERS = 50
_NO_LETTER = re.compile(r"[\W\d_]+")


def copies_of(path: Path) -> Iterator[tuple[str, bytes]]:
    for options in ([], ["-raw"], ["-layout"]):
        command = ["pdftotext", *options]
        yield " ".join(command), subprocess.run([*command, path, "-"], capture_output=True).stdout
    pages = (page.get_textpage().get_text_range() for page in pdfium.PdfDocument(path))
    yield "PDFium", "\n".join(pages).encode(errors="replace")


def numbers_of(ruling: Ruling) -> dict[str, int | None]:
    """Each sentence's Randnummer, by the opening that tells it from all others."""
    found = [
        (opening, ruling.paragraphs[sentence.paragraph].margin_number)
        for sentence in ruling.sentences
        if len(opening := _NO_LETTER.sub("", sentence.text)[:_COMPARED_LETTERS])
        == _COMPARED_LETTERS
    ]
    counts = Counter(opening for opening, _ in found)
    return {opening: number for opening, number in found if counts[opening] == 1}


def compare(expected: dict[str, int | None], copy: Ruling) -> Counter[str]:
    pairs = [(expected[key], n) for key, n in numbers_of(copy).items() if key in expected]
    lost = any(right and not number for right, number in pairs)
    warned = any(warning.code == "margin_numbers_unsure" for warning in copy.warnings)
    return Counter(
        copies=1,
        right=all(number in (right, None) for right, number in pairs),
        numbered=sum(bool(right) for right, _ in pairs),
        kept=sum(bool(right) and right == number for right, number in pairs),
        gave_up=lost,
        said_so=lost and warned,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare copies of PDFs with the PDFs.")
    parser.add_argument("--held-out", action="store_true", help="the part that was kept aside")
    held_out = parser.parse_args().held_out
    paths = [record["path"] for record in records("held-out" if held_out else "development")]
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for path in paths + ([] if held_out else sorted(FOLDER.rglob("*.pdf"))):
        try:
            expected = numbers_of(build_ruling(read_document(path.read_bytes(), ocr_seconds=0)))
        except RulingError:
            continue
        for way, text in copies_of(path):
            try:
                counts = compare(expected, read_ruling(text))
            except RulingError:
                counts = Counter(refused=1)
            totals[way] += counts
    totals["all"] = sum(totals.values(), Counter())
    for way, c in totals.items():
        print(
            f"{way:18} {c['right']} of {c['copies']} right, {c['refused']} refused; "
            f"{c['kept'] / c['numbered']:.0%} of numbered sentences keep their number; "
            f"{c['said_so']} of the {c['gave_up']} that lose one say so"
        )


if __name__ == "__main__":
    main()
