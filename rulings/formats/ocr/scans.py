"""Reading pictures of pages within the time at hand, and telling which were illegible."""

import time
from collections.abc import Callable, Collection, Sequence

from PIL import Image

from rulings.errors import RulingError, TooLargeError
from rulings.formats.ocr.cleaning import cleaned
from rulings.formats.ocr.engine import SURE, Row, rows_in
from rulings.formats.ocr.layout import align, page_of
from rulings.formats.ocr.misreadings import count_strokes
from rulings.formats.page import Page
from rulings.ruling import Notice

MAX_SCANNED_PAGES = 300
SECONDS_A_PAGE = 1.5  # on a slow core

_LEGIBLE = 0.75  # of the characters
_FEW_CHARACTERS = 250  # a stamp's, a signature's or a figure's
_INK_OF_TEXT = 0.01  # of the page: about five lines
_PAGES_TO_TIME = 3


def read_scans(
    numbers: Sequence[int],
    picture_of: Callable[[int], Image.Image],
    seconds: float | None,
    captioned: Collection[int] = (),
) -> tuple[dict[int, Page], list[Notice]]:
    """The pages that hold text. A `captioned` one without any is a figure, and not illegible."""
    if len(numbers) > MAX_SCANNED_PAGES:
        raise TooLargeError(
            "too_many_pages",
            f"The file has more than {MAX_SCANNED_PAGES} scanned pages. Send the ruling alone.",
        )
    pages: dict[int, Page] = {}
    figures, illegible = [], []
    start = time.monotonic()
    for done, number in enumerate(numbers):
        pace = (time.monotonic() - start) / done if done >= _PAGES_TO_TIME else SECONDS_A_PAGE
        if seconds is not None and pace * len(numbers) > seconds:
            raise _too_long(len(numbers))
        picture, ink = cleaned(picture_of(number))
        picture, rows = _upright(picture) if ink else (picture, [])
        sure, unsure = _characters(rows)
        if number in captioned and (sure < _FEW_CHARACTERS or sure < unsure):
            figures += [number] if ink else []
        elif _is_illegible(sure, unsure, ink):
            illegible.append(number)
        elif (page := page_of(rows, number, picture.size)).lines:
            pages[number] = page
    if illegible:
        raise RulingError(
            "illegible_scan",
            f"Text recognition (OCR) could not read {_listed(illegible)} well enough. Scan again, "
            "sharply and at 200 dpi or more, or leave out pages that are no part of the ruling.",
        )
    align(list(pages.values()))
    count_strokes(line for page in pages.values() for line in page.lines)
    return pages, _warnings(list(pages), figures)


def _upright(picture: Image.Image) -> tuple[Image.Image, list[Row]]:
    rows = rows_in(picture)
    sure, unsure = _characters(rows)
    if sure < unsure:
        turned = picture.transpose(Image.Transpose.ROTATE_180)
        if _characters(turned_rows := rows_in(turned))[0] > sure:
            return turned, turned_rows
    return picture, rows


def _characters(rows: list[Row]) -> tuple[int, int]:
    """How many were read surely, and how many not."""
    words = [word for row in rows for word in row.words]
    sure = sum(len(word.text) for word in words if word.confidence >= SURE)
    return sure, sum(len(word.text) for word in words) - sure


def _is_illegible(sure: int, unsure: int, ink: float) -> bool:
    if unsure > _FEW_CHARACTERS:
        return sure < _LEGIBLE * (sure + unsure)
    return ink > _INK_OF_TEXT and sure < max(unsure, _FEW_CHARACTERS / 10)


def _warnings(read: list[int], figures: list[int]) -> list[Notice]:
    messages = {
        "ocr": read
        and f"Text recognition (OCR) was used on {_listed(read)}. It may misread numbers and "
        "names, so check them against the original.",
        "picture_pages": figures
        and f"Pictures were taken for figures, and any text in them was not read: "
        f"{_listed(figures)}.",
    }
    return [Notice(code, message) for code, message in messages.items() if message]


def _listed(numbers: list[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"pages {numbers[0]} to {numbers[-1]}"
    listed = ", ".join(map(str, numbers[:10])) + (", …" if numbers[10:] else "")
    return f"pages {listed}" if numbers[1:] else f"page {listed}"


def _too_long(pages: int) -> RulingError:
    return RulingError(
        "scan_too_long",
        f"Text recognition (OCR) of {pages} scanned pages takes longer than a call may. "
        "Post the file to /jobs.",
    )
