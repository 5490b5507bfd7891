"""A stretch that a sentence can do without."""

from collections.abc import Iterable
from typing import NamedTuple


class Cut(NamedTuple):
    start: int
    end: int


def without(text: str, cuts: Iterable[Cut]) -> str:
    """Of cuts that overlap, the first is made."""
    kept, end = [], 0
    for cut in sorted(cuts, key=lambda cut: (cut.start, -cut.end)):
        if cut.start >= end:
            kept.append(text[end : cut.start])
            end = cut.end
    return "".join([*kept, text[end:]])
