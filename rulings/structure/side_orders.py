"""An order that is printed with a ruling and only corrects it, or sets the value in dispute."""

import re

from rulings.german.rules import Rule, some_words
from rulings.structure.lines import Line
from rulings.structure.unheaded import opens_tenor

_VALUE = "(?:Streitwert|Gegenstandswert|Verfahrenswert|Geschäftswert|Wert de)"
_SIDE_ORDER = Rule(
    r"[Bb]erichtig|\bergänzt|Ergänzungs|Schreib(?:fehler|versehen)|Unrichtigkeit",
    r"§ (?:319 (?:Abs\. 1 )?ZPO|118 (?:Abs\. 1 )?VwGO)",  # on correcting a ruling
    r"(?:^|\n)Streitwertbeschlu",
    rf"(?:Tenor|beschlossen):?\n(?:[1I]\.\s)?(?:Für {some_words(4)}wird der|Der|Als) {_VALUE}",
    matches=[
        "Das Urteil wird berichtigt.",
        "Der Tenor wird nach § 319 ZPO geändert.",
        "beschlossen:\n1. Der Verfahrenswert beträgt 900 Euro.",
        "Tenor\nFür die Berufung wird der Streitwert auf 900 Euro festgesetzt.",
    ],
    rejects=["Tenor\nDie Klage wird abgewiesen.\nDer Streitwert beträgt 900 Euro."],
)
_TITLE = re.compile(r"(?:streitwert|berichtigungs|ergänzungs)?beschlu(?:ss|ß)(?:vom[\w.]+)?:?")
_LONGEST_TITLE = 60  # characters
_TITLE_ABOVE, _ORDER_LINES = 12, 3  # from the heading "Tenor"
_LONGEST_HEAD = 60  # lines


def is_side_order(lines: list[Line]) -> bool:
    return bool(_SIDE_ORDER.search("\n".join(line.text for line in lines)))


def is_title_of_an_order(text: str) -> bool:
    return len(text) <= _LONGEST_TITLE and bool(_TITLE.fullmatch(text.replace(" ", "").lower()))


def side_order_start(lines: list[Line], tenor: int) -> int | None:
    """Where the order under this heading "Tenor" begins, unless it is the ruling or is quoted."""
    above = range(tenor - 1, max(0, tenor - _TITLE_ABOVE), -1)
    start = next((at for at in above if is_title_of_an_order(lines[at].text)), tenor)
    if any(line.heading in ("tenor", "facts", "reasons") for line in lines[start:tenor]):
        start = tenor
    top = lines[: min(start, _LONGEST_HEAD)]
    has_ruled = any(x.heading == "tenor" or x.role == "tenor" or opens_tenor(x.text) for x in top)
    has_reasons = start < tenor and any(x.heading in ("facts", "reasons") for x in top)
    if not (has_ruled or has_reasons) or lines[start - 1].text.endswith(":"):
        return None
    is_side = is_side_order([lines[start], *lines[tenor : tenor + _ORDER_LINES]])
    return start if is_side else None
