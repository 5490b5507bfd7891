"""What callers get from a collection, and what editors send to it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from rulings.ruling import Metadata
from workers.answers.shapes import (
    Digest,
    FailedResult,
    JobResult,
    ParsedParagraph,
    Principle,
    Shape,
    Source,
)

Effect = Literal["upheld", "changed", "quashed"]
CitationPart = Literal["court", "kind", "date", "docket"]
Part = Literal[
    "principles", "title", "field", "subject", "result", "reasons", "keywords", CitationPart
]


@dataclass
class About(Shape):
    id: str
    name: str | None
    total: Annotated[int, Field(description="How many rulings it holds")]
    edited: int
    checked: int
    failed: Annotated[int, Field(description="How many files could not be added")]
    created_at: datetime
    expires_at: Annotated[datetime | None, Field(description="Null once it has a name")]


@dataclass
class KeptPrinciple(Principle):
    edited: Annotated[bool, Field(description="Whether these are an editor's words")] = False
    vouched: Annotated[bool, Field(description="The editor says it is the court's view")] = False
    caution: Annotated[
        bool, Field(description="An editor's, on a source that is not the court's own reasoning")
    ] = False


@dataclass
class OutlinedSource(Source):
    """For an export, which cites by the outline where there is no Randnummer."""

    section: str
    outline: tuple[str, ...]


@dataclass
class Reference(Shape):
    id: str
    court: str | None
    kind: str | None
    date: str | None
    docket: str | None


@dataclass
class Instance(Reference):
    """Another ruling in the same case."""

    effect: Annotated[Effect | None, Field(description="What the later did to the earlier")]


@dataclass(kw_only=True)
class Item(JobResult):
    """The answer of /summarize, with an editor's text in place of the machine's."""

    principles: list[KeptPrinciple]  # type: ignore[assignment]
    id: str
    added_at: datetime
    revision: Annotated[int, Field(description="Rises with each change")]
    edited: bool
    edited_parts: list[Part]
    checked: bool
    standing: Annotated[Effect | None, Field(description="What `later_rulings` come to")]
    later_rulings: list[Instance]
    cited_by: Annotated[list[str], Field(description="The ids of the rulings that cite it")]


@dataclass
class Snippet(Shape):
    text: Annotated[str, Field(description="Plain text, never markup")]
    marks: Annotated[list[tuple[int, int]], Field(description="Starts and ends, in code points")]
    sentence: Annotated[int | None, Field(description="Null if it is not from the ruling's text")]
    margin_number: int | None


@dataclass(kw_only=True)
class Hit(Item):
    snippet: Snippet | None


@dataclass
class Count(Shape):
    value: str
    count: int


@dataclass
class Hits(Shape):
    total: int
    items: list[Hit]
    facets: Annotated[
        dict[str, list[Count]] | None, Field(description="Each counted under the other filters")
    ]


@dataclass
class MachineText(Shape):
    principles: list[Principle]
    digest: Digest
    ruling: Metadata


@dataclass(kw_only=True)
class FullItem(Item):
    paragraphs: list[ParsedParagraph]
    machine: Annotated[MachineText, Field(description="As it was before any edit")]
    citing: Annotated[list[Reference], Field(description="`cited_by`, spelt out")]
    earlier_rulings: list[Instance]


@dataclass
class Failures(Shape):
    total: int
    items: list[FailedResult]
