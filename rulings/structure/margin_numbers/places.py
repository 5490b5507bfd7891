"""Where the text of each Randnummer begins, and where that is in doubt.

A copy of a PDF has its numbers before their paragraphs, beside or after the first line, after
the paragraph, or all of a page's together.
"""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from statistics import median, mode

from rulings.german.abbreviations import OPENERS
from rulings.structure.fragments import is_inside_a_sentence
from rulings.structure.headings import heading_of
from rulings.structure.lines import UNKNOWN_NUMBER
from rulings.structure.margin_numbers.runs import Number
from rulings.structure.outline import is_enumerator, split_enumerators
from rulings.structure.signatures import signature_length

_STOPS = tuple('.:?!“"”«)')
_SHORT_LINE = 0.7  # of the width
_ITEM = re.compile(r"[^A-Z\d]{1,3}|„.{1,4}|\(\d+\)")
_CAPTION = 40  # characters
_SMALLEST_PAGE = 1300  # characters
_ALIKE = 1.2  # the longest page to the shortest
_FEWEST_PLACED = 0.6  # of the numbers, or the others are not trusted either
_TAIL = 12  # lines
_CHAPTERS = ("I.", "II.", "III.", "IV.")
_NRW_LABEL = "Entscheidungsart:"

Zone = tuple[int, int]  # the first and the last line at which a Randnummer may begin


@dataclass
class Text:
    """The lines without their numbers."""

    lines: list[str]
    indices: list[int]  # where each stood among the numbers
    width: float | None  # at which it was wrapped; None if each line is a paragraph

    def line_of(self, number: Number) -> int:
        """Its own line, or the one after it if it stands alone."""
        return bisect_left(self.indices, number.index)

    def line_after(self, number: Number) -> int:
        """The first line that begins after it."""
        return self.line_of(number) + (number.place == "closing")

    def opens_body(self, at: int) -> bool:
        return 0 <= at < len(self.lines) and heading_of(self.lines[at]) in ("facts", "reasons")

    def is_label(self, at: int) -> bool:
        line = self.lines[at]
        return len(line) < _CAPTION and (is_enumerator(line) or bool(heading_of(line)))

    def may_start(self, at: int) -> bool:
        """Whether a paragraph can begin at this line."""
        if not 0 < at < len(self.lines):
            return True
        before, line = self.lines[at - 1], self.lines[at]
        if self.width and is_inside_a_sentence(before, line):
            return False
        if before.endswith((*_STOPS, ",", ";")) or self._is_short(before):
            return not before.endswith("-") or before.endswith(" -")
        return self.opens_sentence(at)

    def starts_sentence(self, at: int) -> bool:
        if not 0 < at < len(self.lines):
            return True
        after_stop = self.lines[at - 1].endswith(_STOPS)
        return self.is_label(at - 1) or (after_stop and self.opens_sentence(at))

    def opens_sentence(self, at: int) -> bool:
        line = self.lines[at]
        return line.partition(" ")[0] in OPENERS or bool(split_enumerators(line)[0])

    def surely_starts(self, at: int) -> bool:
        if not 0 < at < len(self.lines) or self.is_label(at - 1) or self.is_label(at):
            return True
        before = self.lines[at - 1]
        if not before.endswith(_STOPS):
            return False
        if self.width is None or split_enumerators(self.lines[at])[0]:
            return True
        return len(before) + len(self.lines[at].partition(" ")[0]) < 0.9 * self.width

    def around(self, first: int, last: int) -> Zone:
        """These lines, from the start of their paragraph to the end of their sentence."""
        paragraphs, sentences = self._starts
        last = min(last, len(self.lines))
        return paragraphs[bisect_right(paragraphs, first) - 1], sentences[
            bisect_left(sentences, last)
        ]

    @cached_property
    def _starts(self) -> tuple[list[int], list[int]]:
        places = range(len(self.lines) + 1)
        paragraphs = list(filter(self.surely_starts, places))
        return paragraphs, sorted({*paragraphs, *filter(self.starts_sentence, places)})

    def _is_short(self, line: str) -> bool:
        return len(line) < (_SHORT_LINE * self.width if self.width else _CAPTION)


