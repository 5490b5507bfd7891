"""Text that keeps the lines and pages of its print: back to paragraphs."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median

from rulings.document import Block
from rulings.german.abbreviations import OPENERS
from rulings.german.cuts import Cut, without
from rulings.german.hyphens import join_lines
from rulings.german.rules import Rule
from rulings.german.sentences import sentence_spans
from rulings.structure.headings import heading_of, run_in_heading
from rulings.structure.margin_numbers.numbering import numbering_of
from rulings.structure.official_leitsatz import SOURCE_LINE
from rulings.structure.outline import is_enumerator, split_enumerators

PAGE_NUMBER = re.compile(
    r"[-–—] ?\d{1,4} ?[-–—]|(?:Seite )?\d{1,3}(?: von | ?/ ?)\d{1,3}|Seite \d{1,4}"
    r"|- Seite \d+ von \d+ -"
)
_RUN_IN_NUMBER = Rule(
    r"(?<!\S)[-–] ?(\d{1,3}) ?[-–] (?=\S)", matches=["Die Frist –7– läuft."], rejects=["S. 3-7- ab"]
)
_SHORTEST_PAGE = 300  # characters
_DIGITS = re.compile(r"\d+")
_PAGE_EDGE = 3  # lines
MARGIN_NUMBER = re.compile(r"(?:Randnummer ?)?\[?\d{1,4}\]?|Randnummer")
NUMBERED = re.compile(r"(?:\[\d{1,4}\]|Randnummer ?\d|\d{1,4} (?:[A-ZÄÖÜ(]|\d\d?\. |[a-z]+\) ))")
_WIDE_GAP = re.compile(r"\s{3,}")
_LABEL = re.compile(
    r"(?:Nachschlagewerk|BGHZ|BGHSt|BGHR|Veröffentlichung) *:"
    r"|ECLI:|\W{0,2}Von Rechts wegen\W*$|[_–]{4}"
)
_NOTE_AFTER_STOP = re.compile(r"(?:Leitsatz|\(Rn\.[\d ,–-]{1,30})\)$")
STOPS = (".", ":", "?", "!", ".“", '."', ".”", ".«", ".)")
_ENDS_A_CITATION = ("m.w.N.", "m. w. N.", "a.a.O.", "a. a. O.", " f.", " ff.")
_WIDEST = 200
_SHORT = 25
_LOOK_AROUND = 80


def without_page_furniture(text: str) -> list[str]:
    """The lines, without page numbers, running heads and footers."""
    pages: list[list[str]] = [[]]
    has_feeds = "\f" in text
    for number, sheet in enumerate(_without_run_in_numbers(text).split("\f"), 1):
        for line in _without_glued_number(sheet, number).splitlines():
            line = line.rstrip()
            bare = line.lstrip()
            if len(bare) > 24 or not PAGE_NUMBER.fullmatch(bare) or not _counts_pages(bare, pages):
                pages[-1].append(line)
            elif not has_feeds:
                pages.append([])
        pages.append([])
    pages = [page for page in pages if any(page)]
    if len(pages) > 1:
        _blank_repeated_edges(pages)
    return [line for page in pages for line in _trimmed(page)]


def _without_run_in_numbers(text: str) -> str:
    """A tool that joins a PDF's lines leaves "- 7 -" in a sentence. Only their count tells them."""
    marks: set[Cut] = set()
    for one, other in pairwise(_RUN_IN_NUMBER.finditer(text)):
        if int(other[1]) == int(one[1]) + 1 and other.start() - one.end() > _SHORTEST_PAGE:
            marks |= {Cut(*one.span()), Cut(*other.span())}
    return without(text, marks) if len(marks) > 2 else text


def _without_glued_number(sheet: str, number: int) -> str:
    """pdftotext takes the last dash of "- 2 -" for a hyphen, and joins the next line to it."""
    if number > 1 and sheet.startswith("-"):
        for printed in (number, number - 1):  # a cover sheet is not counted
            for mark in (f"-{printed}", f"- {printed} "):
                if sheet.startswith(mark) and not sheet[len(mark) :].startswith(("-", " -")):
                    return sheet[len(mark) :]
    return sheet


def _counts_pages(line: str, pages: list[list[str]]) -> bool:
    """False for "12/19" as the end of a wrapped docket."""
    return "/" not in line or abs(int(line.partition("/")[0].split()[-1]) - len(pages)) <= 1


def _blank_repeated_edges(pages: list[list[str]]) -> None:
    edges = []
    for number, page in enumerate(pages):
        filled = [at for at, line in enumerate(page) if line]
        for at in {*filled[:_PAGE_EDGE], *filled[-_PAGE_EDGE:]}:
            bare = " ".join(page[at].split())
            if bare.isdecimal() and len(bare) < 5:
                if at in (filled[0], filled[-1]):
                    edges.append((f"page {int(bare) - number}", number, at))
            elif 6 < len(bare) < _WIDEST and (bare.endswith("...") or bare[-1] not in ".:,"):
                edges.append((_DIGITS.sub("0", bare), number, at))
    counts = Counter(key for key, _ in {(key, number) for key, number, _ in edges})
    for key, number, at in edges:
        is_title = number == 0 and at < 2 * _PAGE_EDGE and "http" not in key and "Seite" not in key
        if counts[key] >= max(2, 0.6 * len(pages)) and not is_title:
            pages[number][at] = ""


