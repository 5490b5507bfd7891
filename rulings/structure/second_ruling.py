"""A second ruling after the first, whose holding would get the first one's docket.

It shows by signs of a head that stand together in the running text. An order that corrects the
ruling has them too, and so has a ruling that is quoted whole.
"""

import re
from itertools import takewhile

from rulings.errors import SECOND_RULING, RulingError
from rulings.german.rules import Rule, in_sentence
from rulings.law.dockets import docket_key, find_dockets
from rulings.law.panels import KIND
from rulings.structure.lines import Line
from rulings.structure.official_leitsatz import SOURCE_LINE
from rulings.structure.side_orders import is_side_order

_SIGN = Rule(
    r"(?P<name>I ?[mM] (?i:N ?a ?m ?e ?n d ?e ?s V ?o ?l ?k ?e ?s)!?$"
    r"|(?:URTEIL|BESCHLUSS) DES GERICHTS(?:HOFE?S)?(?: \(|$))",
    r"(?P<eu_case>In de[rn] (?:verbundenen )?Rechtssachen? [CTF][-–] ?\d)",
    r"(?P<title>[UBG](?i: ?r ?t ?e ?i ?l| ?e ?s ?c ?h ?l ?u ?(?:s ?s|ß)|erichtsbescheid):?$)",
    r"(?P<parties>[Ii]n de[mr] (?:\w+ )?\w*(?:ache|erfahren|streit)(?:$| (?:de[rs]|gegen|hat)\b))",
    matches=[
        "IM NAMEN DES VOLKES",
        "In der Rechtssache C-901/19",
        "B e s c h l u s s",
        "In dem Rechtsstreit",
    ],
    rejects=["Das Urteil ist rechtskräftig."],
)
_DECIDES = ("erkannt:", "beschlossen:")
_SECTIONS = ("facts", "reasons")
_ENDS_THE_HEAD = ("tenor", "decides", "eu_case", *_SECTIONS)
_OPENS_A_HEAD = ("name", "title", "parties")
_WEIGHTS = {"name": 3, "tenor": 2}  # any other sign has 1, and so has a new docket
_WEIGHT_OF_A_HEAD = 3

_CITES = re.compile(r"(?:[.,;]|(?<!\(\w)\))$|Entscheidung vom|[Vv]orgehend|Vorinstanz|\bRn\.|juris")
_BELONGS = Rule(
    r"Hinweisbeschlu|(?:^|\n)(?:Anlage|Anhang)\b",
    matches=["Anlage 1", "Hinweisbeschluss"],
    rejects=["Die Anlage ist genehmigt."],
)
_ANNOUNCES = Rule(
    r" (?:lautet\w*|folgt|Wortlaut|Inhalt|ausgeführt|heißt es|wiedergegeben)[^.:]{0,60}:$",
    rf" (?:hat(?:te)?|erging|erließ|verkündete) {in_sentence(80)}(?:folgende|nachstehende)[nrs]? "
    rf"{KIND}[^.:]{{0,30}}:$",
    matches=[
        "Das Urteil des Amtsgerichts lautet auszugsweise:",
        "Das Amtsgericht hat folgendes Versäumnisurteil erlassen:",
    ],
    rejects=["Rechtsmittelbelehrung:", "Die Kammer erlässt folgenden Beschluss:"],
)
_STOPS = tuple('.:"“”')
_LINES_ABOVE, _HEAD_LINES = 10, 40  # from a head's first sign
_LONGEST_HEAD_LINE = 100
_LONGEST_EU_RUBRUM = 60
_SENTENCE = 40  # characters
_MOST_SIGNS = 100


def check_one_ruling(lines: list[Line]) -> None:
    signs = {at: sign for at, line in enumerate(lines) if (sign := _sign(line))}
    if any(has(lines, signs) for has in (_has_second_head, _has_second_facts, _has_second_eu_case)):
        raise RulingError(*SECOND_RULING)


def _sign(line: Line) -> str | None:
    if line.heading:
        return line.heading if line.heading in _ENDS_THE_HEAD else None
    if match := _SIGN.regex.match(line.text):
        return match.lastgroup
    is_formula = line.text.endswith(":") and line.text[-30:].replace(" ", "").endswith(_DECIDES)
    return "decides" if is_formula else None


