"""The forms in which the model must reply: their schemas, and how a reply is read."""

from functools import cache
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from models.digest.field_names import FIELDS
from models.llm.messages import Purpose, ServerError

Opinion = Literal["borne_out", "wrong", "not_shown"]
Form = TypeVar("Form")

_LONGEST = 50_000  # characters


class Cited(Struct, frozen=True):
    sentences: list[int]  # first, so that the model finds its sources before it writes
    text: str


class Brief(Struct, frozen=True):
    title: str | None = None
    field: str | None = None
    subject: Cited | None = None
    result: Cited | None = None
    reasons: list[Cited] = []
    keywords: list[str] = []


class Written(Struct, frozen=True):
    principles: list[Cited]
    digest: Brief | None = None


class Review(Struct, frozen=True):
    verdict: Opinion
    fault: str | None = None


class _Reviews(Struct, frozen=True):
    reviews: list[Review]


def read_written(reply: str) -> Written:
    return _read(reply, Written)


def read_reviews(reply: str, count: int) -> list[Review]:
    reviews = _read(reply, _Reviews).reviews
    if len(reviews) != count:
        raise ServerError("babbling")
    return reviews


def _read(reply: str, form: type[Form]) -> Form:
    """A server that ignores the schema leaves the model's thoughts and a code fence around it."""
    said = reply.rpartition("</think>")[2][:_LONGEST]
    try:
        return msgspec.json.decode(
            said[said.find("{") : said.rfind("}") + 1], type=form, strict=False
        )
    except (msgspec.DecodeError, RecursionError):
        raise ServerError("babbling") from None


@cache
def schema(purpose: Purpose) -> dict[str, Any]:
    """In the subset that every server takes: all fields required, no references, no lengths."""
    text = {"type": "string"}
    if purpose == "review":
        verdict = {**text, "enum": ["borne_out", "wrong", "not_shown"]}
        return _object(reviews=_list(_object(fault=text, verdict=verdict)))
    cited = _object(sentences=_list({"type": "integer"}), text=text)
    if purpose == "repair":
        return _object(principles=_list(cited))
    digest = _object(
        title=text,
        field={**text, "enum": list(FIELDS)},
        subject=cited,
        result=cited,
        reasons=_list(cited),
        keywords=_list(text),
    )
    return _object(principles=_list(cited), digest=digest)


def _object(**properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _list(items: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": items}