def starts_of(run: list[Number], rival: list[Number], text: Text) -> dict[int, int] | None:
    """The Randnummern by the line that they begin at, or None if the run is of other numbers.

    `rival` is a run that fits as well.
    """
    if not run or not text.lines:
        return None
    if not text.width and rival is run and _is_plain(run, text):
        return {text.line_of(number): number.value for number in run}
    stacks = [list(stack) for _, stack in groupby(run, text.line_of)]
    if 3 * len(stacks) <= 2 * len(run) and all(number.place == "alone" for number in run):
        return _dealt_to_pages(stacks, text)
    by_chance = len(run) < 3 and not all(text.surely_starts(text.line_of(n)) for n in run)
    if (text.width and by_chance) or _count_pages(run, text):
        return None
    zones = _zones(run, text)
    given_up = {_body_start(text, text.line_of(run[0])): UNKNOWN_NUMBER}
    if zones is None:
        return given_up
    later = {number.value: number for number in rival}
    for at, number in enumerate(run):
        if later.get(number.value, number).index > number.index:
            last = text.line_of(later[number.value])
            zones[at] = text.around(zones[at][0], max(zones[at][1], last))
    marks = _marks(run, zones, text)
    end = text.line_after(run[-1])
    if text.width and zones[-1][1] < end - 1 < len(text.lines) - 1 and text.surely_starts(end):
        marks[end] = UNKNOWN_NUMBER  # the last number follows its paragraph, so this is another
    is_muddled = text.width and sum(map(bool, marks.values())) < _FEWEST_PLACED * len(run)
    return given_up if is_muddled else marks


def _is_plain(run: list[Number], text: Text) -> bool:
    """Whether it counts from 1 without a gap, each number before a paragraph, as on the portals."""
    places = [text.line_of(number) for number in run]
    if len(set(places)) != run[-1].value or run[0].value != 1 or not text.opens_body(places[0] - 1):
        return False
    return all(map(text.may_start, places)) and not _follow_their_paragraphs(run, text)


def _count_pages(run: list[Number], text: Text) -> bool:
    """Page numbers skip the first page, fall in mid-sentence, and come at even distances."""
    usual, first = mode(number.place for number in run), run[0].value
    run = [number for number in run if number.place == usual]
    if all(number.is_marked for number in run):
        return False
    places = [text.line_after(number) for number in run]
    lengths = [sum(map(len, text.lines[a:b])) for a, b in pairwise(places)]
    far_apart = median(lengths or [_SMALLEST_PAGE]) >= _SMALLEST_PAGE
    cutting = (not text.may_start(at) and not text.may_start(at - 1) for at in places)
    if far_apart and 2 * sum(cutting) > len(run):
        return True
    after_prose = places[0] > 0 and not text.is_label(places[0] - 1)
    is_outside = after_prose or "tenor" in map(heading_of, text.lines[places[0] : places[-1]])
    # However small the pages are, they are alike as paragraphs never are.
    if usual == "alone" and is_outside and lengths[1:] and max(lengths) < _ALIKE * min(lengths):
        return True
    if text.width is None:
        return False
    if far_apart and run[0].value in (2, 3):
        return True
    if usual != "alone":
        return False
    is_even = len(lengths) > 1 and max(lengths) < 1.5 * min(lengths)
    return (far_apart and is_even) or (first == 2 and after_prose)


def _zones(run: list[Number], text: Text) -> list[Zone] | None:
    """None if the numbers keep to no one way of standing."""
    if 2 * sum(number.place == "opening" for number in run) > len(run):
        return _beside_first_lines(run, text, from_the_right=False)
    places = [text.line_after(number) for number in run if number.place != "opening"]
    cutting = [at for at in places if not text.may_start(at)]
    beside = sum(text.may_start(at - 1) for at in cutting)
    if 5 * beside > len(run) and 3 * beside > 2 * len(cutting):
        return _beside_first_lines(run, text, from_the_right=True)
    if 3 * len(cutting) > len(run) + 3:
        return None
    follow = _follow_their_paragraphs(run, text)
    if follow is None:
        return None
    if beside > 1 and len(run) < 10 * beside:
        return None
    return _after_paragraphs(run, text) if follow else _beside_first_lines(run, text, False)


def _follow_their_paragraphs(run: list[Number], text: Text) -> bool | None:
    """Between two paragraphs a number may be either's, so only the run's ends can tell."""
    first, last = text.line_after(run[0]), text.line_after(run[-1])
    if len(run) == 1 or run[0].is_marked or (run[0].value > 1 and not text.width):
        return False
    if text.opens_body(first):  # as NRW's portal numbers its headings
        return False
    ends_the_text = not _has_prose(text, last, min(last + _TAIL, len(text.lines)))
    if text.width is None:
        breaks_off = any(map(text.opens_sentence, range(last, len(text.lines))))
        return ends_the_text and run[-1].place == "alone" and not breaks_off
    places = set(map(text.line_after, run))
    numbers_headings = _NRW_LABEL in "".join(text.lines[:first]) or any(
        text.opens_body(at) and at + 1 in places for at in places
    )
    if numbers_headings and text.opens_body(first - 1):
        return True if last >= len(text.lines) - _TAIL and ends_the_text else None
    if _has_prose(text, _body_start(text, first), first):
        return True if run[0].value == 1 else None
    # After a bare "II." comes a paragraph, which has a number before it if any has.
    items = [at for at in range(first, last) if text.lines[at] in _CHAPTERS]
    unnumbered = sum(places.isdisjoint((at, at + 1, at + 2)) for at in items)
    is_odd = 2 * unnumbered > len(items) or not text.may_start(first)
    return None if ends_the_text or numbers_headings or is_odd else False


