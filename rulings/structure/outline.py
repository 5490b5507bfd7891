"""Enumerators (A., I., 1., a), aa), (1), (a)) and the tree that they span."""

from dataclasses import dataclass
from functools import lru_cache

from rulings.german.abbreviations import LEGAL_FORMS
from rulings.german.dates import MONTH
from rulings.german.rules import Rule, either, one_of

_NO_INITIAL = rf"(?! [a-zäöü]{{3,}}\b(?!\))| ?,| {one_of(LEGAL_FORMS)}\b)"  # "A. hat", "B. AG"
_LETTERS = "(?P<{0}>[a-zα-ω])(?P={0}){{0,3}}"  # "a", "bb", "γγγ"
_LABEL = either(
    rf"(?:[IVX]{{1,5}}|[A-H])(?:\.\)?|\)){_NO_INITIAL}",
    "(?:I{1,3}|IV|VI{0,3})$",  # without its stop, on a line of its own
    r"\d{1,2}(?:\.\)?|\))",
    r"\d{1,2}(?:\.\d{1,2}){1,4}\.?(?= [A-ZÄÖÜ])",
    r"\d{1,2}(?:\.\d){1,4}\.?$",
    _LETTERS.format("bare") + r"(?:\.?\)|\.(?= [A-ZÄÖÜ][a-zäöü]|$))",
    rf"\((?:\d{{1,2}}(?:\.\d{{1,2}}){{0,3}}|{_LETTERS.format('enclosed')}|[ivx]{{1,4}})\)\.?",
)
_WITHOUT_A_SPACE = r"(?<=[.)])(?=[A-ZÄÖÜ][a-zäöü]{2}|\d\. [A-Z]|[a-z]\))"
_ENUMERATOR = Rule(
    f"{_LABEL}(?: |$|{_WITHOUT_A_SPACE})",
    matches=["II. Die Klage", "2.1 Die Klage", "aa) Die Klage", "(3)Die Klage", "IV"],
    rejects=["A. hat gemietet", "1200 Euro"],
)
_AFTER_AN_ORDINAL = Rule(
    rf"(?:{MONTH})\b",
    r"(?:Zivil|Straf)?[Ss]enat\b",
    "Aufl",
    matches=["März 2020", "Zivilsenat"],
    rejects=["Die Klage"],
)
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10}
_DEEPEST = 10
_LONGEST_LEAP = 5


def split_enumerators(text: str) -> tuple[list[str], int]:
    """The enumerators that open a paragraph, and where its text starts."""
    labels: list[str] = []
    start = 0
    while len(labels) < _DEEPEST and (match := _ENUMERATOR.regex.match(text, start)):
        if _AFTER_AN_ORDINAL.match(text, match.end()):
            break
        labels.append(match[0].rstrip())
        start = match.end()
    return labels, start


def is_enumerator(text: str) -> bool:
    return 0 < len(text) < 16 and split_enumerators(text)[1] == len(text)


@dataclass(frozen=True, slots=True)
class _Level:
    style: str  # the first enumerator of its kind: "I.", "(aa)"
    number: int
    label: str


class Outline:
    """The path to the current item, kept while a section is read from top to bottom."""

    def __init__(self) -> None:
        self._levels: list[_Level] = []
        self.path: tuple[str, ...] = ()

    def enter(self, label: str, within_line: bool = False) -> bool:
        """Move to the item with this enumerator. False if it has no place in the outline."""
        level = _level(label)
        styles = [open_level.style for open_level in self._levels]
        same = [depth for depth, style in enumerate(styles) if style == level.style]
        steps = [(level.number - self._levels[depth].number, -depth) for depth in same]
        forward = [step for step in steps if step[0] > 0]
        leap = min(forward)[0] if forward else level.number
        if level.style == "A." and leap > 2:
            return False  # an anonymised name
        if level.style == "1." and leap > _LONGEST_LEAP and (self._levels or within_line):
            return False  # the end of a citation: "Rn. 55."
        if forward:
            depth = -min(forward)[1]
        elif same:
            depth = same[-1]
        elif level.style in ("A.", "I.") and level.number > 1:
            depth = int(level.style == "I." and styles[:1] == ["A."])
        else:
            depth = min(len(styles), _DEEPEST)
        self._levels[depth:] = [level]
        self.path = (*self.path[:depth], label)
        return True


@lru_cache(maxsize=512)
def _level(label: str) -> _Level:
    core = label.strip("().")
    frame = "({})" if label[0] == "(" else "{})" if label[-1] == ")" else "{}."
    if core[0].isdigit():
        *parents, last = core.split(".")
        first, number = "1." * len(parents) + "1", int(last)
    elif core[0] in "IVX" or (core[0] in "ivx" and label[0] == "(" and core != "i"):
        digits = [_ROMAN_DIGITS[digit] for digit in core.lower()]
        signed = (-a if a < b else a for a, b in zip(digits, [*digits[1:], 0], strict=True))
        first, number = "I" if core.isupper() else "i", sum(signed)
    else:
        first = "A" if core.isupper() else ("a" if core.isascii() else "α") * len(core)
        number = ord(core[0]) - ord(first[0]) + 1
    return _Level(frame.format(first), number, label)
