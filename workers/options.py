"""A caller's options, from the query, a form, or beside the ruling in JSON."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from models.methods import DEFAULT_METHOD, METHODS
from workers.problems import Problem

# The options that each kind of request takes.
FOR_AN_ITEM = ("method", "sentences")
FOR_A_RULING = (*FOR_AN_ITEM, "court", "date", "docket")
FOR_A_CHECK = (*FOR_A_RULING, "principles")
FOR_A_JOB = (*FOR_AN_ITEM, "collection")

MAX_SENTENCES = 1000
LONGEST_LINE = 200


class Options(NamedTuple):
    method: str = DEFAULT_METHOD
    sentences: int | None = None
    court: str | None = None
    date: str | None = None
    docket: str | None = None
    principles: tuple[str, ...] = ()
    collection: str | None = None
    with_paragraphs: bool = False  # only the page asks for it

    @property
    def stated(self) -> tuple[str | None, str | None, str | None]:
        return self.court, self.date, self.docket

    def updated(self, given: Mapping[str, Any], known: tuple[str, ...] = FOR_AN_ITEM) -> "Options":
        """Check and apply what a caller gave. An empty value counts as not given."""
        for name in given:
            if name not in known:
                raise unknown_option(name, known)
        checked = {
            name: _CHECKS.get(name, _line)(name, value)
            for name, value in given.items()
            if value not in (None, "")
        }
        return self._replace(**checked) if checked else self


def gathered(fields: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """The fields of a form or a query. `principles` is repeated, and of others the last counts."""
    given: dict[str, Any] = {}
    for name, value in fields:
        if name.removesuffix("[]") != "principles":
            given[name] = value
        elif value.strip():  # a browser sends a box that was left empty too
            given.setdefault("principles", []).append(value)
    return given


def unknown_option(name: str, known: tuple[str, ...]) -> Problem:
    return Problem(
        422, "unknown_option", f"Unknown option{_shown(name)}. Known are: {', '.join(known)}."
    )


def invalid_option(name: str, expected: str) -> Problem:
    return Problem(422, "invalid_option", f"`{name}` must be {expected}.")


def _shown(name: object) -> str:
    """Quote only what looks like a name: a misplaced ruling must not come back in a message."""
    return f" '{name}'" if isinstance(name, str) and re.fullmatch(r"[\w.-]{1,40}", name) else ""


def _method(_: str, value: object) -> str:
    if not isinstance(value, str) or value not in METHODS:
        known = ", ".join(method.name for method in METHODS.values() if method.shipped)
        raise Problem(422, "unknown_method", f"Unknown method{_shown(value)}. Known are: {known}.")
    return value


def _sentences(name: str, value: object) -> int:
    try:
        count = msgspec.convert(value, int, strict=False)
    except msgspec.ValidationError:
        count = 0
    if not 1 <= count <= MAX_SENTENCES:
        raise invalid_option(name, f"a whole number from 1 to {MAX_SENTENCES}")
    return count


def _principles(name: str, value: object) -> tuple[str, ...]:
    try:
        return msgspec.convert([value] if isinstance(value, str) else value, tuple[str, ...])
    except msgspec.ValidationError:
        raise invalid_option(name, "a list of texts") from None


def _line(name: str, value: object) -> str | None:
    if not isinstance(value, str) or len(value) > LONGEST_LINE:
        raise invalid_option(name, f"a text of at most {LONGEST_LINE} characters")
    return " ".join(value.split()) or None


_CHECKS: dict[str, Callable[[str, object], Any]] = {
    "method": _method,
    "sentences": _sentences,
    "principles": _principles,
}
