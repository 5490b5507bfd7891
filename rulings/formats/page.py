"""Text with its place on the page. Lengths are in points, from the bottom left corner."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

FULL_LINE = 45  # characters; longer lines show where the text's edges are
NUMBER = re.compile(r"\[?\d{1,4}\]?")


@dataclass(slots=True)
class Line:
    """Text on one baseline: a whole line, a table cell or a number in the margin."""

    text: str
    left: float
    right: float
    y: float
    size: float  # of its type
    page: int
    margin_number: int | None = None


Row = list[Line]  # what stands at one height, from left to right


@dataclass(slots=True)
class Page:
    lines: list[Line]
    width: float
    height: float
    is_scanned: bool = False  # so its measures are only roughly those of the next page


def usual(values: Iterable[float], default: float) -> float:
    """The most frequent value, to the half point."""
    counts = Counter([round(value * 2) for value in values])
    return counts.most_common(1)[0][0] / 2 if counts else default


def right_edge(lines: list[Line]) -> float:
    """Where full lines end. A table or an address may stick out further."""
    rights = sorted(line.right for line in lines)
    return rights[int(0.8 * len(rights))] if rights else 0
