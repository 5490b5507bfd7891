"""Joining the lines of a paragraph, and the words that were split between them."""

import re
from collections.abc import Iterable

# Besides the plain ones, the marks that PDFium leaves at the end of a line.
_HYPHENS = "-\u2010\u2011\u00ad\ufffe\x02"
_CONJUNCTION = re.compile(
    r"(?:und|oder|sowie|bis|bzw\.|noch|als auch|wie auch|beziehungsweise|u\.)[ /]"
)
_COMPOUND = re.compile(
    r"(?:ell|lich)-(?:recht|techn|wirtsch|demokrat)|nordrhein-w|baden-w|rheinland-pf|schleswig-h"
    r"|sachsen-anh|mecklenburg-v"
)
_BEFORE_ELLIPSIS = (" und ", " oder ", " bzw. ", " sowie ", ", ")
_NOUN_TAIL = re.compile(
    r"[a-zäöüß]{0,30}(?:ung|heit|keit|schaft|tion|nis|recht|pflicht|kosten|frist)(?:e[ns]?|s)?\b"
)


def glue(line: str, following: str) -> str:
    """`line` as it must end for `following` to be appended: with a space, a hyphen or neither."""
    if len(line) < 2 or line[-1] not in _HYPHENS:
        return line + " "
    stem = line[:-1]
    if line[-1] == "\u00ad" and following[:1].islower():
        return stem
    if stem.endswith(_BEFORE_ELLIPSIS) and _NOUN_TAIL.match(following):  # "Kaufrecht oder -pflicht"
        return stem + "-"
    if stem[-1] in " -" or _CONJUNCTION.match(following + " "):  # "Kosten- und Zinslast"
        return stem + "- "
    if following[:1].islower() and stem[-1].isalpha() and not stem[-2:].isupper():
        return stem + "-" if _COMPOUND.search(f"{stem[-12:]}-{following[:12]}") else stem
    return stem + "-"  # "EU-Richtlinie"


def join_lines(lines: Iterable[str]) -> str:
    """One paragraph from its lines."""
    kept = [stripped for line in lines if (stripped := line.strip())]
    return "".join([*map(glue, kept, kept[1:]), *kept[-1:]])
