"""A sentence as words, and a rewrite as a script over them."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from rulings.german.words import capitalized

Phrase = tuple[str, ...]  # lower-case words
# Each item copies the source's word at that place, or writes a word or, after GLUE, an ending.
Script = tuple[int | str, ...]

GLUE = "+"

_WORD = re.compile(r"(?<!\s)\s*(?:\w+(?:-\w+)*|\S)")
_CHOICE = re.compile(r"\{([^{}]*)\}")


class Wording:
    """Punctuation counts as a word."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.spaced: list[str] = _WORD.findall(f" {text.strip()}")  # each with the space before it
        self.written = [word.lstrip() for word in self.spaced]
        self.words = tuple(word.lower() for word in self.written)

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def copy(self) -> Script:
        return tuple(range(len(self)))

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


def spell_out(template: str) -> list[str]:
    """Every text that a template allows: "{bereits|} dargelegt" gives two."""
    choices = [part.split("|") for part in _CHOICE.split(template)]
    return [" ".join("".join(parts).split()) for parts in product(*choices)]


class Phrases:
    """A set of phrases, given as one template a line, to find in sentences or to draw from."""

    def __init__(self, templates: str) -> None:
        self.groups = [spell_out(line) for line in templates.strip().splitlines()]
        self._phrases = {Wording(text).words for group in self.groups for text in group}
        self._lengths: dict[str, set[int]] = {}
        for phrase in self._phrases:
            self._lengths.setdefault(phrase[0], set()).add(len(phrase))

    def end_at(self, wording: Wording, start: int) -> int:
        """Where the longest phrase that begins at `start` ends, or 0 if none begins there."""
        lengths = self._lengths.get(wording.at(start))
        if not lengths:
            return 0
        ends = (start + length for length in lengths if start + length <= len(wording))
        return max((end for end in ends if wording.words[start:end] in self._phrases), default=0)
