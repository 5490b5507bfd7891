"""Randnummern: the numbers that count upwards beside the text, on either side."""

import re

from rulings.formats.page import FULL_LINE, NUMBER, Line, Row, right_edge, usual

_LARGEST_STEP = 3  # courts skip a Randnummer now and then


def take_margin_numbers(rows: list[list[Row]]) -> list[list[Line]]:
    """Remove the numbers beside the text that count upwards, and return them by page."""
    all_rows = [row for page_rows in rows for row in page_rows]
    on_the_left = [pair for page_rows in rows for pair in _on_the_left(page_rows)]
    found = max(on_the_left, _on_the_right(all_rows), key=len)
    if len(hanging := _hanging(all_rows)) > max(len(found), 1):
        found = hanging
    values = [int(line.text.strip("[]")) for line, _ in found]
    taken: list[list[Line]] = [[] for _ in rows]
    for index, (line, row) in enumerate(found):
        value = values[index]
        before, after = values[max(0, index - 2) : index], values[index + 1 : index + 3]
        if (
            values == [1]
            or any(0 <= value - other <= _LARGEST_STEP for other in before)
            or any(0 < other - value <= _LARGEST_STEP for other in after)
        ):
            line.margin_number = value
            row[:] = [other for other in row if other is not line]
            taken[line.page - 1].append(line)
    for page_rows in rows:
        page_rows[:] = filter(None, page_rows)
    return taken


def _on_the_left(rows: list[Row]) -> list[tuple[Line, Row]]:
    """A page's numbers that stand to the left of its text."""
    left = min((line.left for line in _text_lines(rows)), default=0)
    return [(row[0], row) for row in rows if row[0].right < left and NUMBER.fullmatch(row[0].text)]


def _hanging(rows: list[Row]) -> list[tuple[Line, Row]]:
    """The numbers that open a line, with the text after them at one tab stop."""
    found = [
        (row[0], row)
        for row in rows
        if len(row) > 1 and NUMBER.fullmatch(row[0].text) and re.search(r"[^\W\d]{4}", row[1].text)
    ]
    start, stop = usual((n.left for n, _ in found), 0), usual((row[1].left for _, row in found), 0)
    at_stop = sum(abs(row[1].left - stop) < 2 for _, row in found)
    if 2 * at_stop <= len(found):
        return []  # the first words of widely justified lines
    return [(n, row) for n, row in found if abs(n.left - start) < 2 and row[1].left > stop - 2]


def _on_the_right(rows: list[Row]) -> list[tuple[Line, Row]]:
    """The numbers that stand in one column, however aligned, beyond the usual end of the lines."""
    right = right_edge(_text_lines(rows))
    found = [(r[-1], r) for r in rows if r[-1].left > right and NUMBER.fullmatch(r[-1].text)]
    if all(len(row) > 1 and line.left - row[-2].right < line.size for line, row in found):
        return []  # the last words of long lines
    start, end = usual((n.left for n, _ in found), 0), usual((n.right for n, _ in found), 0)
    return [(n, row) for n, row in found if abs(n.left + n.right - start - end) < 2 * n.size]


def _text_lines(rows: list[Row]) -> list[Line]:
    lines = [line for row in rows for line in row]
    full = [line for line in lines if len(line.text) >= FULL_LINE]
    return full or [line for line in lines if not NUMBER.fullmatch(line.text)]


def attach(numbers: list[Line], lines: list[Line]) -> int | None:
    """Give each Randnummer to the nearest line. Returns one whose line is on the next page."""
    place = 0
    for number in numbers:  # both run down the page
        while place + 1 < len(lines) and (
            abs(lines[place + 1].y - number.y) < abs(lines[place].y - number.y)
            or lines[place].y - number.y > 3 * number.size
        ):
            place += 1
        if place == len(lines) or lines[-1].y - number.y > number.size:
            return number.margin_number
        lines[place].margin_number = lines[place].margin_number or number.margin_number
        place += 1
    return None
