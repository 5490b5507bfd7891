"""What stands around the text: running heads, page numbers and footnotes, and the columns."""

import re
from collections import Counter
from itertools import groupby, pairwise

from rulings.formats.page import FULL_LINE, NUMBER, Line, Page, Row, usual
from rulings.formats.pdf.glyphs import LINE_END_HYPHEN
from rulings.formats.pdf.margin_numbers import attach, take_margin_numbers
from rulings.formats.wrapped import PAGE_NUMBER
from rulings.law.dockets import DOCKET
from rulings.structure.outline import split_enumerators

_ECLI = re.compile(r"ECLI:DE:\S+")
_ADDRESS = re.compile(r"(?:https?|file)://|www\.")
_BROWSER_FOOTER = re.compile(r"^(?:https?://|file://|about:)| 1/1$|Seite 1 von 1\b")
_DOCKET = re.compile(DOCKET)
_DIGITS = re.compile(r"\d+")
_NOTE_START = re.compile(r"\d|\*")
_OUTER_ROWS = 3
_UNCOUNTED_PAGES = 2  # a Leitsatz sheet may stand before page 1
_EDGE = 0.07  # of the page's height: no body text stands this far out
_MARGIN = 0.2  # of the page's height: running heads stand no further in
_GUTTER = 9  # points between columns, at least
_SMALL_TYPE = 0.92


def printed_ecli(pages: list[Page]) -> str | None:
    """The ECLI in the first page's footer."""
    first = pages[0]
    footer = (line.text for line in first.lines if line.y < _MARGIN * first.height)
    return next(filter(_ECLI.fullmatch, footer), None)


def body_lines(pages: list[Page]) -> list[Line]:
    """The ruling's own lines in reading order, with their Randnummern."""
    rows = [_rows(page.lines) for page in pages]
    _drop_running_heads(pages, rows)
    full_lines = [line for page in pages for line in page.lines if len(line.text) >= FULL_LINE]
    size = usual((line.size for line in full_lines), 12)
    in_note = False
    for page_rows in rows:
        in_note = _drop_footnotes(page_rows, size, in_note)
    numbers = take_margin_numbers(rows)
    lines: list[Line] = []
    left_over: int | None = None
    for page, page_rows, page_numbers in zip(pages, rows, numbers, strict=True):
        columns = _columns(page_rows, page.width)
        page_lines = [line for column in columns for row in column for line in _cells(row)]
        if page_lines:
            page_lines[0].margin_number = left_over
        left_over = attach(page_numbers, page_lines)
        if lines and page_lines and _is_reprinted(lines[-1], page_lines[0]):
            lines.pop()
        lines += page_lines
    return lines


def _rows(lines: list[Line]) -> list[Row]:
    rows: list[Row] = []
    for line in sorted(lines, key=lambda line: -line.y):
        if rows and rows[-1][0].y - line.y < 0.45 * max(line.size, rows[-1][0].size):
            rows[-1].append(line)
        else:
            rows.append([line])
    for row in rows:
        row.sort(key=lambda line: line.left)
    return rows


def _text(row: Row) -> str:
    return " ".join(line.text for line in row)


