"""What stands beside the ruling in a JSON object, found without building the ruling."""

import io
import json
import re
from typing import Any

import msgspec

from rulings.formats.keys import PORTAL_KEYS, RULING_KEYS
from workers.options import FOR_AN_ITEM, invalid_option, unknown_option

# A corpus row can be sent as it is. Any other key beside a ruling is taken for an option.
_RULING_FIELDS = sorted(RULING_KEYS | {"ref", "group", "source", "leitsatz"})
_JSON_OBJECT = re.compile(rb'(?:\xef\xbb\xbf|[\xff\xfe\0\s]*)[\0\s]*\{[\0\s]*"')
_ONLY_IN_STRINGS = re.compile("[b-dg-km]")  # letters of neither true, false, null nor a number
_STRING_BOUND = re.compile(r'"(?:(?<!\\")|(?<=\\\\"))')
_LONGEST_VALUE = 4096
_LONGEST_PRINCIPLES = 2_000_000
_DEEPEST_REF = 32
_SLICE = 100_000


def _decoder(*names: str, strict: bool) -> msgspec.json.Decoder[Any]:
    """`Raw` skips a value without building it."""
    fields = [
        (name, msgspec.Raw, msgspec.Raw()) for name in (*FOR_AN_ITEM, *_RULING_FIELDS, *names)
    ]
    return msgspec.json.Decoder(msgspec.defstruct("Fields", fields, forbid_unknown_fields=strict))


_ANY_FIELDS = _decoder("principles", *PORTAL_KEYS, strict=False)
_KNOWN_FIELDS = _decoder("principles", strict=True)


def ref_beside(data: bytes) -> Any:
    fields = _top_level_fields(_as_utf8_json(data))
    return checked_ref(fields.ref) if fields else None


def checked_ref(raw: bytes | msgspec.Raw) -> Any:
    """A `ref` is encoded and decoded again at any depth of the stack, so it must be shallow."""
    level = [ref := _value("ref", raw)]
    for _ in range(_DEEPEST_REF):
        level = [inner for value in level for inner in _inside(value)]
        if not level:
            return ref
    raise invalid_option("ref", f"nested at most {_DEEPEST_REF} deep")


def options_beside(data: bytes, known: tuple[str, ...] = FOR_AN_ITEM) -> dict[str, Any]:
    """The options in a JSON ruling. Other formats have none, and malformed JSON is left for
    the reader to refuse. `court`, `date` and `docket` are the reader's too."""
    document = _as_utf8_json(data)
    if (fields := _top_level_fields(document)) is None:
        return {}
    is_a_portals = any(getattr(fields, key) for key in PORTAL_KEYS)  # it has fields of its own
    if (fields.text or fields.reasoning) and not is_a_portals:
        try:
            _KNOWN_FIELDS.decode(document)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise unknown_option(str(error).partition("`")[2].rstrip("`"), known) from None
    checked_ref(fields.ref)
    options = {name: _value(name, getattr(fields, name)) for name in FOR_AN_ITEM}
    if fields.principles:
        options["principles"] = _value("principles", fields.principles, _LONGEST_PRINCIPLES)
    return options


def _inside(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _as_utf8_json(data: bytes) -> bytes | memoryview:
    if not _JSON_OBJECT.match(data, 0, 1024):
        return b""
    if (encoding := json.detect_encoding(data)).startswith("utf-8"):
        return memoryview(data)[3 if encoding == "utf-8-sig" else 0 :]
    # In slices, or the gateway would hold a large file several times.
    text, utf8 = io.TextIOWrapper(io.BytesIO(data), encoding, "replace", newline=""), io.BytesIO()
    while piece := text.read(_SLICE):
        utf8.write(_shortened(piece).encode())
    return utf8.getbuffer()


def _shortened(piece: str) -> str:
    """Of a slice within one string, enough to be too long for an option. No escape has a space."""
    start, end = piece.find(" ", _LONGEST_VALUE), piece.rfind(" ")
    is_prose = start > 0 and _ONLY_IN_STRINGS.search(piece) and not _STRING_BOUND.search(piece)
    return piece[:start] + piece[end:] if is_prose else piece


def _top_level_fields(document: bytes | memoryview) -> Any:
    try:
        return _ANY_FIELDS.decode(document) if document else None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None


def _value(name: str, raw: bytes | msgspec.Raw, longest: int = _LONGEST_VALUE) -> Any:
    try:
        if len(raw) <= longest:
            return msgspec.json.decode(raw) if raw else None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        pass
    raise invalid_option(name, "a short value, in UTF-8")
