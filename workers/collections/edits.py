"""An editor's version of a ruling's principles, digest and citation, kept beside the machine's."""

from dataclasses import replace
from typing import Annotated, Any, get_args

import msgspec
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt

from models.summarizer import Flag
from rulings.german.dates import iso_date
from rulings.law.courts import court_name
from rulings.law.dockets import country_of
from rulings.law.panels import kind_name
from rulings.ruling import Metadata, Ruling, Sentence
from workers.answers.shapes import Digest, Passage, Principle, Source, SummaryResponse
from workers.collections.shapes import CitationPart, KeptPrinciple, Part
from workers.problems import Problem

Edits = dict[Part, Any]  # each edited part, as JSON has it


def _written(text: str) -> str:
    text.encode()  # JSON can carry half a surrogate pair, which nothing can store
    if not (text := text.strip()):
        raise ValueError("must not be blank")
    return text


Line = Annotated[str, Field(max_length=500), AfterValidator(_written)]
Text = Annotated[str, Field(max_length=10_000), AfterValidator(_written)]


class SourceEdit(BaseModel):
    sentence: StrictInt = Field(description="The rest of a source is taken from the ruling")


class PassageEdit(BaseModel):
    text: Text
    sources: list[StrictInt | SourceEdit] = Field(default=[], max_length=100)


class PrincipleEdit(PassageEdit):
    flags: list[Flag] | None = Field(
        default=None,
        max_length=10,
        description="By default, those of the principles on these sources",
    )
    vouched: bool = Field(
        default=False, description="It is the court's view, whatever its sources' voice"
    )


Principles = Annotated[list[PrincipleEdit], Field(max_length=100)]


class DigestEdit(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: Line | None = None
    field: Line | None = None
    subject: PassageEdit | None = None
    result: PassageEdit | None = None
    reasons: list[PassageEdit] = Field(default=[], max_length=20)
    keywords: list[Line] = Field(default=[], max_length=50)


def _day(text: str) -> str:
    if not (day := iso_date(text)):
        raise ValueError("must be a past day, written as 2024-03-14 or 14.03.2024")
    return day


class CitationEdit(BaseModel):
    """Null says that it is not known."""

    model_config = ConfigDict(extra="forbid")

    court: Line | None = None
    kind: Line | None = None
    date: Annotated[Line, AfterValidator(_day)] | None = None
    docket: Text | None = None  # joined cases have dozens


class Change(BaseModel):
    model_config = ConfigDict(extra="forbid")

    revision: int | None = Field(
        default=None, description="The one that was read. Without it, overwrite"
    )


class Edit(Change):
    """Only what is sent changes."""

    principles: Principles | None = None
    digest: DigestEdit = DigestEdit()
    ruling: CitationEdit = CitationEdit()
    checked: bool | None = None


def shown(answer: SummaryResponse, edits: Edits) -> SummaryResponse:
    """The answer with the editor's parts in it."""
    kept: list[Any] = [KeptPrinciple(**vars(principle)) for principle in answer.principles]
    if not edits:
        return replace(answer, principles=kept)
    if "principles" in edits:
        kept = msgspec.convert(edits["principles"], list[KeptPrinciple])
    digest = msgspec.convert(msgspec.to_builtins(answer.digest) | edits, Digest)
    summary = "\n".join(principle.text for principle in kept)
    warnings = [w for w in answer.warnings if w.code != "unreadable_date" or "date" not in edits]
    answer = replace(answer, ruling=cited(answer.ruling, edits), warnings=warnings)
    return replace(answer, principles=kept, digest=digest, summary=summary)


def cited(facts: Metadata, edits: Edits) -> Metadata:
    """What the ruling says about itself, with the editor's citation."""
    return replace(facts, **{part: edits[part] for part in get_args(CitationPart) if part in edits})


def applied(edit: Edit, edits: Edits, answer: SummaryResponse, ruling: Ruling) -> Edits:
    """A part that equals the machine's is no edit."""
    parts: dict[Any, Any] = {
        part: _resolved(getattr(edit.digest, part), ruling) for part in edit.digest.model_fields_set
    }
    parts |= _citation(edit.ruling, answer.ruling)
    machine = msgspec.to_builtins(answer.digest) | msgspec.to_builtins(answer.ruling)
    if edit.principles is not None:
        unedited = shown(answer, {}).principles
        known = [*shown(answer, edits).principles, *unedited]
        parts["principles"] = [_principle(p, answer, known, ruling) for p in edit.principles]
        machine["principles"] = msgspec.to_builtins(unedited)
    changed = msgspec.to_builtins(parts)
    kept = {part: value for part, value in edits.items() if part not in changed}
    return kept | {part: value for part, value in changed.items() if value != machine[part]}


def _citation(edit: CitationEdit, read: Metadata) -> dict[str, str | None]:
    """In our spelling, so that a court is counted and sorted as one."""
    typed = edit.model_dump(exclude_unset=True)
    if edit.court and edit.court != read.court:
        typed["court"] = court_name(edit.court, country_of(edit.docket or read.docket or ""))
    if edit.kind and edit.kind != read.kind:
        typed["kind"] = kind_name(edit.kind)
    return typed


def _resolved(part: Any, ruling: Ruling) -> Any:
    if isinstance(part, list):
        return [_resolved(each, ruling) for each in part]
    return Passage(part.text, _sources(part, ruling)) if isinstance(part, PassageEdit) else part


def _principle(
    edit: PrincipleEdit, answer: SummaryResponse, known: list[Principle], ruling: Ruling
) -> KeptPrinciple:
    sources = _sources(edit, ruling)
    doubtful = rests_on_reported_view(edit.text, sources, ruling)
    vouched = doubtful and edit.vouched
    for own in (*answer.principles, *answer.alternatives):
        same_sources = {s.sentence for s in own.sources} == {s.sentence for s in sources}
        if own.text == edit.text and same_sources and edit.flags in (None, own.flags):
            return KeptPrinciple(**vars(own), vouched=vouched)
    # A reworded obiter dictum is still one.
    kin = [p for p in (*known, *answer.alternatives) if any(s in sources for s in p.sources)]
    flags = (kin[0].flags if kin else []) if edit.flags is None else edit.flags
    citations = kin[0].citations if kin else []
    marks = {"edited": True, "vouched": vouched, "caution": doubtful and not vouched}
    return KeptPrinciple(edit.text, None, list(dict.fromkeys(flags)), citations, sources, **marks)


def rests_on_reported_view(text: str, sources: list[Source], ruling: Ruling) -> bool:
    """A text that names no source is looked for in the ruling."""

    def is_reported(sentence: Sentence) -> bool:
        section = ruling.paragraphs[sentence.paragraph].section
        return sentence.voice != "court" or section != "reasons"

    if sources:
        return any(is_reported(ruling.sentences[source.sentence]) for source in sources)
    return {is_reported(s) for s in ruling.sentences if text in s.text} == {True}


def _sources(edit: PassageEdit, ruling: Ruling) -> list[Source]:
    indexes = dict.fromkeys(s if isinstance(s, int) else s.sentence for s in edit.sources)
    if not all(0 <= index < len(ruling.sentences) for index in indexes):
        raise Problem(
            422, "unknown_source", "A source must be the `index` of one of its sentences."
        )
    sentences = (ruling.sentences[index] for index in indexes)
    return [
        Source(s.index, ruling.paragraphs[s.paragraph].margin_number, s.page, s.text)
        for s in sentences
    ]
