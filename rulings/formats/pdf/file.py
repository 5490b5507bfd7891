"""Opening a PDF, and reading each page from its text or else from its picture."""

import math
import re
import threading
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from rulings.checks import check_length
from rulings.errors import RulingError, TooLargeError
from rulings.formats.page import Page
from rulings.formats.pdf.glyphs import read_page
from rulings.ruling import Notice

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PAGES = 4000

_LITTLE_TEXT = 250  # characters: no more than a header or a stamp
_SCAN_COVERAGE = 0.4  # of the page's area
_OUTLINED_LETTERS = 300  # paths on a page whose text was turned into drawings
_FIGURE_SHARE = 0.25  # of the pages
_MOST_PIXELS = 12_000_000  # of a page that is drawn: A3, and some more
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_UNMAPPED_SHARE = 0.05
_FEWEST_VOWELS = 0.2  # of the letters and signs; prose has nearly twice as many
_LAYOUT = b" 0123456789.,-_/()"
_pdfium_lock = threading.Lock()  # PDFium is not thread-safe, even across documents


def load_pages(data: bytes, ocr_seconds: float | None) -> tuple[list[Page], list[Notice]]:
    # PDFium would repair a cut-off file, and return the pages that it still finds.
    end = data.rfind(b"%%EOF")
    if end < 0 or b" obj" in data[end:]:
        raise RulingError("damaged_file", "The PDF is cut off. Download it again.")
    try:
        with _pdfium_lock, closing(pdfium.PdfDocument(data)) as document:
            return _read(document, ocr_seconds)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium_c.FPDF_ERR_PASSWORD, pdfium_c.FPDF_ERR_SECURITY):
            raise RulingError(
                "encrypted", "The PDF is encrypted. Open it, and save a copy without a password."
            ) from None
        raise RulingError("damaged_file", "The PDF is damaged. Download it again.") from None


def _read(
    document: pdfium.PdfDocument, ocr_seconds: float | None
) -> tuple[list[Page], list[Notice]]:
    if len(document) > MAX_PAGES:
        raise TooLargeError(
            "too_many_pages", f"The PDF has more than {MAX_PAGES:,} pages. Send the ruling alone."
        )
    pages: list[Page] = []
    pictures: list[int] = []
    characters = 0
    for number in range(1, len(document) + 1):
        with closing(document[number - 1]) as page, closing(page.get_textpage()) as glyphs:
            check_length(characters := characters + glyphs.count_chars())
            pages.append(read_page(glyphs, number, *page.get_size()))
            is_bare = sum(len(line.text) for line in pages[-1].lines) < _LITTLE_TEXT
            if is_bare and _is_picture(page):
                pictures.append(number)
    # A figure stands under a typed page number or caption, and among pages of text.
    few = len(pictures) <= _FIGURE_SHARE * len(pages)
    captioned = {number for number in pictures if few and pages[number - 1].lines}
    warnings: list[Notice] = []
    if unread := sorted({*pictures, *_in_broken_fonts(pages)}):
        from rulings.formats.ocr.scans import read_scans

        read, warnings = read_scans(unread, partial(_picture, document), ocr_seconds, captioned)
        pages = [read.get(number, page) for number, page in enumerate(pages, 1)]
    if not any(page.lines for page in pages):
        raise RulingError("empty", "The PDF has no text, typed or scanned. Send the ruling.")
    return pages, warnings


def _is_picture(page: pdfium.PdfPage) -> bool:
    width, height = page.get_size()
    area, paths = 0.0, 0
    for part in page.get_objects():
        if part.type == pdfium_c.FPDF_PAGEOBJ_IMAGE:
            while part.container is not None:  # its own bounds are in its container's units
                part = part.container
            left, bottom, right, top = part.get_bounds()
            area += (right - left) * (top - bottom)
        elif part.type == pdfium_c.FPDF_PAGEOBJ_PATH:
            paths += 1
    return area > _SCAN_COVERAGE * width * height or paths > _OUTLINED_LETTERS


def _in_broken_fonts(pages: list[Page]) -> Iterator[int]:
    """The pages whose fonts do not say which letters they show, or name the wrong ones."""
    for number, page in enumerate(pages, 1):
        text = " ".join([line.text for line in page.lines])
        if len(text) > _LITTLE_TEXT:
            ordinary = text.encode("ascii", "ignore")
            vowels = len(ordinary) - len(ordinary.lower().translate(None, b"aeiou"))
            others = len(text) - len(ordinary) + len(ordinary.translate(None, _LAYOUT))
            unmapped = 0 if text.isprintable() else len(_UNMAPPED.findall(text))
            if unmapped > _UNMAPPED_SHARE * len(text) or (
                others > _LITTLE_TEXT and vowels < _FEWEST_VOWELS * others
            ):
                yield number


def _picture(document: pdfium.PdfDocument, number: int) -> "Image":
    from rulings.formats.ocr.cleaning import DPI

    with closing(document[number - 1]) as page:
        width, height = (max(side, 1) for side in page.get_size())
        scale = min(DPI / 72, math.sqrt(_MOST_PIXELS / (width * height)))
        picture: Image = page.render(scale, grayscale=True).to_pil().convert("L")
        return picture
