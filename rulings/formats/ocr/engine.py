"""Tesseract, which comes in a wheel, with the German model that lies beside this file."""

import os
import threading
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image
from tesserocr import OEM, PSM, RIL, PyTessBaseAPI, iterate_level

from rulings.formats.ocr.cleaning import DPI

LONGEST_SIDE = 30_000  # pixels: it refuses a picture of 32,768
SURE = 60  # of Tesseract's confidence, which runs to 100

_lock = threading.Lock()


@dataclass(slots=True)
class Word:
    text: str
    confidence: float
    left: int  # in pixels
    right: int


@dataclass(slots=True)
class Row:
    words: list[Word]
    baseline: float  # in pixels from the top
    height: float


def rows_in(picture: Image.Image) -> list[Row]:
    rows: list[Row] = []
    with _lock:
        tesseract = _tesseract()
        tesseract.SetImageBytes(picture.tobytes(), picture.width, picture.height, 1, picture.width)
        tesseract.SetSourceResolution(DPI)
        words = iterate_level(tesseract.GetIterator(), RIL.WORD) if tesseract.Recognize() else ()
        for found in words:
            if found.Empty(RIL.WORD):
                continue
            if not rows or found.IsAtBeginningOf(RIL.TEXTLINE):
                (_, start), (_, end) = found.Baseline(RIL.TEXTLINE)
                rows.append(Row([], (start + end) / 2, found.RowAttributes()["row_height"]))
            left, _, right, _ = found.BoundingBox(RIL.WORD)
            if text := found.GetUTF8Text(RIL.WORD).strip():
                rows[-1].words.append(Word(text, found.Confidence(RIL.WORD), left, right))
        tesseract.Clear()
    return [row for row in rows if row.words]


@cache
def _tesseract() -> PyTessBaseAPI:
    # As one block, since its own search for columns drops the numbers in the margin.
    tesseract = PyTessBaseAPI(
        str(Path(__file__).parent), "deu", PSM.SINGLE_BLOCK, oem=OEM.LSTM_ONLY
    )
    tesseract.SetVariable("invert_threshold", "0")  # white on black is not worth a second reading
    tesseract.SetVariable("debug_file", os.devnull)
    return tesseract
