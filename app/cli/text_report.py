"""A result for a person, laid out as a law report: citation, title, norms, keywords, Leitsätze,
then the case in brief."""

from collections.abc import Iterable
from typing import Any

from app.exports.margin_numbers import cited_margin_numbers

_FLAGS = {
    "obiter": "obiter dictum",
    "tentative": "tentative",
    "departs_from_precedent": "departs from precedent",
}


def law_report(result: dict[str, Any], *, alternatives: bool) -> list[str]:
    """Its lines."""
    if "error" in result:
        return [f"Failed: {result['error']['detail']}"]
    principles = _numbered(result["principles"]) or ["(none)"]
    return [
        *_head(result["ruling"], result["digest"]),
        *_section("The court's own Leitsatz", result["official_principles"]),
        *_section(f"Machine-made Leitsatz ({result['method']})", principles),
        *_section("Alternatives", _numbered(result["alternatives"] if alternatives else [])),
        *_section("The case in brief (machine-made)", _in_brief(result["digest"])),
        *([""] if result["warnings"] else []),
        *(f"Warning: {warning['message']}" for warning in result["warnings"]),
    ]


def _head(ruling: dict[str, Any], digest: dict[str, Any]) -> list[str]:
    date = ruling["date"] and "vom " + ".".join(reversed(ruling["date"].split("-")))
    decision = _joined(" ", [ruling["kind"], date])
    citation = _joined(" – ", [_joined(", ", [ruling["court"], decision]), ruling["docket"]])
    norms = _joined("; ", ruling["norms"])
    keywords = _joined("; ", [digest["field"], *digest["keywords"]])
    lines = [citation, digest["title"], norms and f"Norms: {norms}"]
    return [line for line in (*lines, keywords and f"Keywords: {keywords}") if line]


def _section(heading: str, lines: list[str]) -> list[str]:
    return ["", f"{heading}:", *(f"  {line}" for line in lines)] if lines else []


def _numbered(principles: list[dict[str, Any]]) -> list[str]:
    return [f"{number}. {_cited(principle)}" for number, principle in enumerate(principles, 1)]


def _in_brief(digest: dict[str, Any]) -> list[str]:
    passages = [("Subject", digest["subject"]), ("Result", digest["result"])]
    passages += [("Reason", reason) for reason in digest["reasons"]]
    return [f"{label + ':':9}{_cited(passage)}" for label, passage in passages if passage]


def _cited(passage: dict[str, Any]) -> str:
    confidence = passage.get("confidence")
    notes = [
        cited_margin_numbers(passage),
        None if confidence is None else f"confidence {confidence:.0%}",
        *(_FLAGS[flag] for flag in passage.get("flags", ())),
    ]
    return f"{passage['text']} [{_joined('; ', notes)}]".removesuffix(" []")


def _joined(separator: str, parts: Iterable[str | None]) -> str:
    return separator.join(filter(None, parts))
