"""What a reader makes of a file: paragraphs in reading order, and what the format itself knows."""

from dataclasses import dataclass, field
from typing import Literal

from rulings.german.characters import clean
from rulings.ruling import Metadata, Notice

# "head" is the title, the Rubrum and the like; "editorial" a publisher's Leitsatz or keywords.
Role = Literal["head", "official", "editorial", "tenor", "facts", "reasons", "dissent"]


@dataclass(slots=True)
class Block:
    """One paragraph, heading or head line, with its enumerator and without line breaks.

    A Randnummer is given in `margin_number` where layout or markup shows it. Otherwise it stays
    in the text, or is a block of its own.
    """

    text: str
    margin_number: int | None = None
    role: Role | None = None  # only where the markup says so
    pages: tuple[tuple[int, int], ...] = ()  # (offset in `text`, page) wherever a page starts


@dataclass(slots=True)
class Document:
    blocks: list[Block]
    metadata: Metadata = field(default_factory=Metadata)  # only what the markup states
    warnings: list[Notice] = field(default_factory=list)


def line_of(value: object) -> str | None:
    """A field of a portal's record as a value for `Metadata`, whatever it may hold."""
    return clean(value[:200]) or None if isinstance(value, str) else None