def _has_second_head(lines: list[Line], signs: dict[int, str]) -> bool:
    start = next((at for at, sign in signs.items() if sign in _ENDS_THE_HEAD), len(lines))
    body = next((at for at, sign in signs.items() if sign in (*_SECTIONS, "eu_case")), len(lines))
    # A Tenor may be given twice before the reasons.
    later = [at for at in signs if at > (start if signs[at] in _OPENS_A_HEAD else body)]
    return any(_opens_another(lines, signs, at, start + 1) for at in later[:_MOST_SIGNS])


def _opens_another(lines: list[Line], signs: dict[int, str], at: int, first_head: int) -> bool:
    below = range(at, min(at + _HEAD_LINES, len(lines)))
    end = next((i + 1 for i in below if signs.get(i) in _SECTIONS), below.stop)
    found = {signs[i] for i in range(at, end) if i in signs}
    weight = sum(_WEIGHTS.get(sign, 1) for sign in found)
    if weight + 1 < _WEIGHT_OF_A_HEAD or not _has_text(lines[at:]):
        return False
    above = reversed(lines[max(first_head, at - _LINES_ABOVE) : at])
    top = at - len(list(takewhile(lambda line: not _is_sentence(line), above)))
    if not _has_text(lines[first_head:top]) or _ANNOUNCES.search(lines[top - 1].text):
        return False
    head, known = lines[top:end], _all_dockets(lines[:first_head])
    own = next(iter(_dockets(lines[:first_head]) or known), None)
    if own and _is_under(own, head):
        return False
    is_new = bool(set(_dockets(head)) - set(known))
    is_annex = _BELONGS.search("\n".join(line.text for line in head))
    may_belong = is_annex or is_side_order(head) or _counts_on(lines, at)
    return weight + is_new >= _WEIGHT_OF_A_HEAD and bool((own and is_new) or not may_belong)


def _is_under(docket: str, head: list[Line]) -> bool:
    """An appeal names it second. And the line that closes a Leitsatz sheet may stand above."""
    rest = [x for x in head if not (SOURCE_LINE.match(x.text) and docket in _dockets([x]))]
    return (_dockets(rest) or _dockets(head))[:1] == [docket]


def _is_sentence(line: Line) -> bool:
    is_long = len(line.text) > _SENTENCE
    return (is_long and line.text.endswith(_STOPS)) or bool(_ANNOUNCES.search(line.text))


def _has_text(lines: list[Line]) -> bool:
    return any(len(line.text) > _SENTENCE for line in lines)


def _counts_on(lines: list[Line], at: int) -> bool:
    """Whether the Randnummern go on past this line, as they do past a quotation."""
    before = next(filter(None, map(_number, reversed(lines[:at]))), None)
    return before is not None and before + 1 == next(filter(None, map(_number, lines[at:])), None)


def _number(line: Line) -> int | None:
    """A PDF's reader has kept only numbers that count on, so those tell nothing."""
    is_alone = len(line.text) < 4 and line.text.isdecimal()
    return None if line.pages else int(line.text) if is_alone else line.margin_number


def _has_second_facts(lines: list[Line], signs: dict[int, str]) -> bool:
    """A judgment that lacks its head still has both sections, under these very names."""
    sections = [at for at in signs if signs[at] in _SECTIONS]
    return any(
        (signs[first], signs[facts], signs[second]) == ("reasons", "facts", "reasons")
        and (lines[facts].text[0], lines[second].text[0]) == ("T", "E")
        and _has_text(lines[first:facts])
        for first, facts, second in zip(sections, sections[1:], sections[2:], strict=False)
    )


def _has_second_eu_case(lines: list[Line], signs: dict[int, str]) -> bool:
    """A copy may lack the title, but each case opens in the same words."""
    rubra = [
        at for at in signs if signs[at] == "eu_case" and len(lines[at].text) < _LONGEST_EU_RUBRUM
    ]
    if not rubra or not (cases := _dockets([lines[rubra[-1]]])):
        return False
    is_late = len(rubra) > 1 or any(signs[at] == "reasons" for at in signs if at < rubra[0])
    return is_late and cases[0] not in _all_dockets(lines[: min(rubra[-1], _HEAD_LINES)])


def _dockets(lines: list[Line]) -> list[str]:
    """Those in short lines, as in a head, but not in a citation or the list of lower courts."""
    short = (line for line in lines if len(line.text) <= _LONGEST_HEAD_LINE)
    return _all_dockets([line for line in short if not _CITES.search(line.text)])


def _all_dockets(lines: list[Line]) -> list[str]:
    return [docket_key(docket) for line in lines for *_, docket in find_dockets(line.text)]
