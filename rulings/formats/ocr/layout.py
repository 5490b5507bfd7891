"""Recognised words as a page's lines, with the unevenness of a scan taken out."""

import re
from statistics import median

from rulings.formats.ocr.cleaning import DPI
from rulings.formats.ocr.engine import SURE, Row, Word
from rulings.formats.ocr.misreadings import as_heading, mended
from rulings.formats.page import FULL_LINE, NUMBER, Line, Page
from rulings.structure.outline import is_enumerator

_POINTS = 72 / DPI
_TYPE_SIZE = 1.08  # of a row's height
_SAME_SIZE = (0.86, 1.4)
_WIDE_GAP = 1.1  # of the type's size: a tab stop
_SAME_EDGE = 3  # points
_LARGEST_SHIFT = 25  # points by which a sheet slips in the scanner
_EDGE = 0.12  # of the page's height
_STRAY_MARKS = "‚‘'`´_|*°®«»~"
_PAGE_NUMBER = re.compile(r"[\W_]*(\d{1,3})[\W_]*")


def page_of(rows: list[Row], number: int, size: tuple[int, int]) -> Page:
    page = Page([], size[0] * _POINTS, size[1] * _POINTS, is_scanned=True)
    prose = [row for row in rows if sum(len(word.text) for word in row.words) >= FULL_LINE]
    height = median([row.height for row in prose or rows] or [1])
    solid = [[word for word in row.words if len(word.text) > 2] or row.words for row in prose]
    left = min((words[0].left for words in solid), default=0)
    right = max((words[-1].right for words in solid), default=size[0])
    for row in rows:
        words = [word for word in row.words if not _is_noise(word, left, right, height)]
        if not _is_legible(words):
            continue
        is_same = row not in prose or _SAME_SIZE[0] < row.height / height < _SAME_SIZE[1]
        type_size = (height if is_same else row.height) * _TYPE_SIZE * _POINTS
        y = page.height - row.baseline * _POINTS
        for run in _runs(words, height):
            if text := mended(" ".join(word.text for word in run)).strip(_STRAY_MARKS).strip():
                edges = run[0].left * _POINTS, run[-1].right * _POINTS
                page.lines.append(Line(as_heading(text), *edges, y, type_size, number))
    page.lines = [line for line in page.lines if not _is_page_number(line, page)]
    return page


def align(pages: list[Page]) -> None:
    """Move the pages' text to one left edge, as it stood before the sheets slipped."""
    edges = [(page, edge) for page in pages if (edge := _left_edge(page)) is not None]
    common = median([edge for _, edge in edges] or [0])
    for page, edge in edges:
        shift = common - edge if abs(common - edge) < _LARGEST_SHIFT else 0
        for line in page.lines:
            line.left = (edge if abs(line.left - edge) < _SAME_EDGE else line.left) + shift
            line.right += shift


def _left_edge(page: Page) -> float | None:
    lefts = sorted(line.left for line in page.lines if len(line.text) >= FULL_LINE)
    return lefts[len(lefts) // 4] if lefts else None


def _is_noise(word: Word, left: int, right: int, height: float) -> bool:
    """Whether it is dirt or handwriting in a margin, where only numbers and bullets belong."""
    if left - height < word.right and word.left < right + height:
        return not word.text.strip(_STRAY_MARKS)
    text = mended(word.text)
    is_word = len(text) > 2 and any(map(str.isalnum, text)) and word.confidence >= SURE
    return not (
        is_word or (text[1:] and is_enumerator(text)) or text in "§§" or NUMBER.fullmatch(text)
    )


def _is_legible(words: list[Word]) -> bool:
    """False for a row that is part of a stamp, a coat of arms or a signature."""
    text = mended(" ".join(word.text for word in words))
    if len(text) > 1 and is_enumerator(text):
        return True
    sure = [word.text for word in words if word.confidence >= SURE]
    return any(map(str.isalnum, "".join(sure).strip("Iil"))) and (
        max(map(len, sure)) > 3 or 2 * len(sure) > len(words)
    )


def _runs(words: list[Word], height: float) -> list[list[Word]]:
    runs = [words[:1]]
    for word in words[1:]:
        gap = word.left - runs[-1][-1].right
        # A Randnummer stands closer to the text than a column does.
        beside_number = (runs == [words[:1]] and words[0].text.isdecimal()) or (
            word is words[-1] and word.text.isdecimal()
        )
        if gap > _WIDE_GAP * height * (1 if beside_number else 2):
            runs.append([])
        runs[-1].append(word)
    return runs


def _is_page_number(line: Line, page: Page) -> bool:
    """Its dashes are seldom read as such."""
    at_edge = not _EDGE < line.y / page.height < 1 - _EDGE
    is_alone = sum(other.y == line.y for other in page.lines) == 1 if at_edge else False
    if not is_alone or len(line.text) > 6 or line.left < page.width / 3:
        return False
    printed = _PAGE_NUMBER.fullmatch(line.text)
    return not is_enumerator(line.text) or bool(printed and int(printed[1]) == line.page)
