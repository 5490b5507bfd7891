"""A sentence as words, and a rewrite as a script over them."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from rulings.german.words import capitalized

Phrase = tuple[str, ...]  # lower-case words
# Each item copies the source's word at that place, or writes a word or, after GLUE, an ending.
Script = tuple[int | str, ...]

GLUE = "+"

_WORD = re.compile(r"(?<!\s)\s*(?:\w+(?:-\w+)*|\S)")


class Wording:
    """Punctuation counts as a word."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.spaced: list[str] = _WORD.findall(f" {text.strip()}")  # each with the space before it
        self.written = [word.lstrip() for word in self.spaced]
        self.words = tuple(word.lower() for word in self.written)

    def __repr__(self) -> str:
        return repr(self.text)

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def copy(self) -> Script:
        return tuple(range(len(self)))

    @cached_property
    def _ends(self) -> list[int]:
        start = len(self.text) - len(self.text.lstrip()) - 1  # the first word's space is our own
        return [start + end for end in accumulate(map(len, self.spaced))]

    def place_of(self, offset: int) -> int:
        """The place of the first word that ends after this many characters of the text."""
        return bisect_right(self._ends, offset)

    def at(self, place: int) -> str:
        """The word in lower case, or nothing outside the sentence."""
        return self.words[place] if 0 <= place < len(self.words) else ""

    def is_noun(self, place: int) -> bool:
        return 0 < place < len(self.words) and self.written[place][0].isupper()

    def render(self, script: Sequence[int | str]) -> str:
        return capitalized("".join(map(self._rendered, script)).lstrip())

    def _rendered(self, item: int | str) -> str:
        if isinstance(item, int):
            return self.spaced[item]
        return item.removeprefix(GLUE) if item.startswith(GLUE) else f" {item}"


class Edit(NamedTuple):
    """The words from `start` to before `end` may give way to `script`."""

    start: int
    end: int
    script: Script = ()
    always_better: bool = True  # False where Leitsätze use both wordings, each in its place
