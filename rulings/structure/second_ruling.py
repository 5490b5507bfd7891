"""A second ruling after the first, whose holding would get the first one's docket."""

import re

from rulings.errors import RulingError
from rulings.law.dockets import docket_key, find_dockets
from rulings.structure.lines import Line
from rulings.structure.official_leitsatz import SOURCE_LINE

_CITES = re.compile(r"[.),;]$|Entscheidung vom|[Vv]orgehend|Vorinstanz|\bRn\.|juris")
_DECIDES = ("erkannt:", "beschlossen:", "URTEIL", "BESCHLUSS")
_IN_THE_NAME = "imnamendesvolkes"
_EU_RUBRUM = re.compile(r"In de[rn] (?:verbundenen )?Rechtssachen? [CTF][-–] ?\d")
_TITLE_LINES = 3  # the docket may stand below "URTEIL"
_HEAD_LINES = 40
_LONGEST_HEAD_LINE = 100


def check_one_ruling(lines: list[Line]) -> None:
    """An order that corrects the ruling also has a Tenor and reasons, but the same docket."""
    reasons = [at for at, line in enumerate(lines) if line.heading == "reasons"]
    if _has_second_eu_case(lines, reasons) or (reasons[1:] and _has_second_head(lines, reasons)):
        raise RulingError(
            "several_rulings", "The text holds more than one ruling. Send each one by itself."
        )


def _has_second_head(lines: list[Line], reasons: list[int]) -> bool:
    first = _dockets(lines[: reasons[0]])
    for at in range(reasons[0], reasons[-1]):
        line = lines[at]
        if first and (line.heading in ("tenor", "facts") or _decides(line.text)):
            head = lines[max(reasons[0], at - _HEAD_LINES) : at + _TITLE_LINES]
            if not _names(head, first[0]) and set(_dockets(head)) - set(first):
                return True
        elif len(line.text) < 40 and line.text.replace(" ", "").lower() == _IN_THE_NAME:
            head = lines[max(reasons[0], at - _HEAD_LINES) : at + _HEAD_LINES]
            if not first or not _names(head, first[0]):
                return True
    return False


def _has_second_eu_case(lines: list[Line], reasons: list[int]) -> bool:
    """The EU's courts have none of the usual headings, but each case opens in the same words."""
    rubra = [at for at, x in enumerate(lines) if len(x.text) < 60 and _EU_RUBRUM.match(x.text)]
    if not rubra or not (cases := _dockets([lines[rubra[-1]]])):
        return False
    before = lines[: rubra[-1]]
    is_late = len(rubra) > 1 or (bool(reasons) and reasons[0] < rubra[0])
    is_named = any(
        cases[0] == docket_key(d) for x in before[:_HEAD_LINES] for *_, d in find_dockets(x.text)
    )
    return is_late and not is_named


def _names(head: list[Line], docket: str) -> bool:
    """Not by the citation that closes the first ruling's Leitsatz sheet."""
    return docket in _dockets([line for line in head if not SOURCE_LINE.match(line.text)])


def _decides(text: str) -> bool:
    return text[-30:].replace(" ", "").endswith(_DECIDES)


def _dockets(lines: list[Line]) -> list[str]:
    """Those in short lines, as in a head, but not in a citation or the list of lower courts."""
    short = (line.text for line in lines if len(line.text) <= _LONGEST_HEAD_LINE)
    own = (text for text in short if not _CITES.search(text))
    return [docket_key(docket) for text in own for *_, docket in find_dockets(text)]
