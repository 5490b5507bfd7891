"""Where manual line breaks and table cells end a paragraph, in web pages and office files."""

from rulings.german.hyphens import join_lines
from rulings.structure.headings import heading_of
from rulings.structure.outline import split_enumerators

_FULL_LINE = 50  # characters; a shorter line was ended on purpose


def paragraphs_in(lines: list[str]) -> list[str]:
    """The lines between manual breaks, joined where a break only wrapped a sentence."""
    if len(lines) == 1:
        return lines[:] if lines[0] else []
    paragraphs: list[list[str]] = []
    for before, line in zip(["", *lines], lines, strict=False):
        if before and line and _runs_on(before, line):
            paragraphs[-1].append(line)
        elif line:
            paragraphs.append([line])
    return list(map(join_lines, paragraphs))


def is_row_of_data(cells: list[str]) -> bool:
    """Whether a row is one paragraph, so that none of its cells passes for a Randnummer."""
    has_prose = any(cell[-1] in '.:,)"“' and " " in cell for cell in cells)
    number_beside_prose = len(cells) == 2 and has_prose and any(map(str.isdecimal, cells))
    return not number_beside_prose and not any(map(heading_of, cells))


def _runs_on(line: str, following: str) -> bool:
    if line[-1] in ".:!?" or heading_of(following) or split_enumerators(following)[0]:
        return False
    return len(line) >= _FULL_LINE or (following[0].islower() and not heading_of(line))
