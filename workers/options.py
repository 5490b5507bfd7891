"""A caller's options, from the query, a form, or beside the ruling in JSON."""

import io
import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from models.methods import DEFAULT_METHOD, METHODS
from rulings.formats.keys import RULING_KEYS
from workers.problems import Problem

NAMES = ("method", "sentences")
MAX_SENTENCES = 1000

# A corpus row can be sent as it is. Any other key beside a ruling is taken for an option.
_RULING_FIELDS = sorted(RULING_KEYS | {"docket", "group", "source", "leitsatz"})
_JSON_OBJECT = re.compile(rb'(?:\xef\xbb\xbf|[\xff\xfe\0\s]*)[\0\s]*\{[\0\s]*"')
_LONGEST_VALUE = 4096
_SLICE = 100_000


class Options(NamedTuple):
    method: str = DEFAULT_METHOD
    sentences: int | None = None

    def updated(self, given: Mapping[str, Any]) -> "Options":
        """Check and apply what a caller gave. An empty value counts as not given."""
        for name in given:
            if name not in NAMES:
                raise unknown_option(name)
        method, sentences = given.get("method"), given.get("sentences")
        return Options(
            self.method if method in (None, "") else _method(method),
            self.sentences if sentences in (None, "") else _sentences(sentences),
        )


def unknown_option(name: str, known: tuple[str, ...] = NAMES) -> Problem:
    return Problem(
        422, "unknown_option", f"Unknown option{_shown(name)}. Known are: {', '.join(known)}."
    )


def _shown(name: object) -> str:
    """Quote only what looks like a name: a misplaced ruling must not come back in a message."""
    return f" '{name}'" if isinstance(name, str) and re.fullmatch(r"[\w.-]{1,40}", name) else ""


def _method(name: object) -> str:
    if not isinstance(name, str) or name not in METHODS:
        known = ", ".join(method.name for method in METHODS.values() if method.shipped)
        raise Problem(422, "unknown_method", f"Unknown method{_shown(name)}. Known are: {known}.")
    return name


def _sentences(value: object) -> int:
    try:
        count = msgspec.convert(value, int, strict=False)
    except msgspec.ValidationError:
        count = 0
    if not 1 <= count <= MAX_SENTENCES:
        raise Problem(
            422, "invalid_option", f"`sentences` must be a whole number from 1 to {MAX_SENTENCES}."
        )
    return count


def _decoder(*, strict: bool) -> msgspec.json.Decoder[Any]:
    fields = [(name, msgspec.Raw, msgspec.Raw()) for name in (*NAMES, "ref", *_RULING_FIELDS)]
    return msgspec.json.Decoder(msgspec.defstruct("Fields", fields, forbid_unknown_fields=strict))


# `Raw` skips a value without building it, so the gateway never holds a parsed ruling.
_ANY_FIELDS, _KNOWN_FIELDS = _decoder(strict=False), _decoder(strict=True)


def is_json_object(data: bytes) -> bool:
    return _top_level_fields(_as_utf8_json(data)) is not None


def ref_beside(data: bytes) -> Any:
    fields = _top_level_fields(_as_utf8_json(data))
    return _value("ref", fields.ref) if fields else None


def options_beside(data: bytes) -> dict[str, Any]:
    """The options in a JSON ruling. Other formats have none, and malformed JSON is left for
    the reader to refuse."""
    document = _as_utf8_json(data)
    if (fields := _top_level_fields(document)) is None:
        return {}
    if fields.text or fields.reasoning:  # a portal's JSON has neither, and fields of its own
        try:
            _KNOWN_FIELDS.decode(document)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise unknown_option(str(error).partition("`")[2].rstrip("`")) from None
    _value("ref", fields.ref)
    return {name: _value(name, getattr(fields, name)) for name in NAMES}


def _as_utf8_json(data: bytes) -> bytes | memoryview:
    if not _JSON_OBJECT.match(data[:1024]):
        return b""
    if (encoding := json.detect_encoding(data)).startswith("utf-8"):
        return memoryview(data)[3 if encoding == "utf-8-sig" else 0 :]
    # In slices, or the gateway would hold a large file three times.
    text, utf8 = io.TextIOWrapper(io.BytesIO(data), encoding, "replace", newline=""), io.BytesIO()
    while piece := text.read(_SLICE):
        utf8.write(piece.encode())
    return utf8.getbuffer()


def _top_level_fields(document: bytes | memoryview) -> Any:
    try:
        return _ANY_FIELDS.decode(document) if document else None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None


def _value(name: str, raw: msgspec.Raw) -> Any:
    try:
        if len(raw) <= _LONGEST_VALUE:
            return msgspec.json.decode(raw) if raw else None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        pass
    raise Problem(422, "invalid_option", f"`{name}` must be a short value, in UTF-8.")
