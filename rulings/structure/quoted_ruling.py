"""A ruling that another annexes or quotes whole. It is left out, so none of it is the court's."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from rulings.errors import SECOND_RULING, RulingError
from rulings.german.rules import Rule, either
from rulings.law.courts import COURT, without_capitals
from rulings.law.dockets import docket_in
from rulings.law.panels import KIND
from rulings.ruling import Notice
from rulings.structure.head_signs import (
    MOST_SIGNS,
    OPENING_MARKS,
    SECTIONS,
    WEIGHT_OF_A_HEAD,
    Signs,
    announces_a_quotation,
    has_text,
    head_end,
    head_top,
    signs_in,
    weight_of,
)
from rulings.structure.lines import UNKNOWN_NUMBER, Line
from rulings.structure.margin_numbers.numbering import take_margin_numbers
from rulings.structure.quotation_end import (
    has_more_to_say,
    numbers_of,
    opens_with_a_mark,
    resumption,
)
from rulings.structure.second_ruling import check_one_ruling
from rulings.structure.side_orders import is_side_order

_LEFT_OUT = Notice(
    "other_ruling_left_out",
    "The ruling annexes another, or quotes it whole. That one is left out. If its reasons matter, "
    "send it by itself.",
)
_REST_LEFT_OUT = Notice(
    "quotation_end_unsure",
    "The ruling quotes another whole, and the text does not show where that ends. All from there "
    "on is left out. If the court goes on, take the quotation out and send the rest.",
)
# A party's exhibit ("Anlage K 2") is no annex of the ruling before it.
_ANNEX_LABEL = Rule(
    rf"^(?i:Anlage|Anhang)(?: (?:\d\d?|I+))?(?::.{{0,120}}| zu[mr]? {KIND}.{{0,80}})?$",
    matches=["Anlage", "ANHANG 1", "Anlage zum Beschluss vom 2. Mai 2020", "Anlage: Das Urteil"],
    rejects=["Anlage K 2", "Anlage und Betrieb sind genehmigt."],
)
_ANNEXES = Rule(
    r"\bdiese[mr] (?:Urteil|Beschlu(?:ss|ß)|Entscheidung) [^.]{0,60}"
    + either("beigefügt", "angefügt", "angehängt", "beigegeben"),
    matches=["Das Urteil ist diesem Beschluss als Anlage beigefügt."],
    rejects=["Das Urteil ist dieser Mitteilung als Anlage beigefügt."],
)
_A_RULING = re.compile(rf"{KIND}|Entscheidung")
_TITLE = re.compile(rf"(?:\w+ )?{COURT}|{KIND}|Nachschlagewerk")
_MOST_QUOTED = 5
_LONGEST_HEAD, _TITLE_LINES = 120, 5  # lines


class _Enclosed(NamedTuple):
    start: int
    end: int
    notice: Notice = _LEFT_OUT


def without_other_rulings(lines: list[Line], warnings: list[Notice]) -> list[Line]:
    """Adds a warning if one is left out. Raises `RulingError` if a second one merely follows."""
    signs = signs_in(lines)
    for _ in range(_MOST_QUOTED):
        if not (enclosed := _enclosed(lines, signs)):
            check_one_ruling(lines, signs)
            return lines
        span = slice(enclosed.start, enclosed.end)
        check_one_ruling(lines[span], signs_in(lines[span]))
        lines = _without(lines, span)
        signs = signs_in(lines)
        if enclosed.notice not in warnings:
            warnings.append(enclosed.notice)
    raise RulingError(*SECOND_RULING)


def _enclosed(lines: list[Line], signs: Signs) -> _Enclosed | None:
    body = next((at for at, sign in signs.items() if sign in SECTIONS), len(lines))
    for before, at in islice(pairwise(at for at in signs if at >= body), MOST_SIGNS):
        if signs[at] == "reasons" and signs[before] in SECTIONS:
            continue  # the usual turn to the law, with no head in between
        top = _introduced(lines, signs, at) or head_top(lines, at, body + 1)
        end = head_end(lines, signs, at)
        weight = weight_of(signs, top, end)
        is_whole = weight >= WEIGHT_OF_A_HEAD or signs[at] == "facts"
        if not (is_whole or weight > 1):
            continue
        if not has_text(lines[body:top]) or is_side_order(lines[at:end]):
            continue
        if annex := _annex(lines, top, at):
            return _Enclosed(annex, len(lines))
        if is_whole and signs.get(end - 1) in SECTIONS and (found := _quotation(lines, signs, top)):
            return found
    return None


def _introduced(lines: list[Line], signs: Signs, at: int) -> int | None:
    """Where a head begins that has sentences above its sign, such as a Leitsatz."""
    for top in range(at, max(0, at - _LONGEST_HEAD), -1):
        above = lines[top - 1]
        if signs.get(top - 1) in SECTIONS:
            break
        is_announced = announces_a_quotation(above) and _A_RULING.search(above.text)
        is_introduced = is_announced or _ANNEX_LABEL.match(above.text)
        if is_introduced and any(map(_is_of_a_head, lines[top : top + _TITLE_LINES])):
            return top
    return None


def _is_of_a_head(line: Line) -> bool:
    text = without_capitals(line.text.lstrip(OPENING_MARKS))
    return bool(line.heading or _TITLE.match(text) or (docket_in(text) and not has_text([line])))


def _annex(lines: list[Line], top: int, at: int) -> int | None:
    if any(_ANNEX_LABEL.match(line.text) for line in lines[: min(_TITLE_LINES, top - 1)]):
        return None  # both are annexes of something else
    for above in range(top - 1, at):
        if _ANNEX_LABEL.match(lines[above].text):
            return above
        if above < top + _TITLE_LINES and _ANNEXES.search(lines[above].text):
            return above + 1
    return None


def _quotation(lines: list[Line], signs: Signs, top: int) -> _Enclosed | None:
    reasons = [at for at, sign in signs.items() if sign == "reasons"]
    later = [at for at in reasons if at >= top]
    in_facts = len(later) == len(reasons)
    if len(later) < 1 + in_facts:
        return None  # only a part is quoted, and what follows is the court's
    is_announced = announces_a_quotation(lines[top - 1])
    if not (is_announced or opens_with_a_mark(lines[top]) or lines[top - 1].text[-1:] == ":"):
        return None
    limit = later[1] if in_facts else len(lines)
    end = resumption(lines[:limit], top, later[0])
    if in_facts and not end and not any(later[0] < at < limit for at in signs):
        end = limit
    if end:
        return _Enclosed(top, end)
    if in_facts or has_more_to_say(lines[reasons[0] : top]):
        raise RulingError(*SECOND_RULING)
    return _Enclosed(top, len(lines), _REST_LEFT_OUT) if is_announced else None


def _without(lines: list[Line], span: slice) -> list[Line]:
    numbers = [number for _, number in numbers_of(lines[span])]
    if announces_a_quotation(above := lines[span.start - 1]):
        above.text = f"{above.text[:-1]}: […]"  # or the court's next words would be the quotation
    for line in lines[span]:
        line.part = "appendix"
    is_typed = all(line.margin_number is None for line in lines)
    if is_typed and span.stop < len(lines) and numbers and numbers[0] > 1:
        # A portal has numbered the quotation with the rest, so the count needs its numbers.
        lines = take_margin_numbers(lines)
    numbered = [at for at, x in enumerate(lines) if x.part == "appendix" and x.margin_number]
    if numbered:
        _doubt_the_number([line for line in lines[numbered[-1] :] if line.part != "appendix"])
    return [line for line in lines if line.part != "appendix"]


def _doubt_the_number(resumed: list[Line]) -> None:
    """Text without its own would be cited by the Randnummer before the quotation."""
    first = next((x for x in resumed if x.margin_number is not None or has_text([x])), None)
    if first and first.margin_number is None:
        first.margin_number = UNKNOWN_NUMBER
