"""The numbers that might be Randnummern, and the run of them that counts upwards best."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from rulings.structure.fragments import is_inside_a_sentence
from rulings.structure.headings import heading_of

_LABEL = r"(?i:Randnummer|Randziffer|Rn\.?|Rz\.?|RdNr\.?|Abs\.(?=\s\d+$))"
LONE_LABEL = re.compile(_LABEL)
_OPENING = re.compile(
    rf"""{_LABEL}\s?(?P<labelled>\d{{1,4}}) (?:\s+|$|(?=[A-ZÄÖÜ]))
    | \[(?P<bracketed>\d{{1,4}})\]\s*
    | (?P<bare>\d{{1,4}}) (?:$|\s+|(?=[A-ZÄÖÜ„][a-zäöü.IV]|[a-z]{{1,2}}\)\ ))""",
    re.VERBOSE,
)
_CLOSING = re.compile(r"(?<=\S)\s+(\d{1,3})$")
_FIRST_CHARACTERS = frozenset("0123456789[RrA")
_LONGEST_GAP = 6
_LONGEST_STRETCH = 4000  # characters from one Randnummer to the next, on average
_SHORT_TEXT = 6000  # characters
# Fewer numbers at the start of running text can be chance: "1 Jahr …", "2 Zeugen …".
_FEWEST_RUN_IN = 3
_FEWEST_CLOSING = 5

Place = Literal["alone", "opening", "closing"]


@dataclass(slots=True)
class Number:
    index: int  # of its line
    value: int
    place: Place
    rest: slice  # of the line, without the number
    weight: float  # how much it looks like a Randnummer

    @property
    def is_marked(self) -> bool:
        return self.weight > 1


def numbers_in(lines: list[str], at_line_ends: bool) -> list[Number]:
    numbers = []
    for index, line in enumerate(lines):
        if line[:1] in _FIRST_CHARACTERS and (match := _OPENING.match(line)):
            alone = match.end() == len(line)
            after = lines[index + 1] if alone and index + 1 < len(lines) else ""
            if not (index and is_inside_a_sentence(lines[index - 1], after)):
                set_off = alone or match[0].endswith(("  ", "\t"))
                weight = 1.2 if not match["bare"] else 1.0 if set_off else 0.7
                value = int(match["labelled"] or match["bracketed"] or match["bare"])
                rest = slice(match.end(), len(line))
                numbers.append(Number(index, value, "alone" if alone else "opening", rest, weight))
        if at_line_ends and line[-1:].isdigit() and (match := _CLOSING.search(line)):
            set_off = match.start(1) - match.start() > 1
            if set_off or not is_inside_a_sentence(line[: match.start()], ""):
                rest = slice(0, match.start())
                numbers.append(Number(index, int(match[1]), "closing", rest, 1 if set_off else 0.5))
    return numbers


def best_run(numbers: list[Number], lines: list[str], latest: bool = False) -> list[Number]:
    """The rising run with the fewest gaps, which table cells and footnotes do not fit into.

    Of two numbers that fit equally well it has the earlier, or else the `latest`.
    """
    run = longest_run(numbers, latest)
    closing = sum(number.place == "closing" for number in run)
    if 0 < 8 * closing < len(run):  # by chance, in the place of one that was lost
        meant = (n for n in numbers if n.place != "closing" or heading_of(lines[n.index][n.rest]))
        run = longest_run(list(meant), latest)
    return run if run and _is_credible(run, lines) else []


# A run as its score, its last number and the run before that.
_Link = tuple[float, Number, "_Link | None"]


def longest_run(numbers: list[Number], latest: bool = False) -> list[Number]:
    if all(a.value + 1 == b.value and a.index < b.index for a, b in pairwise(numbers)):
        return [number for number in numbers if number.value]
    best: dict[int, _Link] = {}
    for number in numbers:
        gain, previous = 0.5 * (number.value == 1), None
        for gap in range(1, _LONGEST_GAP + 1):
            link = best.get(number.value - gap)
            if link and link[1].index < number.index and link[0] - 0.15 * (gap - 1) > gain:
                gain, previous = link[0] - 0.15 * (gap - 1), link
        rival = best.get(number.value)
        if number.value and (
            not rival or gain + number.weight > rival[0] + (-0.01 if latest else 0.01)
        ):
            best[number.value] = gain + number.weight, number, previous
    run = []
    last = max(best.values(), key=lambda link: link[0], default=None)
    while last:
        run.append(last[1])
        last = last[2]
    return run[::-1]


def _is_credible(run: list[Number], lines: list[str]) -> bool:
    first, last = run[0], run[-1]
    opens_the_count = first.value == 1 or first.index <= 1
    if any(number.is_marked for number in run):
        return len(run) > 1 or opens_the_count or lines[first.index].startswith("Randn")
    covered = sum(map(len, lines[first.index : last.index + 2]))
    if sum(map(len, lines)) > max(_SHORT_TEXT, min(4 * covered, _LONGEST_STRETCH * len(run))):
        return False  # footnotes or a table
    if len(run) == 1:
        return first.place == "alone" and opens_the_count and first.value < 1000
    missing = last.value - first.value + 1 - len(run)
    if all(number.place == "alone" for number in run):
        return missing <= len(run)
    if sum(number.weight for number in run) < 0.6 * len(run):
        return len(run) >= _FEWEST_CLOSING and 4 * missing < len(run)
    return 2 * missing < len(run) if len(run) >= _FEWEST_RUN_IN else opens_the_count and not missing
