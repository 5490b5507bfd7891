"""Citations of other rulings, each with its place in the text. For statutes see `norms`."""

import re
from dataclasses import dataclass

from rulings.law.courts import COURT, court_name
from rulings.law.dockets import DOCKET
from rulings.record.dates import DATE, iso_date

_KIND = (
    r"(?:[A-ZÄÖÜ][a-zäöü]{1,25}?(?:urteile?|urt\.|beschl(?:uss|uß|üsse|\.))|Urteile?|Urt\."
    r"|Beschl(?:uss|uß|üsse|\.)|Entscheidung|Gerichtsbescheid)"
)
_COLLECTION = r"(?:BGHZ|BGHSt|BVerfGE|BVerfGK|BVerwGE|BFHE|BAGE|BSGE|RGZ|RGSt|BayObLGZ)"
_JOURNAL = r"(?:[A-Z][A-Za-z]{0,8}[A-Z][A-Za-z]{0,4}(?:-RR|/NV)?|wistra|Rpfleger)"
_REPORTED = rf"(?:{_COLLECTION} \d{{1,3}}|{_JOURNAL}(?: II)? (?:19|20)\d\d), \d{{1,5}}"
_CASE = re.compile(
    rf"\b(?=[A-Zv])(?:(?P<court>{COURT})(?:,? |-))?(?:"
    rf"(?:{_KIND} (?:des \w{{1,30}} )?)?(?:vom|v\.) (?P<date>{DATE})"
    rf"(?:,? ?[-–—]? ?(?:Az\.?:? |BVerwG |Rs\. )?(?P<docket>{DOCKET}))?"
    rf"|(?P<reported>{_REPORTED}))"
)
_NAMES_A_RULING = re.compile(_KIND)
_SAME_RULING = re.compile(r" ?[-–—]?,? (?:= )?")


@dataclass(frozen=True, slots=True)
class CaseCitation:
    start: int
    end: int
    text: str  # "BGH, Urteil vom 19. November 2009 - IX ZR 9/08", or "BGHZ 121, 397"
    court: str | None  # only where the citation names it
    date: str | None
    docket: str | None


def find_cases(text: str) -> list[CaseCitation]:
    """Each cited ruling once: a journal that follows its docket is no further citation."""
    found = []
    previous_end = 0
    for match in _CASE.finditer(text):
        court = match["court"] and court_name(match["court"])
        if match["reported"]:
            repeats = previous_end > 0 and _SAME_RULING.fullmatch(text, previous_end, match.start())
            is_case = not repeats and bool(court or re.match(_COLLECTION, match["reported"]))
        else:
            is_case = bool(match["docket"] or (court and _NAMES_A_RULING.search(match[0])))
        if is_case:
            date = iso_date(match["date"] or "")
            found.append(CaseCitation(*match.span(), match[0], court, date, match["docket"]))
        previous_end = match.end()
    return found
