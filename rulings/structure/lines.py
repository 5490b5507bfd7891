"""A document's blocks, cleaned, with each heading on a line of its own."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from rulings.document import Block, Role
from rulings.german.characters import clean
from rulings.german.rules import Rule, either, one_of
from rulings.structure.headings import Part, heading_of, run_in_heading

# For a paragraph that has a Randnummer, when the text does not show which.
UNKNOWN_NUMBER = 0

# A heading in running text, as left by a clipboard that drops line breaks.
_HEADING = either(
    one_of("Leitsatz Leitsätze Tenor Tatbestand Entscheidungsgründe Gründe"), "G r ü n d e"
)
_FIRST_WORDS = either(r"[IA1]\.? ", r"\d{1,2} [A-Z]", "D(?:er|ie|as) ", "Auf ", "Eine? ")
_BURIED_HEADING = Rule(
    rf"(?:^|(?<=[.:)\d] )|(?<=wegen )){_HEADING}(?: ?:|(?= {_FIRST_WORDS}))",
    matches=["wird abgewiesen. Gründe Die Klage", "Tenor: Die Klage"],
    rejects=["Diese Gründe tragen nicht.", "So ist es. Gründe dafür fehlen."],
)


@dataclass(slots=True)
class Line:
    text: str
    heading: Part | None = None  # the part that it is the heading of
    margin_number: int | None = None  # only where a Randnummer starts
    role: Role | None = None  # what the markup says
    pages: tuple[tuple[int, int], ...] = ()
    part: Part = "head"  # the part that it lies in

    def page_at(self, offset: int) -> int | None:
        if not self.pages:
            return None
        return self.pages[max(0, bisect_right(self.pages, offset, key=lambda p: p[0]) - 1)][1]

    def piece(self, start: int, end: int | None = None) -> "Line":
        """A stretch of this line. Only the first piece bears the Randnummer."""
        text = self.text[start:end]
        offset = start + len(text) - len(text.lstrip())
        text = text.strip()
        pages = tuple((at - offset, n) for at, n in self.pages if 0 < at - offset < len(text))
        if (first := self.page_at(offset)) is not None:
            pages = ((0, first), *pages)
        margin_number = None if start else self.margin_number
        return Line(text, heading_of(text), margin_number, self.role, pages, self.part)


def lines_of(blocks: list[Block]) -> list[Line]:
    lines = []
    for block in blocks:
        text = clean(block.text)
        if text or block.margin_number is not None:
            line = Line(text, heading_of(text), block.margin_number, block.role, _pages(block))
            lines += split_heading(line)
    if any(line.heading == "reasons" or line.role == "reasons" for line in lines):
        return lines
    return [piece for line in lines for piece in _split_at_buried_headings(line)]


def assign(lines: list[Line], count: int, part: Part) -> list[Line]:
    """Put the first lines into a part, and return the others."""
    for line in lines[:count]:
        line.part = part
    return lines[count:]


def split_heading(line: Line) -> list[Line]:
    length = 0 if line.heading else run_in_heading(line.text)
    return [line.piece(0, length), line.piece(length)] if length else [line]


def _split_at_buried_headings(line: Line) -> Iterator[Line]:
    text = line.text
    cuts = [] if line.heading else [at for m in _BURIED_HEADING.finditer(text) for at in m.span()]
    if not cuts:
        yield line
        return
    for start, end in pairwise(sorted({0, *cuts, len(text)})):
        yield line.piece(start, end)


def _pages(block: Block) -> tuple[tuple[int, int], ...]:
    """The block's page starts, as offsets in its cleaned text."""
    pages = list(block.pages[:1])
    offset = 0
    for (start, _), (end, page) in pairwise(block.pages):
        offset += len(clean(block.text[start:end])) + block.text[end - 1 : end].isspace()
        pages.append((offset, page))
    return tuple(pages)
