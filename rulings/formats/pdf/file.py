"""Opening a PDF, and refusing one whose text is not all there."""

import re
import threading
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from rulings.checks import check_length
from rulings.errors import RulingError, TooLargeError
from rulings.formats.pdf.glyphs import read_page
from rulings.formats.pdf.page import Page
from rulings.ruling import Notice

MAX_PAGES = 4000

_LITTLE_TEXT = 250  # characters: no more than a header or a stamp
_STAMP_LINES = 4
_SCAN_COVERAGE = 0.4  # of the page's area
_OUTLINED_LETTERS = 300  # paths on a page whose text was turned into drawings
_FIGURE_SHARE = 0.25  # of the pages
_MOST_BLANK_PAGES = 20  # each is drawn to be told from a scan
_PALE = bytes(range(180, 256))
_SPECKS = 150  # dark pixels: less than two words
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_UNMAPPED_SHARE = 0.05
_OCR = "Run OCR (text recognition) on it, for example with ocrmypdf, and send the result."
_pdfium_lock = threading.Lock()  # PDFium is not thread-safe, even across documents


def load_pages(data: bytes) -> tuple[list[Page], list[Notice]]:
    # PDFium would repair a cut-off file, and return the pages that it still finds.
    end = data.rfind(b"%%EOF")
    if end < 0 or b" obj" in data[end:]:
        raise RulingError("damaged_file", "The PDF is cut off. Download it again.")
    try:
        with _pdfium_lock, closing(pdfium.PdfDocument(data)) as document:
            return _read(document)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium_c.FPDF_ERR_PASSWORD, pdfium_c.FPDF_ERR_SECURITY):
            raise RulingError(
                "encrypted", "The PDF is encrypted. Open it, and save a copy without a password."
            ) from None
        raise RulingError("damaged_file", "The PDF is damaged. Download it again.") from None


def _read(document: pdfium.PdfDocument) -> tuple[list[Page], list[Notice]]:
    if len(document) > MAX_PAGES:
        raise TooLargeError(
            "too_many_pages", f"The PDF has more than {MAX_PAGES:,} pages. Send the ruling alone."
        )
    pages: list[Page] = []
    pictures: set[int] = set()
    characters = 0
    for number in range(1, len(document) + 1):
        with closing(document[number - 1]) as page, closing(page.get_textpage()) as glyphs:
            count = glyphs.count_chars()
            check_length(characters := characters + count)
            pages.append(read_page(glyphs, number, *page.get_size()))
            is_bare = count < _LITTLE_TEXT and len(pages[-1].lines) <= _STAMP_LINES
            if is_bare and _is_unread_picture(page):
                pictures.add(number)
        _check_characters(pages[-1], number)
    if not any(page.lines for number, page in enumerate(pages, 1) if number not in pictures):
        raise RulingError("scan_needs_ocr", f"The PDF is a scan, or has no text. {_OCR}")
    if len(pictures) <= _MOST_BLANK_PAGES:
        pictures = {number for number in pictures if not _is_blank(document, number)}
    return pages, _check_pictures(pages, sorted(pictures))


def _is_unread_picture(page: pdfium.PdfPage) -> bool:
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
        elif pdfium_c.FPDFTextObj_GetTextRenderMode(part) == pdfium_c.FPDF_TEXTRENDERMODE_INVISIBLE:
            return False  # OCR has been here
    return area > _SCAN_COVERAGE * width * height or paths > _OUTLINED_LETTERS


def _is_blank(document: pdfium.PdfDocument, number: int) -> bool:
    """Whether a scanned page is the empty back of a sheet, apart from the scanner's shadows."""
    with closing(document[number - 1]) as page:
        width, height = page.get_size()
        if not 0.2 < width / max(height, 1) < 5:
            return False
        border = 0.06 * min(width, height)
        with closing(page.render(800 / height, crop=[border] * 4, grayscale=True)) as bitmap:
            rows = range(0, bitmap.height * bitmap.stride, bitmap.stride)
            pixels = bytes(bitmap.buffer)
            ink = sum(len(pixels[at : at + bitmap.width].translate(None, _PALE)) for at in rows)
            return ink < _SPECKS


def _check_characters(page: Page, number: int) -> None:
    text = "".join(line.text for line in page.lines)
    if len(text) > _LITTLE_TEXT and len(_UNMAPPED.findall(text)) > _UNMAPPED_SHARE * len(text):
        raise RulingError(
            "broken_characters",
            f"The PDF's fonts do not say which letters they show (page {number}). {_OCR}",
        )


def _check_pictures(pages: list[Page], pictures: list[int]) -> list[Notice]:
    if not pictures:
        return []
    listed = ", ".join(map(str, pictures[:10])) + (", …" if pictures[10:] else "")
    # A figure stands under a typed page number or caption. A scanned page has neither.
    if len(pictures) > _FIGURE_SHARE * len(pages) or not all(pages[n - 1].lines for n in pictures):
        raise RulingError(
            "partly_scanned",
            f"Some pages of the PDF are scans without text: {listed}. {_OCR} "
            "If they are only figures, leave them out.",
        )
    return [
        Notice(
            "picture_pages",
            f"Some pages are pictures, and any text in them was not read: {listed}. "
            "If they are part of the reasons, run OCR on the PDF.",
        )
    ]