def _drop_running_heads(pages: list[Page], rows: list[list[Row]]) -> None:
    outer = [_outer_rows(page, page_rows) for page, page_rows in zip(pages, rows, strict=True)]
    repeats = Counter(
        key
        for page, page_rows in zip(pages, outer, strict=True)
        for key in {_pattern(row, page) for row in page_rows}
    )
    needed = max(2, len(pages) // 3)
    for page, page_rows, candidates in zip(pages, rows, outer, strict=True):
        dropped = set()
        for row in candidates:
            text, y = _text(row), row[0].y
            at_edge = not _EDGE * page.height < y < (1 - _EDGE) * page.height
            outermost = row is page_rows[0] or row is page_rows[-1]
            is_title = row[0].page == 1 and _DOCKET.search(text) and not _ADDRESS.search(text)
            if (
                (repeats[_pattern(row, page)] >= needed and _may_repeat(text) and not is_title)
                or (PAGE_NUMBER.fullmatch(text) and (outermost or "/" not in text))
                or (outermost and _is_own_number(text, row[0]) and row[0].left > page.width / 3)
                or (outermost and y < page.height / 2 and _ECLI.fullmatch(text))
                or (at_edge and outermost and _BROWSER_FOOTER.search(text))
            ):
                dropped.add(id(row))
        page_rows[:] = [row for row in page_rows if id(row) not in dropped]


def _is_own_number(text: str, line: Line) -> bool:
    return len(text) < 5 and text.isdecimal() and 0 <= line.page - int(text) <= _UNCOUNTED_PAGES


def _outer_rows(page: Page, rows: list[Row]) -> list[Row]:
    """The rows at the top and the bottom that white space parts from the text."""
    outer: list[Row] = []
    for inward in (rows[: _OUTER_ROWS + 1], rows[: -_OUTER_ROWS - 2 : -1]):
        count = 1
        for index, (row, following) in enumerate(pairwise(inward), 1):
            if abs(row[0].y - following[0].y) > 1.8 * row[0].size:
                count = index
        outer += inward[:count]
    return [row for row in outer if abs(row[0].y / page.height - 0.5) > 0.5 - _MARGIN]


def _pattern(row: Row, page: Page) -> tuple[str, int]:
    """What a running head keeps from page to page."""
    text = _text(row)
    height = round(row[0].y / (page.height if page.is_scanned else 4))
    if NUMBER.fullmatch(text) and text.isdecimal():
        return str(int(text) - row[0].page), height
    return _DIGITS.sub("#", "".join(filter(str.isalnum, text)) if page.is_scanned else text), height


def _may_repeat(text: str) -> bool:
    """False for what may open or close two pages by chance: an enumerator or a sentence's end."""
    is_sentence = text[-1] in ".,:" and not text.endswith("...") and "Seite" not in text
    return not is_sentence and not (split_enumerators(text)[0] and len(text) < 8)


def _drop_footnotes(rows: list[Row], body_size: float, in_note: bool) -> bool:
    """Remove the small print that ends a page, if it starts with a mark or continues a note."""
    start = len(rows)
    while start and max(line.size for line in rows[start - 1]) < _SMALL_TYPE * body_size:
        start -= 1
    if not start:
        return False
    if not in_note:
        marked = (i for i in range(start, len(rows)) if _starts_note(rows[i], rows[i - 1]))
        start = next(marked, len(rows))
    if start == len(rows):
        return False
    goes_on = _text(rows[-1])[-1] not in ".)"
    del rows[start:]
    return goes_on


def _starts_note(row: Row, above: Row) -> bool:
    first = row[0]
    has_mark = len(row) > 1 and NUMBER.fullmatch(first.text) and first.size < row[1].size
    is_set_off = above[0].y - first.y > 2 * first.size and not split_enumerators(first.text)[0]
    return bool(has_mark or (is_set_off and _NOTE_START.match(first.text)))


def _columns(rows: list[Row], width: float) -> list[list[Row]]:
    """The rows by column, where the page or its letterhead is set in two."""
    starts = (line.left for row in rows for line in row if len(line.text) > FULL_LINE / 2)
    middle = usual((x for x in starts if 0.48 < x / width < 0.56), width / 2) - _GUTTER

    def spans_middle(row: Row) -> bool:
        return any(line.left < middle and line.right > middle + _GUTTER for line in row)

    columns: list[list[Row]] = []
    for spans, group in groupby(rows, spans_middle):
        band = list(group)
        left = [line for row in band for line in row if line.left < middle]
        right = [line for row in band for line in row if line.left >= middle]
        is_prose = all(
            sum(len(x.text) > FULL_LINE / 2 for x in side) >= 4 for side in (left, right)
        )
        is_letterhead = band[0] is rows[0] and band[0][0].page == 1
        columns += (
            [_rows(left), _rows(right)] if not spans and (is_prose or is_letterhead) else [band]
        )
    return columns


def _cells(row: Row) -> list[Line]:
    """The row as one line, except for the labels and columns of a title page."""
    cells = [row[0]]
    for line in row[1:]:
        cell = cells[-1]
        gap = line.left - cell.right
        if line.text == cell.text and abs(line.left - cell.left) < 1:
            continue  # printed twice, to look bold
        is_raised = line.size < 0.8 * cell.size and line.y > cell.y + 1
        if is_raised and gap < cell.size / 2 and line.text.isdecimal():
            continue  # a footnote's mark
        is_label = len(cell.text) < FULL_LINE and cell.text.endswith(":")
        is_column = line.page == 1 and gap > 2 * line.size and len(cell.text) > 5
        if is_column or (is_label and gap > 0.8 * line.size):
            cells.append(line)
            continue
        if cell.text.endswith(LINE_END_HYPHEN):  # in mid-line, it marks an unknown glyph
            cell.text = cell.text[:-1] + ("\ufffd" if gap < 1 else "-")
        cell.text += line.text if -line.size < gap < 0.1 * line.size else f" {line.text}"
        cell.right = max(cell.right, line.right)
        if line.size > cell.size:
            cell.y, cell.size = line.y, line.size
    return cells


def _is_reprinted(last: Line, first: Line) -> bool:
    """A browser prints the line that a page break cuts on both pages."""
    return last.text[:-1] == first.text[:-1] and len(last.text) >= FULL_LINE / 2
