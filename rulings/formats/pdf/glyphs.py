"""A page's lines from PDFium's characters.

A call into PDFium costs as much as reading many characters, so the text is fetched at once and
only a few characters of each line are asked for their place.
"""

import ctypes
import math
import re
from itertools import pairwise

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from rulings.formats.page import Line, Page, usual
from rulings.german.characters import LETTER_SPACED, SYMBOL_FONT

LINE_END_HYPHEN = "\ufffe"  # PDFium's mark; it starts no new line after it

_LINE = re.compile(rf"\S(?:[^\r\n{LINE_END_HYPHEN}]*[^\s{LINE_END_HYPHEN}])?{LINE_END_HYPHEN}?")
_LEADING_NUMBER = re.compile(r"(\d{1,4}|\[\d{1,4}\])(?: +|(?=[A-ZÄÖÜ]))(?=\S)")
_TRAILING_NUMBER = re.compile(r"(?<=\S) +(\d{1,4})$")
_TO_MEND = re.compile(
    rf"(?P<spaced> ^(?:\S\ +){{4,}}\S$ | (?<!\S)\w{LETTER_SPACED} )"
    r"""
    | (?<=[a-ln-zäöüßA-Z.,;:)“”"])\d{1,3}\)?(?![\w/])  # perhaps a footnote's mark, but not m²
    | (?<=\ )\d\d?(?=[A-ZÄÖÜ][a-zäöü])  # or the number of a sentence in a statute
    """,
    re.VERBOSE,
)
_MAY_NEED_MENDING = re.compile(r"[ \d](?:(?<= )\S \S \S|(?<=[^ \d]\d)|(?<=\d)[A-ZÄÖÜ])")  # quicker
_WORD = re.compile(r"\S+")
_SYMBOLS = re.compile(f"[{SYMBOL_FONT}]")
_SMALL = 0.8  # of a line's size: superscripts
_SMALLEST_TYPE, _LARGEST_TYPE = 2, 200


def read_page(glyphs: pdfium.PdfTextPage, number: int, width: float, height: float) -> Page:
    reader = _Reader(glyphs, number, width)
    lines = [line for match in _LINE.finditer(reader.text) for line in reader.lines(*match.span())]
    return Page([line for line in lines if line.text], max(width, 1), max(height, 1))


