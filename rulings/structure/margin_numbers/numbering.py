"""Randnummern that stand in the text: the numbers that count up through the ruling.

`runs` finds them, and `places` works out where each one's text begins. Where that is in doubt
the text gets no number, since a wrong one would be cited.
"""

from dataclasses import dataclass, field
from itertools import pairwise

from rulings.ruling import Notice
from rulings.structure.headings import heading_of
from rulings.structure.lines import UNKNOWN_NUMBER, Line, split_heading
from rulings.structure.margin_numbers.mending import mended
from rulings.structure.margin_numbers.places import Text, starts_of
from rulings.structure.margin_numbers.runs import LONE_LABEL, best_run, numbers_in

_UNSURE = Notice(
    "margin_numbers_unsure",
    "The text does not show where some of its Randnummern belong, as happens when it is copied "
    "from a PDF. Those passages are cited without one. Send the PDF itself.",
)


@dataclass(slots=True)
class Numbering:
    """What to do with the lines of a text, by their index."""

    starts: dict[int, int] = field(default_factory=dict)  # the Randnummer that begins here
    kept: dict[int, slice] = field(default_factory=dict)  # what is left beside a number


def take_margin_numbers(lines: list[Line]) -> list[Line]:
    """The lines with their Randnummern moved out of the text, and without stray numbers."""
    if any(line.margin_number is not None for line in lines):
        return mended(lines) if lines[0].pages else lines
    numbering = numbering_of([line.text for line in lines])
    numbered = []
    for index, line in enumerate(lines):
        pieces = [line]
        if kept := numbering.kept.get(index):
            if kept.start == kept.stop:
                continue
            pieces = split_heading(line.piece(kept.start, kept.stop))
        pieces[0].margin_number = numbering.starts.get(index)
        numbered += pieces
    return numbered


def margin_number_warnings(lines: list[Line]) -> list[Notice]:
    is_unsure = any(x.margin_number == UNKNOWN_NUMBER and x.part != "appendix" for x in lines)
    return [_UNSURE] if is_unsure else []


def numbering_of(lines: list[str], width: float | None = None) -> Numbering:
    """For paragraphs, or for the printed lines of a text that was wrapped at this width."""
    numbering = Numbering()
    # A dissenting opinion may count from 1 again.
    dissents = (at for at, x in enumerate(lines) if x[:1] in "AS" and heading_of(x) == "dissent")
    for start, end in pairwise([0, *dissents, len(lines)]):
        _number(lines[start:end], width, start, numbering)
    return numbering


def _number(lines: list[str], width: float | None, offset: int, numbering: Numbering) -> None:
    numbers = numbers_in(lines, at_line_ends=width is not None)
    if not numbers:
        return
    run = best_run(numbers, lines)
    rival = best_run(numbers, lines, latest=True) if len(numbers) > len(run) > 0 else run
    kept = {number.index: number.rest for number in numbers if number.place == "alone"}
    kept |= {
        at: slice(0, 0) for at, x in enumerate(lines) if len(x) < 11 and LONE_LABEL.fullmatch(x)
    }
    kept |= {number.index: number.rest for number in run}
    left = {at: line[kept[at]] if at in kept else line for at, line in enumerate(lines)}
    indices = [at for at, line in left.items() if line or at not in kept]
    starts = starts_of(run, rival, Text([left[at] for at in indices], indices, width))
    if starts is None:  # they are something else, and only those that stand alone are dropped
        starts, kept = {}, {at: rest for at, rest in kept.items() if rest.start == rest.stop}
    numbering.starts |= {offset + indices[at]: number for at, number in starts.items()}
    numbering.kept |= {offset + at: rest for at, rest in kept.items()}
