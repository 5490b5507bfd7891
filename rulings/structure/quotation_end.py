"""Where a court goes on after a ruling that it has quoted whole."""

import re

from rulings.structure.head_signs import OPENING_MARKS, has_text
from rulings.structure.lines import Line
from rulings.structure.margin_numbers.runs import numbers_in
from rulings.structure.outline import split_enumerators

Counted = list[tuple[int, int]]  # line and number

_MARK = re.compile(r"""(?P<opens>(?<![^\s(\[])[„"“»«](?=\S)|„)|["“”»«]""")
_ENDS_IN_A_MARK = re.compile(r"""["“”»«]\W{0,2}$""")
_ROMAN = {f"{x}.": n for n, x in enumerate(("I", "II", "III", "IV", "V", "VI", "VII", "VIII"), 1)}
_NUMBER_BEFORE = re.compile(r"\d{1,3} ")


def resumption(lines: list[Line], start: int, reasons: int) -> int | None:
    """By a closing mark, or where the court's Randnummern or its outline count on.

    The quotation begins at `start`, and has the heading of its reasons at `reasons`.
    """
    numbers = numbers_of(lines)
    before = [number for at, number in numbers if at < start]
    ends = [_after_the_closing_mark(lines, start, reasons)]
    if before and not lines[start].pages:  # a PDF's reader keeps whichever numbers count on
        ends.append(_counts_on(numbers, start))
    if item := _counts_on(_items(lines), start):
        ends.append(item - lines[item - 1].text.isdecimal())
    return next((end for end in ends if end and has_text(lines[reasons:end])), None)


def has_more_to_say(reasons: list[Line]) -> bool:
    """Under "I." a court only tells the case."""
    return [number for _, number in _items(reasons)][-1:] == [1]


def opens_with_a_mark(line: Line) -> bool:
    return line.text.startswith(tuple(OPENING_MARKS))


def numbers_of(lines: list[Line]) -> Counted:
    shown = [(at, x.margin_number) for at, x in enumerate(lines) if x.margin_number]
    typed = numbers_in([line.text for line in lines], at_line_ends=False)
    meant = (n for n in typed if n.place == "alone" or has_text([lines[n.index]]))
    return shown or [(number.index, number.value) for number in meant]


def _items(lines: list[Line]) -> Counted:
    texts = (_NUMBER_BEFORE.sub("", x.text[:4]) + x.text[4:30] for x in lines)
    labels = ("".join(split_enumerators(text)[0][:1]).rstrip(".") + "." for text in texts)
    return [(at, _ROMAN[label]) for at, label in enumerate(labels) if label in _ROMAN]


def _counts_on(counted: Counted, start: int) -> int | None:
    """The line with the court's next number, unless that may be the quoted ruling's next."""
    before = [number for at, number in counted if at < start]
    later = [(at, number) for at, number in counted if at >= start]
    nexts = [i for i, (_, number) in enumerate(later) if before and number == before[-1] + 1]
    if not nexts or (nexts[-1] and before[-1] - later[nexts[-1] - 1][1] in (0, 1)):
        return None  # 1, as a number may be lost
    return later[nexts[-1]][0]


def _after_the_closing_mark(lines: list[Line], start: int, reasons: int) -> int | None:
    opening = next((at for at in (start, start + 1) if opens_with_a_mark(lines[at])), None)
    if opening is None:
        return None
    depth, lowest, end = 0, 1, None
    for at in range(opening, len(lines)):
        text = lines[at].text
        depth += sum(1 if mark["opens"] else -1 for mark in _MARK.finditer(text))
        if depth < lowest:  # after a stray mark inside, the true end lies lower still
            lowest, end = depth, at + 1 if at > reasons and _ENDS_IN_A_MARK.search(text) else None
    return end