def _has_prose(text: Text, start: int, end: int) -> bool:
    ends = (*_STOPS, "€", "Euro", "EUR", "DM")
    return any(text.lines[at].endswith(ends) and not text.is_label(at) for at in range(start, end))


def _body_start(text: Text, first_number: int) -> int:
    """The line after the last heading before the first number, if that opens facts or reasons."""
    for at in range(first_number - 1, -1, -1):
        if text.opens_body(at):
            return min(at + 1, len(text.lines) - 1)
    return min(first_number, len(text.lines) - 1)


def _beside_first_lines(run: list[Number], text: Text, from_the_right: bool) -> list[Zone]:
    zones: list[Zone] = []
    following = len(text.lines)  # the last line at which the next number may begin
    for number, earlier in zip(run[::-1], [*run[-2::-1], None], strict=True):
        at = text.line_of(number)
        taken = -1 if earlier is None else text.line_of(earlier) - (earlier.place == "alone")
        if number.place != "alone":
            options = [at] if text.may_start(at) else []
        elif not text.may_start(at):
            options = [at - 1] if text.may_start(at - 1) else []
        elif any(map(_ITEM.fullmatch, text.lines[max(at - 1, 0) : at + 1])) and text.width:
            options = [at, max(at, following)]  # the number may have slipped into a list
        elif from_the_right and at - 1 > taken and text.may_start(at - 1):
            options = [at - 1, at] if at < following else [at - 1] * text.surely_starts(at - 1)
        else:
            options = [at]
        zone = (options[0], options[-1]) if options else text.around(max(at - 1, 0), at + 1)
        if options == [at - 1] and (start := text.around(at - 1, at)[0]) > taken + 1:
            zone = start, at - 1  # it may stand at the middle of a paragraph that has no other
        zones.append(zone)
        following = zone[1]
    return zones[::-1]


def _after_paragraphs(run: list[Number], text: Text) -> list[Zone]:
    ends = [text.line_after(number) for number in run]
    zones = []
    is_crowded = False  # two numbers stood together, so this stretch may open with the last one's
    for number, (start, end) in zip(
        run, pairwise([_body_start(text, ends[0]), *ends]), strict=True
    ):
        while start < end - 1 and text.is_label(start):
            start += 1
        inner = range(start + 1, end)
        if number.place == "opening":
            zones.append((min(start, end), end))
        elif start >= end:  # a heading's
            zones.append((max(end - 1, 0), max(end - 1, 0)))
        elif text.surely_starts(start) or text.starts_sentence(start):
            # Among several paragraphs, one whose last line is full may pass unseen.
            several = is_crowded or any(map(text.surely_starts, inner))
            starts = (at for at in inner if text.surely_starts(at) or text.starts_sentence(at))
            zones.append((start, max(starts, default=start) if several else start))
        else:  # the number before stood at the end of a page
            last = max(filter(text.may_start, inner), default=start)
            zones.append(text.around(start, last))
        is_crowded = start >= end and not text.is_label(max(end - 1, 0))
    return zones


def _marks(run: list[Number], zones: list[Zone], text: Text) -> dict[int, int]:
    marks = {}
    end = len(text.lines)
    limits = [end] * len(zones)  # the first line at which any later number may begin
    for at in range(len(zones) - 2, -1, -1):
        limits[at] = min(limits[at + 1], zones[at + 1][0])
    reached = 0
    for number, after, (first, last), limit in zip(
        run, [*run[1:], None], zones, limits, strict=True
    ):
        marks[first] = UNKNOWN_NUMBER
        if reached <= last < limit:
            lost_one = after is not None and after.value > number.value + 1
            marks[last] = UNKNOWN_NUMBER if lost_one and text.width else number.value
            if lost_one and last + 1 < limit and not text.width:
                marks[last + 1] = UNKNOWN_NUMBER
        reached = max(reached, last + 1)
    return {at: number for at, number in marks.items() if at < end}


def _dealt_to_pages(stacks: list[list[Number]], text: Text) -> dict[int, int]:
    """A page's numbers after its text are given out if they add up."""
    ends = [text.line_of(stack[0]) for stack in stacks]
    start = _body_start(text, ends[0])
    ends[-1] -= signature_length(text.lines[ends[-2] if ends[1:] else start : ends[-1]])
    pages = [
        [at for at in range(first, end) if text.surely_starts(at) and not text.is_label(at)]
        for first, end in pairwise([start, *ends])
    ]
    fits = [len(page) == len(stack) for page, stack in zip(pages, stacks, strict=True)]
    if text.width and not all(fits):  # then two mistakes may make up for each other elsewhere
        return {start: UNKNOWN_NUMBER}
    return {start: UNKNOWN_NUMBER} | {
        at: stack[place].value if fit else UNKNOWN_NUMBER
        for page, stack, fit in zip(pages, stacks, fits, strict=True)
        for place, at in enumerate(page)
    }
