"""Our OCR beside other engines, on PDFs with text that are printed to pictures.

    python -m benchmarks.rulings.ocr [--files 4] [--held-out]
    python -m benchmarks.rulings.ocr --scans [--held-out]

Two pages of each file are drawn at 300 dpi, tilted, given noise and made black and white. An
error is a word of the PDF that is missing from the reading. `ocrmypdf` and `rapidocr` take part
where they are installed. `--scans` reads the archive's real files instead, and holds the scans'
court, date and docket against its keeper.
"""

import argparse
import io
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from difflib import SequenceMatcher
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
from PIL import Image

from benchmarks.archive import Record, records
from benchmarks.rulings.record import against_keeper, report
from rulings.checks import require_reasons
from rulings.errors import RulingError
from rulings.formats.detect import read_document
from rulings.german.hyphens import join_lines
from rulings.read import read_ruling
from rulings.ruling import Metadata

DPI = 300
PAGES = [2, 3]


def excerpt(paths: list[Path]) -> bytes:
    document = pdfium.PdfDocument.new()
    for path in paths:
        document.import_pages(pdfium.PdfDocument(path), PAGES)
    document.save(file := io.BytesIO())
    return file.getvalue()


def as_scan(data: bytes) -> bytes:
    chance = np.random.default_rng(0)
    sheets = []
    for page in pdfium.PdfDocument(data):
        sheet = page.render(DPI / 72, grayscale=True).to_pil().convert("L")
        sheet = sheet.rotate(chance.uniform(-1, 1), Image.Resampling.BILINEAR, fillcolor=255)
        sheets.append(
            Image.fromarray(np.asarray(sheet) + chance.normal(0, 30, sheet.size[::-1]) > 140)
        )
    sheets[0].save(file := io.BytesIO(), "PDF", resolution=DPI, append_images=sheets[1:])
    return file.getvalue()


def ours(data: bytes) -> str:
    return "\n".join(block.text for block in read_document(data).blocks)


def ocrmypdf(options: list[str], data: bytes) -> str:
    with tempfile.TemporaryDirectory() as folder:
        text = Path(folder, "text")
        command = ["ocrmypdf", "-q", "-j1", "-l", "deu", "--sidecar", str(text), *options, "-", "-"]
        subprocess.run(command, input=data, stdout=subprocess.DEVNULL, check=True)
        return text.read_text("utf-8")


def rapidocr(data: bytes) -> str:
    from rapidocr import RapidOCR

    engine = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": 1})
    pictures = (page.render(200 / 72).to_numpy() for page in pdfium.PdfDocument(data))
    return "\n".join(line for picture in pictures for line in engine(picture).txts)


def words_of(text: str) -> list[str]:
    return join_lines(text.splitlines()).translate(str.maketrans("–—„“”", '--"""')).split()


def timed(engine: Callable[[bytes], str], scan: bytes) -> tuple[str, float]:
    """The text, and the CPU seconds that this process and its children took."""
    start = sum(os.times()[:4])
    return engine(scan), sum(os.times()[:4]) - start


def compare(paths: list[Path]) -> None:
    expected = [word for path in paths for word in words_of(ours(excerpt([path])))]
    scan = as_scan(excerpt(paths))
    engines: dict[str, Callable[[bytes], str]] = {"ours": ours}
    if shutil.which("ocrmypdf"):
        engines["ocrmypdf"] = partial(ocrmypdf, [])
        engines["ocrmypdf, text only"] = partial(ocrmypdf, ["--output-type", "none", "-O0"])
    if find_spec("rapidocr"):
        engines["RapidOCR"] = rapidocr
    for name, engine in engines.items():
        text, seconds = timed(engine, scan)
        read, seconds = words_of(text), seconds / (len(PAGES) * len(paths))
        same = SequenceMatcher(None, expected, read, autojunk=False).get_matching_blocks()
        wrong = 1 - sum(block.size for block in same) / len(expected)
        print(f"{name:20} {wrong:.2%} of {len(expected):,} words wrong, {seconds:.2f} CPU s a page")
    short, long = (timed(ours, as_scan(excerpt(paths[:1] * times)))[1] for times in (1, 10))
    print(f"ten times the pages take {long / short:.1f} times as long")


def count_readable(files: list[Record], kind: str) -> list[tuple[Metadata, Record]]:
    read, refusals = [], []
    for record in files:
        try:
            require_reasons(ruling := read_ruling(record["path"].read_bytes()))
            read.append((ruling.metadata, record))
        except RulingError as error:
            refusals.append(error.code)
    print(f"{len(read)} of {len(files)} {kind} are read", *refusals)
    return read


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure OCR for errors and speed.")
    parser.add_argument("--files", type=int, default=4)
    parser.add_argument("--scans", action="store_true")
    parser.add_argument("--held-out", action="store_true", help="the part that was kept aside")
    arguments = parser.parse_args()
    part = records("held-out" if arguments.held_out else "development")
    if arguments.scans:
        count_readable([record for record in part if not record["scan"]], "PDFs with text")
        scans = count_readable([record for record in part if record["scan"]], "scans")
        report(against_keeper(*scan) for scan in scans)
        return
    paths = [r["path"] for r in part if not r["scan"] and len(pdfium.PdfDocument(r["path"])) > 5]
    compare(paths[:: len(paths) // arguments.files][: arguments.files])


if __name__ == "__main__":
    main()
