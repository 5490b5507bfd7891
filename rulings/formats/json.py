"""JSON: `{"text": …}`, and the verdict JSON of the LegalSum data set."""

import re
from typing import Any

import msgspec

from rulings.checks import check_length
from rulings.document import Block, Document, Role
from rulings.errors import RulingError
from rulings.formats.keys import STATED_KEYS, VERDICT_KEYS
from rulings.formats.markup_or_text import read_markup_or_text
from rulings.formats.outline_items import outline_items
from rulings.ruling import Metadata

_SECTIONS: dict[str, Role] = {"tenor": "tenor", "facts": "facts", "reasoning": "reasons"}
_PLACEHOLDER = re.compile(r"__[A-Za-z]{1,20}\d{0,9}__")
_STATUTE_FIRST = re.compile(r"([^§]{1,40}?) ((?:§|Art\b).*)")
# What shows that a norm is a phrase, and already in the order of its sentence.
_PHRASE = re.compile(r"(?:[,;]| (?:i\. ?V\. ?m\.|iVm\.?|bzw\.|[a-zäöü]{2,}))$")
_FORMS = 'Send {"text": "…"}, or verdict JSON with a list of sentences in "reasoning".'


def parse_object(text: str) -> dict[str, Any]:
    try:
        value = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:  # they name a place, and quote nothing
        cause = str(error).removeprefix("JSON is malformed: ")
        raise RulingError("malformed_json", f"The JSON is malformed: {cause}. {_FORMS}") from None
    if not isinstance(value, dict):
        raise RulingError("invalid_ruling", f"The JSON is not an object. {_FORMS}")
    return value


def read_object(fields: dict[str, Any]) -> Document:
    """The ruling in a JSON object. Keys that are no part of a ruling are ignored."""
    if fields.get("text") is not None:
        if fields.get("reasoning"):
            raise RulingError(
                "invalid_ruling", f'The JSON has both "text" and "reasoning". {_FORMS}'
            )
        if not isinstance(fields["text"], str):
            raise _wrong_type("text", "a string")
        document = read_markup_or_text(fields["text"])
        for key in STATED_KEYS:
            if value := _line(fields, key):
                setattr(document.metadata, key, value)
        return document
    if not any(fields.get(key) is not None for key in VERDICT_KEYS.intersection(_SECTIONS)):
        raise RulingError("invalid_ruling", f"The JSON holds no ruling. {_FORMS}")
    return _verdict(fields)


def _verdict(fields: dict[str, Any]) -> Document:
    norms = _Norms(fields.get("norms") or {})
    parts = [(role, fields.get(key), key) for key, role in _SECTIONS.items()]
    parts.insert(0, ("official", _official(fields.get("guiding_principle")), "guiding_principle"))
    blocks = [
        Block(paragraph, role=role)
        for role, sentences, key in parts
        for paragraph in outline_items(
            [norms.resolve(item) for item in _strings(sentences, key)], role
        )
    ]
    metadata = Metadata(
        court=_line(fields, "court"),
        docket=_line(fields, "docket") or _line(fields, "id"),
        date=_line(fields, "date"),
        norms=[norms.resolve(item) for item in _strings(fields.get("normchain"), "normchain")],
    )
    return Document(blocks, metadata)


class _Norms:
    """Puts norms back where their placeholders stand."""

    def __init__(self, norms: object) -> None:
        if not isinstance(norms, dict) or not all(isinstance(n, str) for n in norms.values()):
            raise _wrong_type("norms", "an object that maps placeholders to strings")
        self._norms = {key: _as_cited(_PLACEHOLDER.sub("", norm)) for key, norm in norms.items()}
        self._added = 0

    def resolve(self, text: str) -> str:
        return _PLACEHOLDER.sub(self._norm, text) if "__" in text else text

    def _norm(self, placeholder: re.Match[str]) -> str:
        norm = self._norms.get(placeholder[0], "[…]")
        self._added += len(norm)
        check_length(self._added)  # a long norm, cited often, must not fill the memory
        return norm


def _as_cited(norm: str) -> str:
    """ "GBO § 71 Abs. 1" as a sentence has it: "§ 71 Abs. 1 GBO"."""
    match = _STATUTE_FIRST.fullmatch(norm)
    if not match or _PHRASE.search(f" {match[1]}") or match[1].startswith("Art"):
        return norm
    return f"{match[2]} {match[1]}"


def _official(principles: object) -> object:
    """The first of the two lists; the second is the publisher's."""
    if isinstance(principles, list) and principles and isinstance(principles[0], list):
        return principles[0]
    return principles


def _strings(value: object, key: str) -> list[str]:
    items = [] if value is None else value if isinstance(value, list) else [value]
    flat = [part for item in items for part in (item if isinstance(item, list) else [item])]
    strings = [item.strip() for item in flat if isinstance(item, str)]
    if len(strings) < len(flat):
        raise _wrong_type(key, "a list of strings")
    return list(filter(None, strings))


def _line(fields: dict[str, Any], key: str) -> str | None:
    value = fields.get(key)
    if isinstance(value, list | dict | bool):
        raise _wrong_type(key, "a string")
    return _PLACEHOLDER.sub("", str(value or ""))[:200].strip() or None


def _wrong_type(key: str, expected: str) -> RulingError:
    return RulingError("invalid_ruling", f'"{key}" must be {expected}. {_FORMS}')
