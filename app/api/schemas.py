"""The answers, as /docs describes them. Workers write the JSON; tests hold it to these."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from models.summarizer import Flag
from rulings.ruling import LowerRuling, Outcome, Party, Section, Voice
from workers.jobs.store import Status


class ProblemDetails(BaseModel):
    title: str
    status: int
    code: str = Field(description="Stable: branch on this")
    detail: str = Field(description="The cause and the way out")


class Notice(BaseModel):
    code: str
    message: str


class RulingFacts(BaseModel):
    """What the ruling says about itself. What it does not say is null."""

    court: str | None
    panel: str | None
    docket: str | None
    date: str | None = Field(description="ISO 8601")
    kind: str | None
    ecli: str | None
    tenor: str | None = Field(description="Verbatim")
    outcome: Outcome | None = Field(description="What became of the appeal or the action")
    remanded: bool | None
    norms: list[str]
    lower_rulings: list[LowerRuling]
    appellants: list[Party]
    winner: Party | Literal["split"] | None
    further_appeal_allowed: bool | None


class Source(BaseModel):
    sentence: int = Field(description="The sentence's `index` in /parse")
    margin_number: int | None = Field(description="Its Randnummer")
    page: int | None
    quote: str = Field(description="The sentence exactly as /parse gives it")


class Principle(BaseModel):
    text: str
    confidence: float | None = Field(
        ge=0, le=1, description="The chance that it states a holding, if the method knows it"
    )
    flags: list[Flag]
    citations: list[str] = Field(description="Those taken out of the text")
    sources: list[Source]


class SummaryResponse(BaseModel):
    summary: str = Field(description="The principles' texts, one a line. Always machine-made")
    principles: list[Principle]
    official_principles: list[str] = Field(description="The court's own Leitsatz, if given")
    ruling: RulingFacts
    method: str
    model_version: str
    warnings: list[Notice]
    cached: bool


class ParsedSentence(BaseModel):
    index: int
    text: str = Field(description="Without its enumerator")
    voice: Voice = Field(description="`court`, or whose view is only reported")
    page: int | None


class ParsedParagraph(BaseModel):
    section: Section
    margin_number: int | None
    outline: list[str]
    sentences: list[ParsedSentence]


class CitedRuling(BaseModel):
    sentence: int = Field(description="The `index` of the sentence that cites it")
    text: str = Field(description="The citation, verbatim")
    court: str | None = Field(description="Only where the citation names it")
    date: str | None
    docket: str | None


class ParseResponse(BaseModel):
    ruling: RulingFacts
    official_principles: list[str]
    paragraphs: list[ParsedParagraph]
    cited_rulings: list[CitedRuling] = Field(description="Those that the reasons cite, in order")
    warnings: list[Notice]


class MethodInfo(BaseModel):
    name: str
    description: str
    default: bool
    trainable: bool
    neural: bool
    model_version: str


class Health(BaseModel):
    status: Literal["ok", "ready"]


class JobError(BaseModel):
    code: str
    detail: str


class JobInfo(BaseModel):
    id: str
    kind: Literal["summarize", "retrain"]
    status: Status
    done: int = Field(description="Results that can be fetched; in a retraining, steps of `stage`")
    total: int
    failed: int = Field(description="How many of the results are errors")
    method: str
    model_version: str | None = Field(description="The one that a batch keeps throughout")
    stage: str | None = Field(description="What a retraining is doing")
    result: dict[str, Any] | None = Field(description="A retraining's report")
    error: JobError | None = Field(description="Why the job failed")
    created_at: datetime
    expires_at: datetime | None = Field(description="When it is erased; null until it has ended")
