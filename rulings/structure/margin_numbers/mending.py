"""The Randnummern that a PDF's layout showed, checked against the order that they must keep."""

from itertools import pairwise

from rulings.structure.lines import UNKNOWN_NUMBER, Line
from rulings.structure.margin_numbers.runs import Number, longest_run, numbers_in


def mended(lines: list[Line]) -> list[Line]:
    """With those added that were set like text, and without those of a quoted ruling."""
    shown = {at: line.margin_number for at, line in enumerate(lines) if line.margin_number}
    typed = numbers_in([line.text for line in lines], at_line_ends=False)
    numbers = [Number(at, value, "opening", slice(0, None), 1) for at, value in shown.items()]
    numbers += [n for n in typed if n.index not in shown]
    numbers.sort(key=lambda number: number.index)
    run = longest_run(numbers)
    if 2 * sum(number.index in shown for number in run) <= len(shown):
        return lines  # they count in several runs
    rival = {number.value: number.index for number in longest_run(numbers, latest=True)}
    lines = lines[:]
    for at in shown.keys() & range(run[0].index, run[-1].index):
        lines[at].margin_number = None
    doubted_until = -1
    for before, number in zip([None, *run], run, strict=False):
        if number.index not in shown:
            if not before or number.value != before.value + 1:
                continue
            lines[number.index] = lines[number.index].piece(number.rest.start)
        if rival.get(number.value, number.index) != number.index:
            doubted_until = max(doubted_until, rival[number.value])
        is_sure = number.index > doubted_until
        lines[number.index].margin_number = number.value if is_sure else UNKNOWN_NUMBER
    for number, following in pairwise(run):
        if following.value > number.value + 1 and following.index > number.index + 1:
            lines[number.index + 1].margin_number = UNKNOWN_NUMBER  # it may be the lost one's
    return lines