def _trimmed(page: list[str]) -> list[str]:
    filled = [at for at, line in enumerate(page) if line]
    return page[filled[0] : filled[-1] + 1] if filled else []


def is_wrapped(lines: list[str]) -> bool:
    """Whether lines end where the width ran out, rather than where a paragraph did."""
    long = [line for line in lines if len(line) > _SHORT]
    if not long or 5 * sum(len(line) > _WIDEST for line in long) > len(long):
        return False
    long.sort(key=len)  # captions have no stop either, but they are not the longest lines
    return all(
        5 * sum(not line.endswith(STOPS) for line in some) >= 2 * len(some)
        for some in (long, long[len(long) // 2 :])
    )


def unwrap(lines: list[str]) -> list[Block]:
    filled = [(at, line) for at, line in enumerate(lines) if line]
    bare_lines = [" ".join(line.split()) for _, line in filled]
    lengths = [len(line) for line in bare_lines if not line.endswith(STOPS)]
    width = median([length for length in lengths if length > _SHORT] or [_WIDEST])
    numbering = numbering_of([_WIDE_GAP.sub("  ", line.strip()) for _, line in filled], width)
    gaps = sum(after - at > 1 for (at, _), (after, _) in pairwise(filled))
    double_spaced = gaps > 0.7 * len(filled)
    paragraphs: list[tuple[int | None, list[str]]] = []
    previous_at, previous_indent = -1, 0
    for index, ((at, line), bare) in enumerate(zip(filled, bare_lines, strict=True)):
        indent = _indent(line)
        if kept := numbering.kept.get(index):
            if not (bare := " ".join(_WIDE_GAP.sub("  ", line.strip())[kept].split())):
                previous_at = at
                continue
            indent = line.find(bare.partition(" ")[0], indent + kept.start)
        apart = at - previous_at > 1 + double_spaced or indent > previous_indent + 2
        number = numbering.starts.get(index)
        if (
            number is not None
            or not paragraphs
            or _opens_paragraph(paragraphs[-1][1], bare, apart, width)
        ):
            paragraphs.append((number, []))
        paragraphs[-1][1].append(bare)
        previous_at, previous_indent = at, indent
    return [Block(join_lines(paragraph), number) for number, paragraph in paragraphs]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _opens_paragraph(paragraph: list[str], line: str, apart: bool, width: float) -> bool:
    last = paragraph[-1]
    if len(paragraph) == 1 and (_stands_alone(last) or is_enumerator(last)):
        return True
    first_word = line.partition(" ")[0]
    had_room = len(last) + 1 + len(first_word) < 0.9 * width
    if len(line) > _SHORT and not (had_room or apart) and line[0].islower() and last[-1].isalpha():
        return False  # as most lines, which spares them the rest
    ended = last.endswith(STOPS) and ends_sentence(last, line)
    if MARGIN_NUMBER.fullmatch(line) or _LABEL.match(line):
        return True
    if heading_of(line) or run_in_heading(line):
        return ended or had_room or apart or not line.endswith(".")
    if ended:
        opens_item = split_enumerators(line)[0] or NUMBERED.match(line) or SOURCE_LINE.match(line)
        return apart or had_room or bool(opens_item) or (last[-1] != ":" and _is_names(line))
    set_off = apart or (had_room and len(last) < 0.7 * width) or _NOTE_AFTER_STOP.search(last)
    if set_off and split_enumerators(line)[0]:
        return True
    if len(paragraph) == 1 and last[0] in "-–" and last[-1] in "-–" and had_room:
        return True  # "- 1 BvR 1/20 -"
    last_word = last.rpartition(" ")[2]
    if (
        line[0].islower()
        or last[-1] in "-,\u00ad"
        or (last_word.isalpha() and last_word.islower() and len(last) > _SHORT)
    ):
        return had_room and len(last) < _SHORT and len(paragraph) == 1 and last[-1] not in "-,"
    if len(paragraph) > 1 and first_word not in OPENERS and len(last) < _SHORT and apart:
        return False  # pdftotext breaks a widely justified line into its words
    return (had_room and len(last) < 0.6 * width) or (apart and (had_room or first_word in OPENERS))


def _stands_alone(line: str) -> bool:
    return bool(
        MARGIN_NUMBER.fullmatch(line)
        or (heading_of(line) not in (None, "dissent"))
        or _LABEL.match(line)
    )


def _is_names(line: str) -> bool:
    return line == line.title() and not line.endswith(STOPS) and ";" not in line


def ends_sentence(line: str, following: str) -> bool:
    """Whether the stop at the end of a line is no abbreviation's or ordinal's."""
    if not line.endswith(".") or (line.endswith(_ENDS_A_CITATION) and following[0].isupper()):
        return True
    ending = line[-_LOOK_AROUND:].rpartition("(")[2]
    if is_enumerator(following):
        following += " Die"
    elif NUMBERED.match(following) and len(ending.rpartition(" ")[2]) > 3:
        following = following.partition(" ")[2]
    spans = sentence_spans(f"{ending} {following[:_LOOK_AROUND]}")
    return any(end == len(ending) for _, end in spans)
