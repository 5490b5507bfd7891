"""Lines that are only part of a sentence, put together again.

A page break cuts a sentence, and so does a petition, a quotation or a linked norm that was given
a line of its own.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from rulings.german.abbreviations import COUNTED, LEADING_ABBREVIATIONS, OPENERS
from rulings.german.dates import MONTH
from rulings.german.hyphens import glue
from rulings.german.words import ARTICLES
from rulings.structure.lines import Line
from rulings.structure.outline import split_enumerators

_CLOSES = re.compile(r"""[“”"]?(?:[,;:)\]]|\.(?!\.))|“""")
_GOES_ON = re.compile(r"[a-zäöüß]{2,}+(?![.)])|[a-z]\. ?[A-Za-z]\.|bzw\.|[-–] ?[,)]")
_NORM_GOES_ON = re.compile(r"\d{1,4}[a-z]? (?:Abs\.|Satz|Nr\.|Ziff\.|lit\.) ")
_OPENS_WITH_NORM = re.compile(r"(?:§§?|Art\.) ?\d.{0,60}$")
_MONTH_AND_YEAR = re.compile(rf"(?:{MONTH}) \d{{4}}\b")
_SPLIT_WORD = re.compile(r"[a-zäöüß]{2}-[a-zäöüß]{3}")
_AFTER_A_CITED_NUMBER = ("bis", "f.", "ff.")
_OPENING_QUOTES = '„"»‚'
_STOPS = tuple('.:?!“"”«')
# What follows one of these belongs to it, though it may look like an enumerator: "Rn. 55."
_LEADS_ON = (
    {f"{word}." for word in LEADING_ABBREVIATIONS}
    | {word for word in COUNTED if not word.isalpha()}
    | {"az.", "urt.", "beschl.", "i.v.m.", "i.s.d.", "i.s.v.", "vom", "am", "zum", "zur", "im"}
    | ARTICLES
)
_LONGEST_CAPTION = 80
_LONGEST_ENUMERATOR = 6


def rejoined(lines: list[Line]) -> Iterator[Line]:
    run: list[Line] = []
    length = depth = 0  # of the run's text, and of the parentheses that it leaves open
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if run and not _continues(run[-1], line, following, length, depth):
            yield _joined(run)
            run, length, depth = [], 0, 0
        run.append(line)
        length += len(line.text)
        depth = max(0, depth + line.text.count("(") - line.text.count(")"))
    if run:
        yield _joined(run)


def is_inside_a_sentence(before: str, after: str) -> bool:
    """Whether a number or a "Rn. 12" between these two lines is part of the text."""
    if _CLOSES.match(after) or after in _AFTER_A_CITED_NUMBER:
        return True
    return before == "," or _awaits_a_number(before)


def _awaits_a_number(text: str) -> bool:
    word = _last_word(text)
    return text.endswith(("(", "§")) or word == "juris," or (word in COUNTED and word[-1:] == ".")


def _last_word(text: str) -> str:
    return text[text.rfind(" ") + 1 :].lstrip("(").lower()


def _continues(previous: Line, line: Line, following: Line | None, length: int, depth: int) -> bool:
    if line.margin_number is not None or line.part != previous.part or line.part == "head":
        return False
    if line.heading or previous.heading or not (before := previous.text) or not line.text:
        return False
    if _CLOSES.match(line.text) or before[-1] in "([" or _cuts_a_date(before, line.text):
        return True
    if before[-1] == "-" and _SPLIT_WORD.fullmatch(before[-3:] + line.text[:3]):
        return True
    if length <= _LONGEST_ENUMERATOR and split_enumerators(before)[0]:
        return False
    if _last_word(before) in _LEADS_ON:
        return before[-1] == "." or line.text.partition(" ")[0] not in OPENERS
    if line.text[0] in _OPENING_QUOTES and before[-1] != ".":
        return before[-1] not in _STOPS or bool(following and _goes_on(line, following))
    if (depth or line.text[0] == "(") and not before.endswith(_STOPS):
        return not split_enumerators(line.text)[0]
    return _goes_on(previous, line) or _breaks_off(before, length, line)


def _cuts_a_date(before: str, after: str) -> bool:
    return before[-2:-1].isdigit() and before[-1] == "." and bool(_MONTH_AND_YEAR.match(after))


def _goes_on(previous: Line, line: Line) -> bool:
    return previous.text[-1] not in ".:" and bool(_GOES_ON.match(line.text))


def _breaks_off(before: str, length: int, line: Line) -> bool:
    """Whether the reasons stop short here, as opposed to a subheading or an item of a list."""
    if before.endswith(_STOPS) or line.part == "tenor" or line.text.startswith(("- ", "• ", "– ")):
        return False
    if line.text.partition(" ")[0].lstrip(_OPENING_QUOTES) in OPENERS:
        return False
    if split_enumerators(line.text)[0] or before[-1] == ";":
        return False
    last_word = before[before.rfind(" ") + 1 :]
    if _OPENS_WITH_NORM.match(before) and length > len(before) and not before.endswith(")"):
        return True  # a norm on a line of its own, in a sentence that began above it
    if _NORM_GOES_ON.match(f"{last_word} {line.text[:12]}"):
        return True
    is_open = (
        before[-1] in ",§" or last_word in OPENERS or (last_word.isalpha() and last_word.islower())
    )
    return is_open or (length > _LONGEST_CAPTION and before[-1] not in ")€")


def _joined(run: list[Line]) -> Line:
    if len(run) == 1:
        return run[0]
    texts = [*(_ending(line.text, after.text) for line, after in pairwise(run)), run[-1].text]
    offsets = accumulate(map(len, texts), initial=0)
    pages = tuple(
        (offset + at, page)
        for line, offset in zip(run, offsets, strict=False)
        for at, page in line.pages
    )
    return replace(run[0], text="".join(texts), pages=pages)


def _ending(text: str, following: str) -> str:
    return (
        text
        if text.endswith(("(", "[", "„")) or _CLOSES.match(following)
        else glue(text, following)
    )
