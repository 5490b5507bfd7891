"""Lines joined into paragraphs, by the space around them and by how they end."""

import re
from itertools import pairwise

from rulings.document import Block
from rulings.formats.page import FULL_LINE, Line, right_edge, usual
from rulings.formats.pdf.glyphs import LINE_END_HYPHEN
from rulings.formats.wrapped import MARGIN_NUMBER, NUMBERED, STOPS, ends_sentence
from rulings.german.abbreviations import OPENERS
from rulings.german.hyphens import glue
from rulings.structure.headings import heading_of
from rulings.structure.outline import split_enumerators

_SPLIT_WORD = re.compile(rf"[^\W\d_][-\u00ad{LINE_END_HYPHEN}]$")
_DANGLING = re.compile(r"(?: (?!ja$|nein$)[a-zäöü][a-zäöüß]+|[,§]| (?:Abs|Art|Nr|vgl)\.)$")
_BULLET = re.compile(r"[-–•·] ")
_WIDER = 1.2  # than the line pitch: the space between paragraphs
_WIDEST_LEADING = 2  # times the type's size: less than an empty line
_DOUBLE_SPACING = 2.7  # times the type's size: no paragraph is set wider
_INDENT = 4  # points
_WIDEST_LETTER = 0.5  # on average, of the type's size
_WIDOW_LINES = 6  # a page that ends further up was ended on purpose


def blocks_of(lines: list[Line]) -> list[Block]:
    layout = _Layout(lines)
    paragraphs: list[list[Line]] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if paragraphs and not layout.breaks(paragraphs[-1], line, following):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    blocks = list(map(_block, paragraphs))
    _place_margin_numbers(paragraphs, blocks)
    return blocks