class _Reader:
    def __init__(self, glyphs: pdfium.PdfTextPage, number: int, width: float) -> None:
        self._handle = glyphs.raw
        self._number = number
        self._right_margin = 0.87 * width
        self._rectangle, self._matrix = pdfium_c.FS_RECTF(), pdfium_c.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self.text = self._characters(glyphs.count_chars())
        samples = range(0, len(self.text), len(self.text) // 9 + 1)
        self._turns = usual(map(self._quarter_turns, samples), 0)
        if self._turns:
            _, _, self._width, self._height = glyphs.page.get_mediabox()

    def lines(self, start: int, end: int) -> list[Line]:
        """The line, with what may be a Randnummer split off at either end."""
        whole = self._line(start, end)
        if whole is None:
            return self._lines_by_word(start, end)
        lines = [whole]
        if match := _LEADING_NUMBER.match(self.text, start, end):
            number, rest = self._line(*match.span(1)), self._line(match.end(), end)
            if number and rest and _stands_apart(number, rest):
                lines, start = [number, rest], match.end()
        # Ragged text may come as close to a number on the right as to its own last word.
        if whole.right > self._right_margin and (
            match := _TRAILING_NUMBER.search(self.text, max(start, end - 8), end)
        ):
            rest, number = self._line(start, match.start()), self._line(*match.span(1))
            if number and rest:
                lines[-1:] = [rest, number]
        return lines

    def _line(self, start: int, end: int) -> Line | None:
        """None if the characters are not on one baseline, or are a watermark's or a stamp's."""
        left, first_y, _, first_size = self._box(start)
        first_turns = _turns_of(self._matrix)  # which `_box` has just fetched
        _, last_y, right, last_size = self._box(end - 1)
        if not first_turns == _turns_of(self._matrix) == self._turns:
            return None
        size = max(first_size, last_size)
        y = last_y if first_size < _SMALL * size else first_y
        if right < left or (
            abs(first_y - last_y) > 0.7 * size and not self._slopes(start, end, first_y, last_y)
        ):
            return None
        text = self._worded(start, end, size)
        if not text.isprintable():
            text = _SYMBOLS.sub("", text).strip()
        return Line(text, left, right, y, size, self._number)

    def _slopes(self, start: int, end: int, first_y: float, last_y: float) -> bool:
        """Whether this is one line of a skewed scan, and not two that PDFium ran together."""
        middle = (start + end) // 2
        middle_y = self._box(middle - self.text[middle].isspace())[1]
        return abs(middle_y - (first_y + last_y) / 2) < abs(first_y - last_y) / 4

    def _lines_by_word(self, start: int, end: int) -> list[Line]:
        words = (self._line(*word.span()) for word in _WORD.finditer(self.text, start, end))
        return [word for word in words if word]

    def _worded(self, start: int, end: int, size: float) -> str:
        """The text without raised note marks, and with letter-spaced words closed up."""

        def mended(match: re.Match[str]) -> str:
            if match["spaced"]:
                return self._closed_up(start + match.start(), start + match.end())
            return "" if self._box(start + match.start())[3] < _SMALL * size else match[0]

        text = self.text[start:end]
        return _TO_MEND.sub(mended, text) if _MAY_NEED_MENDING.search(text) else text

    def _closed_up(self, start: int, end: int) -> str:
        """Letter-spaced text with only its wider gaps kept: PDFium puts a space into each."""
        places = [index for index in range(start, end) if self.text[index] != " "]
        gaps = [self._box(b)[0] - self._box(a)[2] for a, b in pairwise(places)]
        wide = 1.4 * sorted(gaps)[len(gaps) // 2] + 1
        spaces = ["", *(" " * (gap > wide) for gap in gaps)]
        return "".join(space + self.text[at] for space, at in zip(spaces, places, strict=True))

    def _box(self, index: int) -> tuple[float, float, float, float]:
        """A character's left, baseline, right and type size, as the text is read."""
        handle, box, matrix = self._handle, self._rectangle, self._matrix
        pdfium_c.FPDFText_GetLooseCharBox(handle, index, box)
        pdfium_c.FPDFText_GetCharOrigin(handle, index, self._x, self._y)
        pdfium_c.FPDFText_GetMatrix(handle, index, matrix)
        left, bottom, right, top = box.left, box.bottom, box.right, box.top
        x, y = self._x.value, self._y.value
        if self._turns:
            width, height = self._width, self._height
            for _ in range(int(self._turns)):
                left, bottom, right, top = height - top, left, height - bottom, right
                x, y, width, height = height - y, x, height, width
        size = pdfium_c.FPDFText_GetFontSize(handle, index) * math.hypot(matrix.c, matrix.d)
        if not _SMALLEST_TYPE < size < _LARGEST_TYPE:  # bitmap fonts have a scale of their own
            size = max(top - bottom, _SMALLEST_TYPE)
        return (left, y, right, size) if math.isfinite(left + y + right + size) else (0, 0, 0, 1)

    def _quarter_turns(self, index: int) -> float:
        """How far a character is turned clockwise."""
        while index > 0 and self.text[index].isspace():  # PDFium's own spaces have no direction
            index -= 1
        pdfium_c.FPDFText_GetMatrix(self._handle, index, self._matrix)
        return _turns_of(self._matrix)

    def _characters(self, count: int) -> str:
        """The page's text, with one character for each of PDFium's."""
        buffer = (ctypes.c_ushort * (2 * count + 2))()
        units = pdfium_c.FPDFText_GetText(self._handle, 0, count, buffer) - 1
        text = bytes(buffer)[: 2 * max(units, 0)].decode("utf-16-le", "replace")
        if len(text) == count:
            return text
        codes = (pdfium_c.FPDFText_GetUnicode(self._handle, index) for index in range(count))
        text = "".join(
            chr(c) if 0 < c < 0xD800 or 0xE000 <= c < 0x110000 else "\ufffd" for c in codes
        )
        return text.replace("\x02", LINE_END_HYPHEN)


def _turns_of(matrix: pdfium_c.FS_MATRIX) -> float:
    angle = math.atan2(-matrix.b, matrix.a)  # not from c and d, which italics slant
    return round(angle / (math.pi / 4)) / 2 % 4 if angle and math.isfinite(angle) else 0


def _stands_apart(number: Line, text: Line) -> bool:
    return text.left - number.right > 0.8 * text.size or number.size < _SMALL * text.size
