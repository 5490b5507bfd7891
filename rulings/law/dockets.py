"""Docket numbers, and when two spellings mean the same one."""

import re
from collections.abc import Iterator
from sys import maxsize

from rulings.german.dates import full_year

# The court, or the seat or branch of the chamber: "OVG 9 S 1/20", "AN 4 K 20.1", "L 7 AS 1/20"
_COURT_PREFIX = r"(?:OVG|VGH?|VerfGH)"
_PREFIX = rf"(?:(?:{_COURT_PREFIX}|AN|Au|AU|RN|RO|DL|DB|PL|PB|NC|[ABDLMSW]) )"
_PANEL = (
    r"(?:\d{1,4}(?: ?[a-z]|/\d\d?[a-z]?|-\d\d?| ?\(\d\d?\))?|[IVX]{1,5} ?[a-z]?"
    r"|(?:I{1,3}|IV|VI{0,2}) ?- ?\d{1,2})"
)
_REGISTER = (
    r"(?!(?:VO|RL|Nr|Abs|EUR|Euro|Uhr|OVG|VGH?|BVerwG|AZ|Az)\b)"
    r"[A-Z][A-Za-zÜü]{0,6}(?:-(?:OWi|[A-Z]{1,3}))?(?: ?\([A-Za-z]{1,7}\.?\)| [A-Z][A-Za-z]{1,4})?"
)
_WITHOUT_PANEL = (
    r"(?:GSSt|GSZ|GrS|GS|VGS|GmS-OGB|AnwZ|AnwSt|NotZ|NotSt|PatAnwZ|RiZ|RiSt|StB|AK|KZR|KZB|KVR|KVZ"
    r"|KRB|EnVR|EnVZ|EnZR|EnZB|LwZR|LwZB|BLw|StbSt|WpSt|ARAnw|(?:VII-)?Verg|Vf\.|VfGBbg|H?VerfGH?"
    r"|LVerfG|LVG|StGH|VGH [A-Z]|Lv)(?: ?\([A-Za-z]{1,5}\))?"
)
_NUMBER_AND_YEAR = r"\d{1,6}[/.]\d{2,5}(?![\d/]|\.\d)"
_SUFFIX = (
    r"(?:\.(?!D(?:er|ie|as)\b|E[rs]\b|I[mn]\b)[A-Z][A-Za-z]{0,3}\b){0,2}"  # "4 K 1/20.NW"
    r"(?: (?:ER|WA|KL|NZB|PKH|RG|AO|Kg|Ge|We|Me|HGW|SN|MD|HAL|DE|EK|OVG(?! ?\w))\b"
    r"| [A-Z](?:,[A-Z]{1,2}\b){1,4}"  # the taxes at issue
    r"| [RB]\b(?!\. ?[a-zA-Z]\.)| [A-Ze]\b(?![ .]?\w|\.)){0,3}"
    r"(?: ?\((?:AdV|PKH|Kart|OWi|[A-FV]|\d{1,2})\))?"
)
_GERMAN = (
    # The Kammergericht puts the senate, and its own number, in brackets.
    rf"\(\d{{1,3}}(?: ?[A-Za-z]{{1,3}})?\) \d{{1,3}} {_REGISTER} {_NUMBER_AND_YEAR} "
    r"\(\d{1,4}/\d\d\)"
    rf"|(?:{_PREFIX}?{_PANEL} {_REGISTER} (?:\d{{1,4}} {_REGISTER} )?|{_WITHOUT_PANEL} )"
    rf"{_NUMBER_AND_YEAR}(?:[a-z]\b|{_SUFFIX})"  # Austria adds a check letter
    r"|Vf\. ?\d{1,4} ?- ?[IVX]{1,5}a? ?- ?\d\d\b(?: \((?:HS|e\. ?A\.)\))?"
    r"|P\. ?St\. \d{3,4}\b"
)
_EUROPEAN = r"[CTF](?:[-‑–]| - ) ?\d{1,4}/\d\d\b(?: (?:PPU|RENV|DEP|AJ|P(?: ?\([RI]\))?|R)(?!\w))?"
_AUSTRIAN = (
    r"\d{1,3}(?:Ob[AS]?|Os|Nc|Ns|Bkd|Ok|Ds|R[as]?|Bs)\d{1,4}/\d\d[a-z]?\b"
    r"|(?:R[aoe]|Fr) ?\d{4}/\d\d/\d{4}\b|[GILW]\d{3} \d{7}-\d"
    r"|(?:19\d|20\d|[789])\d/[0-2]\d/[0-3]\d{3}\b|LVwG-[\w/-]{2,20}\d\b"
)
_SWISS = (
    r"\d{1,2}[A-Z][_ .]\d{1,4}/(?:19|20)\d\d\b|[A-F]-\d{1,5}/(?:19|20)\d\d\b"
    r"|(?:\d\d? )?[A-Z]{2,5}\.(?:19|20)\d\d\.\d{1,5}\b"
)
_LIECHTENSTEIN = r"(?:StGH|VGH|VBI) (?:19|20)\d\d/\d{2,3}\b"
DOCKET = (
    r"(?<![\w/.])(?:(?<!\w-)|(?<=\.\d{4}-))(?=[\dA-Z(])"
    rf"(?:{_LIECHTENSTEIN}|{_GERMAN}|{_EUROPEAN}|{_AUSTRIAN}|{_SWISS})"
)

