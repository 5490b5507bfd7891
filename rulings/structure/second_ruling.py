"""A second ruling after the first, whose holding would get the first one's docket.

It shows by signs of a head that stand together in the running text. An order that corrects the
ruling has them too, and so has a quoted Tenor.
"""

import re

from rulings.errors import SECOND_RULING, RulingError
from rulings.german.rules import Rule
from rulings.law.dockets import docket_key, find_dockets
from rulings.structure.head_signs import (
    ENDS_THE_HEAD,
    HEAD_LINES,
    MOST_SIGNS,
    SECTIONS,
    WEIGHT_OF_A_HEAD,
    Signs,
    announces_a_quotation,
    has_text,
    head_end,
    head_top,
    weight_of,
)
from rulings.structure.lines import Line
from rulings.structure.official_leitsatz import SOURCE_LINE
from rulings.structure.side_orders import is_side_order

_OPENS_A_HEAD = ("name", "title", "parties")
_CITES = re.compile(r"(?:[.,;]|(?<!\(\w)\))$|Entscheidung vom|[Vv]orgehend|Vorinstanz|\bRn\.|juris")
_BELONGS = Rule(
    r"Hinweisbeschlu|(?:^|\n)(?:Anlage|Anhang)\b",
    matches=["Anlage 1", "Hinweisbeschluss"],
    rejects=["Die Anlage ist genehmigt."],
)
_LONGEST_HEAD_LINE = 100
_LONGEST_EU_RUBRUM = 60


def check_one_ruling(lines: list[Line], signs: Signs) -> None:
    if any(has(lines, signs) for has in (_has_second_head, _has_second_facts, _has_second_eu_case)):
        raise RulingError(*SECOND_RULING)


def _has_second_head(lines: list[Line], signs: Signs) -> bool:
    start = next((at for at, sign in signs.items() if sign in ENDS_THE_HEAD), len(lines))
    body = next((at for at, sign in signs.items() if sign in (*SECTIONS, "eu_case")), len(lines))
    # A Tenor may be given twice before the reasons.
    later = [at for at in signs if at > (start if signs[at] in _OPENS_A_HEAD else body)]
    return any(_opens_another(lines, signs, at, start + 1) for at in later[:MOST_SIGNS])


def _opens_another(lines: list[Line], signs: Signs, at: int, first_head: int) -> bool:
    end = head_end(lines, signs, at)
    weight = weight_of(signs, at, end)  # a new docket adds 1
    if weight + 1 < WEIGHT_OF_A_HEAD or not has_text(lines[at:]):
        return False
    top = head_top(lines, at, first_head)
    if not has_text(lines[first_head:top]) or announces_a_quotation(lines[top - 1]):
        return False
    head, known = lines[top:end], _all_dockets(lines[:first_head])
    own = next(iter(_dockets(lines[:first_head]) or known), None)
    if own and _is_under(own, head):
        return False
    is_new = bool(set(_dockets(head)) - set(known))
    is_annex = _BELONGS.search("\n".join(line.text for line in head))
    may_belong = is_annex or is_side_order(head) or _counts_on(lines, at)
    return weight + is_new >= WEIGHT_OF_A_HEAD and bool((own and is_new) or not may_belong)


def _is_under(docket: str, head: list[Line]) -> bool:
    """An appeal names it second. And the line that closes a Leitsatz sheet may stand above."""
    rest = [x for x in head if not (SOURCE_LINE.match(x.text) and docket in _dockets([x]))]
    return (_dockets(rest) or _dockets(head))[:1] == [docket]


def _counts_on(lines: list[Line], at: int) -> bool:
    """Whether the Randnummern go on past this line, as they do past a quotation."""
    before = next(filter(None, map(_number, reversed(lines[:at]))), None)
    return before is not None and before + 1 == next(filter(None, map(_number, lines[at:])), None)


def _number(line: Line) -> int | None:
    """A PDF's reader has kept only numbers that count on, so those tell nothing."""
    is_alone = len(line.text) < 4 and line.text.isdecimal()
    return None if line.pages else int(line.text) if is_alone else line.margin_number


def _has_second_facts(lines: list[Line], signs: Signs) -> bool:
    """A judgment that lacks its head still has both sections, under these very names."""
    sections = [at for at in signs if signs[at] in SECTIONS]
    return any(
        (signs[first], signs[facts], signs[second]) == ("reasons", "facts", "reasons")
        and (lines[facts].text[0], lines[second].text[0]) == ("T", "E")
        and has_text(lines[first:facts])
        for first, facts, second in zip(sections, sections[1:], sections[2:], strict=False)
    )


def _has_second_eu_case(lines: list[Line], signs: Signs) -> bool:
    """A copy may lack the title, but each case opens in the same words."""
    rubra = [
        at for at in signs if signs[at] == "eu_case" and len(lines[at].text) < _LONGEST_EU_RUBRUM
    ]
    if not rubra or not (cases := _dockets([lines[rubra[-1]]])):
        return False
    is_late = len(rubra) > 1 or any(signs[at] == "reasons" for at in signs if at < rubra[0])
    return is_late and cases[0] not in _all_dockets(lines[: min(rubra[-1], HEAD_LINES)])


def _dockets(lines: list[Line]) -> list[str]:
    """Those in short lines, as in a head, but not in a citation or the list of lower courts."""
    short = (line for line in lines if len(line.text) <= _LONGEST_HEAD_LINE)
    return _all_dockets([line for line in short if not _CITES.search(line.text)])


def _all_dockets(lines: list[Line]) -> list[str]:
    return [docket_key(docket) for line in lines for *_, docket in find_dockets(line.text)]
