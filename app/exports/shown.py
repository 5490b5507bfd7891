"""A ruling as an export shows it, whether it comes from a job, a collection or the page."""

import datetime
import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from models.summarizer import Flag
from rulings.ruling import Outcome
from workers.collections.shapes import Effect

_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]+")


def writable(text: Any) -> Any:
    return _NOT_XML.sub(" ", text) if isinstance(text, str) else text


Text = Annotated[str, BeforeValidator(writable)]
Texts = Annotated[list[Text], Field(max_length=1000)]


class _Lenient(BaseModel):
    """Takes an answer as it is: what an export does not show is ignored."""

    model_config = ConfigDict(from_attributes=True)


class Place(_Lenient):
    sentence: int | None = None
    margin_number: int | None = None
    page: int | None = None
    outline: Texts | None = None
    section: Text | None = None


class Statement(_Lenient):
    text: Text
    sources: list[Place] = []
    confidence: float | None = None
    flags: list[Flag] = []
    edited: bool = False
    caution: bool = False
    notes: Texts = []


class Brief(_Lenient):
    title: Text | None = None
    field: Text | None = None
    subject: Statement | None = None
    result: Statement | None = None
    reasons: list[Statement] = Field(default=[], max_length=100)
    keywords: Texts = []


class Case(_Lenient):
    court: Text | None = None
    kind: Text | None = None
    date: Annotated[datetime.date | None, BeforeValidator(lambda day: day or None)] = None
    docket: Text | None = None


class Facts(Case):
    panel: Text | None = None
    ecli: Text | None = None
    norms: Texts = []
    outcome: Outcome | None = None
    remanded: bool | None = None
    winner: Text | None = None
    appellants: Texts = []
    further_appeal_allowed: bool | None = None
    lower_rulings: list[Case] = []


class LaterCase(Case):
    effect: Effect | None = None


class Caveat(_Lenient):
    code: str
    message: Text = ""


class Shown(_Lenient):
    ref: Any = None
    notes: Texts = []
    ruling: Facts = Facts()
    digest: Brief | None = None
    principles: list[Statement] = Field(default=[], max_length=1000)
    official_principles: Texts = []
    edited_parts: list[str] = []
    checked: bool = False
    later_rulings: list[LaterCase] = []
    standing: Effect | None = None
    cited_by: list[str] = []
    method: Text | None = None
    warnings: list[Caveat] = []