_DOCKET = re.compile(DOCKET)
_TAIL = re.compile(
    r"/\d\d|\.(?<=\d\.)(?<!\.\d\.)(?<!\.\d\d\.)\d\d++(?!\.\d)"  # a year, but not a date's
    r"|\.(?:19|20)\d\d\.\d|Vf\.|St\. \d|-(?<=\d{7}-)"  # the forms that end otherwise
)
_REACH = 36
_COUNTRIES = {
    "LI": re.compile(_LIECHTENSTEIN),
    "AT": re.compile(
        rf"{_AUSTRIAN}|\d+ \w+ \d+/\d\d[a-z]$|\d{{2,4}}/\d\d/\d{{4}}|\d{{4}}/[4-7]\d$"
    ),
    "CH": re.compile(_SWISS),
}
# Registers that one court alone keeps. Other courts had a "IV B" until the eighties.
_REGISTERS = re.compile(
    r"(?P<EuGH>C-\d+/\d\d\b)|(?P<EuG>T-)|(?P<BVerfG>[12] Bv[A-Z] )"
    r"|(?P<BGH>[IVX]+ ?[ab]? (?:Z[RBA]|ARZ) |[1-6] StR )"
    r"|(?P<BAG>\d\d? A(?:Z[RNB]|B[RN]) )|(?P<BSG>B \d\d?(?:/\d\d?)?[a-z]? [A-Z]+ \d+/\d\d [RB])"
    r"|(?P<BFH>[IVX]+ (?:R \d+/|[BS] \d+/[0-29]))"
)
_OWN_COURT = re.compile(
    rf"^(?:{_COURT_PREFIX} (?=\d+[a-z]? ?[A-Z]|[A-Z] )|BVerwG |I{{1,3}} ?- ?(?=\d+ )"
    r"|[A-Z][A-Za-z]? (?=\d+[a-z]? [A-Z]+ \d\d\.))"  # the seat of a Bavarian court
)
_YEAR = re.compile(r"[A-Za-z)] \d+(?:/|(?<! \d\d)\.)(\d\d)\b")
_UP_TO_YEAR = re.compile(r".*?\d ?[/.] ?\d+(?:[/.]\d+)?")
_LETTERS_OR_NUMBER = re.compile(r"[^\W\d_]+|\d+")


def find_dockets(text: str, floor: int = 0, limit: int = maxsize) -> Iterator[tuple[int, int, str]]:
    """Each docket with its start and end. It is looked for only around the end of a number."""
    for tail in _TAIL.finditer(text, floor, limit):
        start = max(floor, tail.start() - _REACH)
        match = tail.start() >= floor and _DOCKET.search(
            text, start, min(limit, tail.end() + _REACH)
        )
        if match and match.start() <= tail.start():
            floor = match.end()
            yield *match.span(), match[0]


def docket_in(text: str) -> str | None:
    return next((docket for _, _, docket in find_dockets(text)), None)


def docket_key(docket: str) -> str:
    """Equal for "OVG 12 B 7.11" and "12 B 7/11", and for "4 K 9/07.NW" and "4K 9/07"."""
    docket = _OWN_COURT.sub("", docket_in(docket) or docket.strip())
    core = _UP_TO_YEAR.match(docket)
    tokens = _LETTERS_OR_NUMBER.findall((core[0] if core else docket).lower())
    return "".join(f" {int(token)} " if token.isdecimal() else token for token in tokens).strip()


def year_of(docket: str) -> int | None:
    """The year in which a case with a German docket was filed."""
    year = None if country_of(docket) else _YEAR.search(docket)
    return full_year(year[1]) if year else None


def court_of(docket: str) -> str | None:
    """The court that alone gives such dockets."""
    return register.lastgroup if (register := _REGISTERS.match(docket)) else None


def country_of(docket: str) -> str | None:
    """ "AT", "CH" or "LI" where the docket has that country's form."""
    return next((country for country, form in _COUNTRIES.items() if form.match(docket)), None)
