"""The one form of a pattern over prose: alternatives, built from named parts, with examples.

A part is a plain string or another rule, put in with an f-string. docs/rules.md is the manual.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from sys import maxsize
from weakref import WeakSet

from rulings.german.prefilter import Test, prefilter

RULES: WeakSet["Rule"] = WeakSet()  # for the test that runs their examples


def either(*alternatives: "str | Rule") -> str:
    return f"(?:{'|'.join(map(str, alternatives))})"


def one_of(names: str | Iterable[str]) -> str:
    """Any of these, taken literally and the longest first. A string is split at its spaces."""
    listed = set(names.split() if isinstance(names, str) else names)
    ordered = sorted(listed, key=lambda name: (-len(name), name))
    return either(*(re.escape(name).replace(r"\ ", " ") for name in ordered))


def whole(*alternatives: "str | Rule") -> str:
    """Like `either`, but not as part of a longer word."""
    return rf"(?<!\w){either(*alternatives)}(?!\w)"


def opening_too(*alternatives: str) -> str:
    """Like `either`, also with the capital that opens a sentence. Each begins with a letter."""
    return either(*(f"[{text[0].upper()}{text[0].lower()}]{text[1:]}" for text in alternatives))


def in_any_order(*required: str, optional: str) -> str:
    """A whole text that is these phrases and no others, as German may shuffle them."""
    present = "".join(rf"(?=.*(?<!\w)(?:{phrase})(?!\w))" for phrase in required)
    return rf"^{present}(?:{either(*required, optional)}(?: |$)){{1,14}}$"


def some_words(most: int) -> str:
    """Up to so many words, each with the space after it."""
    return rf"(?:\w+ ){{0,{most}}}"


def in_clause(most: int) -> str:
    """Up to so many characters, as few as will do, and no comma or full stop among them."""
    return rf"[^,.]{{0,{most}}}?"


def in_sentence(most: int) -> str:
    """Up to so many characters, as few as will do, and no full stop among them."""
    return rf"[^.]{{0,{most}}}?"


class Rule:
    """Matches where any alternative does, and is used like a compiled pattern.

    `search` must find it in each text of `matches`, and in none of `rejects`. It is compiled on
    first use, and tried only on texts that its prefilter lets pass.
    """

    def __init__(
        self,
        *alternatives: "str | Rule",
        matches: Sequence[str],
        rejects: Sequence[str],
        ignore_case: bool = False,
    ) -> None:
        self.pattern = f"(?{'i' if ignore_case else ''}:{'|'.join(map(str, alternatives))})"
        self.matches = matches
        self.rejects = rejects
        RULES.add(self)

    def __str__(self) -> str:
        return self.pattern

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern)

    @cached_property
    def may_match(self) -> Test:
        return prefilter(self.pattern)

    @cached_property
    def _may_open(self) -> Test:
        return prefilter(f"^{self.pattern}")

    def search(self, text: str, pos: int = 0, endpos: int = maxsize) -> re.Match[str] | None:
        # From a position it is not filtered, so that a loop over positions stays linear.
        may_match = pos or self.may_match(text[:endpos])
        return self.regex.search(text, pos, endpos) if may_match else None

    def match(self, text: str, pos: int = 0, endpos: int = maxsize) -> re.Match[str] | None:
        may_match = pos or self._may_open(text[:endpos])
        return self.regex.match(text, pos, endpos) if may_match else None

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self.regex.fullmatch(text) if self._may_open(text) else None

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self.regex.finditer(text) if self.may_match(text) else iter(())

    def findall(self, text: str) -> list[str]:
        """The whole matches, whatever groups the rule has."""
        return [found[0] for found in self.finditer(text)]

    def sub(
        self, replacement: str | Callable[[re.Match[str]], str], text: str, count: int = 0
    ) -> str:
        return self.regex.sub(replacement, text, count) if self.may_match(text) else text

    def split(self, text: str, maxsplit: int = 0) -> list[str]:
        return self.regex.split(text, maxsplit) if self.may_match(text) else [text]
