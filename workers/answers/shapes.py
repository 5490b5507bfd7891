"""The answers' one declaration. msgspec encodes these classes, and FastAPI describes them.

Light: the gateway imports this.
"""

from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from pydantic import ConfigDict, Field

from models.checking.verdict import Verdict
from models.digest.field_names import FIELDS
from models.summarizer import Flag
from rulings.ruling import Metadata, Notice, Section, Voice

encode = msgspec.json.Encoder(enc_hook=lambda scalar: scalar.item()).encode  # NumPy's

_UNCACHED, _CACHED = b'"cached":false}', b'"cached":true}'


class Shape:
    """Every field is always sent, also one that has a default."""

    __pydantic_config__ = ConfigDict(json_schema_serialization_defaults_required=True)


@dataclass
class Source(Shape):
    sentence: Annotated[int, Field(description="The sentence's `index` in /parse")]
    margin_number: Annotated[int | None, Field(description="Its Randnummer")]
    page: int | None
    quote: Annotated[str, Field(description="The sentence exactly as /parse gives it")]


@dataclass
class Principle(Shape):
    text: str
    confidence: Annotated[
        float | None,
        Field(
            ge=0, le=1, description="The chance that it states a holding, if the method knows it"
        ),
    ]
    flags: list[Flag]
    citations: Annotated[list[str], Field(description="Those taken out of the text")]
    sources: list[Source]


@dataclass
class Passage(Shape):
    text: str
    sources: list[Source]


@dataclass
class Digest(Shape):
    """The case in brief. What is not known is null or empty."""

    title: str | None
    field: Annotated[str | None, Field(description=f"Of law: {', '.join(FIELDS)}")]
    subject: Annotated[Passage | None, Field(description="Who wants what")]
    result: Annotated[Passage | None, Field(description="What was decided, and on whose appeal")]
    reasons: Annotated[list[Passage], Field(description="The sentences that decide this case")]
    keywords: list[str]


@dataclass
class CitedRuling(Shape):
    sentence: Annotated[int, Field(description="The `index` of the sentence that cites it")]
    text: Annotated[str, Field(description="The citation, verbatim")]
    court: Annotated[str | None, Field(description="Where the citation or its docket tells it")]
    date: str | None
    docket: str | None


CitedRulings = Annotated[list[CitedRuling], Field(description="Those in the reasons, in order")]
OfficialPrinciples = Annotated[list[str], Field(description="The court's own Leitsatz, if given")]


@dataclass
class SummaryResponse(Shape):
    summary: Annotated[str, Field(description="The principles' texts, one a line. Machine-made")]
    principles: list[Principle]
    alternatives: Annotated[list[Principle], Field(description="Further candidates, best first")]
    digest: Digest
    official_principles: OfficialPrinciples
    ruling: Metadata
    cited_rulings: CitedRulings
    method: str
    model_version: str
    warnings: list[Notice]
    cached: bool = False  # last, for `marked_cached`


@dataclass
class ParsedSentence(Shape):
    index: int
    text: Annotated[str, Field(description="Without its enumerator")]
    voice: Annotated[Voice, Field(description="`court`, or whose view is only reported")]
    page: int | None


@dataclass
class ParsedParagraph(Shape):
    section: Section
    margin_number: int | None
    outline: list[str]
    sentences: list[ParsedSentence]


@dataclass
class ParseResponse(Shape):
    ruling: Metadata
    official_principles: OfficialPrinciples
    paragraphs: list[ParsedParagraph]
    cited_rulings: CitedRulings
    warnings: list[Notice]


@dataclass
class CheckedPrinciple(Shape):
    text: str
    verdict: Annotated[Verdict, Field(description="`unclear` where the check cannot tell")]
    findings: list[Notice]
    sources: list[Source]


@dataclass
class CheckResponse(Shape):
    principles: list[CheckedPrinciple]
    reviewed_by: Annotated[str | None, Field(description="The language model's version, if asked")]
    warnings: list[Notice]
    cached: bool = False


@dataclass
class Failure(Shape):
    code: str
    detail: str


Ref = Annotated[Any, Field(description="The caller's `ref`, or else the file's name")]


@dataclass(kw_only=True)
class JobResult(SummaryResponse):
    ref: Ref


@dataclass
class FailedResult(Shape):
    ref: Ref
    error: Failure


def marked_cached(body: bytes) -> bytes:
    return body.removesuffix(_UNCACHED) + _CACHED if body.endswith(_UNCACHED) else body
