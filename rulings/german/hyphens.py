"""Joining the lines of a paragraph, and the words that were split between them."""

import re
from collections.abc import Iterable

from rulings.german.rules import Rule, one_of

# Besides the plain ones, the marks that PDFium leaves at the end of a line.
_HYPHENS = "-\u2010\u2011\u00ad\ufffe\x02"
_CONJUNCTION = Rule(
    "^"
    + one_of(["und", "oder", "sowie", "bis", "bzw.", "noch", "als auch", "wie auch", "u."])
    + "[ /]",
    "^beziehungsweise ",
    matches=["und Zinslast", "und/oder Zinslast"],
    rejects=["undicht ist", "Kosten und Zinsen"],
)
_COMPOUND = Rule(
    f"(?:ell|lich)-{one_of('recht techn wirtsch demokrat')}",
    r"[a-zäöü]{2}(?:[aiks]t|[dglmnr])isch-[a-zäöü]{5}",
    one_of("nordrhein-w baden-w rheinland-pf schleswig-h sachsen-anh mecklenburg-v"),
    matches=["öffentlich-rechtlich", "im nordrhein-westfälischen", "politisch-soziale"],
    rejects=["Verpflich-tung", "misch-finanziert"],
)
_BEFORE_ELLIPSIS = (" und ", " oder ", " bzw. ", " sowie ", ", ")
_NOUN_ENDING = one_of("ung heit keit schaft tion nis recht pflicht kosten frist")
_NOUN_TAIL = Rule(
    rf"^[a-zäöüß]{{0,30}}{_NOUN_ENDING}(?:e[ns]?|s)?\b",
    matches=["pflichten des Käufers", "verwaltung"],
    rejects=["wie hier die Verwaltung"],
)
_HYPHENATION = re.compile(r"-(?<=[a-zäöü]-)(?=[a-zäöü])")  # left over from a line's end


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
        return stem + "-" if _COMPOUND.regex.search(f"{stem[-12:]}-{following[:12]}") else stem
    return stem + "-"  # "EU-Richtlinie"


def join_lines(lines: Iterable[str]) -> str:
    """One paragraph from its lines."""
    kept = [stripped for line in lines if (stripped := line.strip())]
    return "".join([*map(glue, kept, kept[1:]), *kept[-1:]])


def undivided(text: str) -> str:
    return _HYPHENATION.sub("", text)