class _Layout:
    """The measures that a document keeps to."""

    def __init__(self, lines: list[Line]) -> None:
        full = [line for line in lines if len(line.text) >= FULL_LINE] or lines
        self.right = right_edge(full)
        self.left = usual((line.left for line in full), 0)
        ends = sorted(a.y for a, b in pairwise(lines) if a.page != b.page)
        self.bottom = ends[len(ends) // 4] if ends else 0
        steps = (a.y - b.y for a, b in pairwise(lines) if len(a.text) >= FULL_LINE and a.y > b.y)
        self.pitch = usual(steps, 14)

    def breaks(self, paragraph: list[Line], line: Line, following: Line | None) -> bool:
        """Whether `line` starts a new paragraph after this one."""
        last = paragraph[-1]
        if self._is_set_apart(paragraph, line):
            return True
        if _SPLIT_WORD.search(last.text[-2:]) and line.text[0].islower():
            return False
        full = self._is_full(paragraph, line)
        step = 0 if _turns(last, line) else last.y - line.y
        spaced = step > _WIDER * self._pitch(paragraph, line, following)
        if _ends(last, line):
            return spaced or not full or self._looks_new(paragraph, line)
        is_item = last.text[-1] in ",;" and not line.text[0].islower()
        if line.margin_number is not None and (spaced or not full or is_item):
            return True
        if (_is_heading(line) and (spaced or not full)) or _opens_with_a_number(line):
            return True
        if spaced:  # after a first line, the pitch is only a guess
            is_close = step < _WIDEST_LEADING * last.size or line.text[0].islower()
            goes_on = len(paragraph) == 1 and is_close and (full or _dangles(last))
            return not goes_on or _opens_item(line)
        in_side_column = 2 * line.left > self.left + self.right and len(last.text) > FULL_LINE / 2
        return not (full or in_side_column or _runs_on(paragraph, line))

    def _is_set_apart(self, paragraph: list[Line], line: Line) -> bool:
        """Whether place or type parts the line from the paragraph, however that ends."""
        last, turns = paragraph[-1], _turns(paragraph[-1], line)
        if not turns and not 0.45 * line.size < last.y - line.y < _DOUBLE_SPACING * last.size:
            return True
        if len(paragraph) == 1 and (_is_number(last) or heading_of(last.text)):
            return True
        if _is_number(line):  # a Randnummer on a line of its own
            return not last.text.endswith(("§", "Abs.", "Nr.", "Rn."))
        if line.text[0].islower():
            return False
        if not 0.7 < line.size / last.size < 1.4:
            return True
        if not turns:
            return line.right < last.left and len(paragraph) == 1
        if line.text.partition(" ")[0] in OPENERS and last.text[-1].isalnum():
            return not _dangles(last)
        is_prose = len(paragraph) > 1 and len(last.text) >= FULL_LINE
        ends_early = last.y > self.bottom + _WIDOW_LINES * self.pitch
        return ends_early and not is_prose and not _dangles(last)

    def _looks_new(self, paragraph: list[Line], line: Line) -> bool:
        """Whether the line opens a paragraph, where a sentence has just filled the one above."""
        last = paragraph[-1]
        is_caption = self._is_narrow(line) and not line.text.endswith(STOPS)
        return (
            line.margin_number is not None
            or _opens_item(line)
            or _is_heading(line)
            or (line.left > last.left + _INDENT and len(paragraph) > 1)
            or (_turns(last, line) and is_caption)
            or bool(NUMBERED.match(line.text))
        )

    def _is_full(self, paragraph: list[Line], line: Line) -> bool:
        """Whether the next line's first word had no room on the paragraph's last line."""
        last = paragraph[-1]
        if all(self._is_narrow(each) for each in paragraph[-3:]):
            return False
        word = len(line.text.partition(" ")[0]) + 3
        room = self.right - last.right
        if room < word * (line.right - line.left) / len(line.text):
            return True
        neighbours = (line, *paragraph[-2:-1])  # a justified block may be narrower than the page
        return len(last.text) >= FULL_LINE * 0.8 and any(
            abs(last.right - other.right) < 1.5 for other in neighbours
        )

    def _is_narrow(self, line: Line) -> bool:
        """Whether the line is too short for prose: a caption on the right, or a row of names."""
        return len(line.text) * line.size * _WIDEST_LETTER < (self.right - self.left) / 2

    def _pitch(self, paragraph: list[Line], line: Line, following: Line | None) -> float:
        """The distance between lines here: a Leitsatz or a quotation has its own."""
        if len(paragraph) > 1 and paragraph[-2].y > paragraph[-1].y:
            return max(paragraph[-2].y - paragraph[-1].y, line.size)
        below = line.y - following.y if following else 0
        if below > line.size and len(line.text) >= FULL_LINE and line.text[-1] not in ".:,":
            return below if below < _DOUBLE_SPACING * line.size else self.pitch
        return self.pitch


def _turns(last: Line, line: Line) -> bool:
    """Whether a page or a column ends between the two."""
    return line.page != last.page or line.y - last.y > 3 * line.size


def _ends(last: Line, line: Line) -> bool:
    """Whether a sentence ends between the two, perhaps with a note: "… unwirksam. (Rn. 12)"."""
    if last.text.endswith(STOPS):
        return ends_sentence(last.text, line.text)
    if last.text[-1] != ")":
        return False
    labels, start = split_enumerators(line.text)
    word = line.text[start:].partition(" ")[0]
    return word in OPENERS or (bool(labels) and word.istitle() and ". (" in last.text)


def _dangles(line: Line) -> bool:
    """Whether the line stops where no caption would: "… nach Erlass eines"."""
    return len(line.text) > FULL_LINE / 2 and bool(_DANGLING.search(line.text[-30:]))


def _runs_on(paragraph: list[Line], line: Line) -> bool:
    """Whether a sentence goes on after a short line, as after a name that was blanked out."""
    last = paragraph[-1]
    is_text = len(paragraph) > 1 or last.margin_number is not None  # and no caption
    if _opens_item(line) and (last.text[-1] in ",;:)" or not is_text):
        return False
    if _dangles(last):
        return True
    if line.left > last.right and not is_text:
        return False
    if line.text[0].islower():
        return is_text or len(last.text) >= FULL_LINE / 2
    return len(last.text) >= FULL_LINE or (is_text and last.text[-1] != ":")


def _opens_item(line: Line) -> bool:
    return bool(split_enumerators(line.text)[0] or _BULLET.match(line.text))


def _opens_with_a_number(line: Line) -> bool:
    """Whether it reads like "20 Nach Ansicht …", which may follow a caption without a gap."""
    number, _, rest = line.text.partition(" ")
    return number.isdecimal() and len(number) < 4 and rest.partition(" ")[0] in OPENERS


def _is_number(line: Line) -> bool:
    return bool(MARGIN_NUMBER.fullmatch(line.text))


def _is_heading(line: Line) -> bool:
    return line.text[0].isupper() and line.text[-1] != "." and bool(heading_of(line.text))


def _block(lines: list[Line]) -> Block:
    parts = [glue(line.text, following.text) for line, following in pairwise(lines)]
    parts.append(lines[-1].text.replace(LINE_END_HYPHEN, "-"))
    pages: list[tuple[int, int]] = []
    offset = 0
    for line, part in zip(lines, parts, strict=True):
        if not pages or pages[-1][1] != line.page:
            pages.append((offset, line.page))
        offset += len(part)
    return Block("".join(parts), lines[0].margin_number, pages=tuple(pages))


def _place_margin_numbers(paragraphs: list[list[Line]], blocks: list[Block]) -> None:
    """A number that slipped beside the middle of a sentence belongs to the nearest start."""
    for index, lines in enumerate(paragraphs):
        for place, line in enumerate(lines[1:], 1):
            if line.margin_number is None:
                continue
            own, following = blocks[index], blocks[min(index + 1, len(blocks) - 1)]
            nearest = (own, following) if place <= len(lines) / 2 else (following, own)
            for block in nearest:
                if block.margin_number is None:
                    block.margin_number = line.margin_number
                    break
