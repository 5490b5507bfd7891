"""Which of the courts that a head names has given the ruling."""

import re
from itertools import islice

from rulings.german.rules import Rule
from rulings.law.courts import (
    COURT,
    COURT_ABBREVIATIONS,
    COURTS,
    Court,
    court_in,
    court_name,
    find_courts,
    nearest_name,
    without_capitals,
)
from rulings.law.dockets import country_of
from rulings.record.head_text import Head

_LABELLED_COURT = re.compile(rf"\bGericht ?:?\s({COURT})")
_COURT_TITLE = Rule(
    rf"^(?:[^a-zäöü]{{0,6}} |(?:Schweizerisches|Beglaubigte Abschrift|Abschrift|Ausfertigung) )??"
    rf"(?P<court>{COURT})(?=$|[,:]| [^a-zäöü])",
    matches=["Landgericht Ulm", "Ausfertigung Verwaltungsgericht Köln Urteil"],
    rejects=["Landgericht und Parteien"],
)
_EUROPEAN_TITLE = Rule(
    r"^(?:Urteil|Beschlu(?:ss|ß)|Gutachten) des (?:\w*präsidenten des )?"
    r"Gericht(?P<hof>shofe?)?s\b",
    matches=["URTEIL DES GERICHTSHOFS (Dritte Kammer)"],
    rejects=["gegen das Urteil des Gerichts"],
    ignore_case=True,
)
_FOREIGN_MARKS = {
    "AT": re.compile(r"ECLI:AT|Geschäftszahl|(?i:Im Namen der Republik)"),
    "CH": re.compile(r"Tribunal ?(?:administratif ?|pénal ?)?f[ée]d"),
}
_LONGEST_BENCH = 200  # characters
_TITLE_LINES = 12
_TITLE_END = 70  # characters
_JUDGES_TITLE = Rule(
    r"(?:\bam|(?:[Pp]räsident|[Dd]irektor)\w* de[sr]) $",
    matches=["durch den Richter am ", "die Präsidentin des "],
    rejects=["hat die 2. Kammer des "],
)
_PART_OF_A_NAME = re.compile(r"geri|richt")


def deciding_court(
    head: Head, stated: str | None, docket: str | None, ecli_code: str | None
) -> str | None:
    marked = (country for country, mark in _FOREIGN_MARKS.items() if mark.search(head.text))
    country = country_of(docket or "") or next(marked, None)
    if stated:
        return court_name(stated, country)
    if court := _named_court(head, country):
        return court.name if court.is_identified else _with_its_seat(court, head).name
    implied = court_in(docket or "", country) if country == "LI" else COURTS.get(ecli_code or "")
    court = _misread_court(head) or implied
    return court.name if court else None


def european_court(head: Head) -> Court | None:
    title = next(filter(None, map(_EUROPEAN_TITLE.match, head.lines)), None)
    if title and "Menschenrechte" not in head.readable:
        return COURTS["EuGH" if title["hof"] else "EuG"]
    return None


def _named_court(head: Head, country: str | None) -> Court | None:
    if head.source and head.source["court"]:
        return court_in(head.source["court"], country, any_seat=True)
    if labelled := _LABELLED_COURT.search(head.text):
        return court_in(labelled[1], country, any_seat=True)
    return european_court(head) or _titled_court(head, country)


def _titled_court(head: Head, country: str | None) -> Court | None:
    """The court of the formula or, where that lacks the seat, the first such in a title."""
    bench = _bench(head)
    starts = (at for at, _, _ in find_courts(bench) if not _JUDGES_TITLE.search(bench, 0, at))
    deciding = court_in(bench[next(starts, len(bench)) :], country)
    if deciding and deciding.is_identified:
        return deciding
    own_lines = {without_capitals(line[:_TITLE_END]) for line in head.lines[:_TITLE_LINES]}
    for match in filter(None, map(_COURT_TITLE.match, head.titles())):
        court = court_in(match["court"], country, any_seat=match["court"] in own_lines)
        opens_docket = match["court"] in COURT_ABBREVIATIONS and not (court and court.is_identified)
        if court and not opens_docket and (not deciding or court.type == deciding.type):
            return court
    return deciding


def _bench(head: Head) -> str:
    """The formula up to the judges: "hat die 2. Kammer des Verwaltungsgerichts Ulm"."""
    return head.formula.partition(" durch ")[0].partition(" gegen ")[0][:_LONGEST_BENCH]


def _with_its_seat(court: Court, head: Head) -> Court:
    """The seat may stand elsewhere in the head."""
    named = [found for _, _, found in find_courts(head.readable)]
    whole = (c for c in named if c.type == court.type and c.is_identified)
    found = next(whole, None) or _misread_court(head)
    return found if found and found.type == court.type else court


def _misread_court(head: Head) -> Court | None:
    """The court of the formula or of a title in which OCR has spoilt a letter or two."""
    titles = (_mended(title[:_TITLE_END]) for title in islice(head.titles(), _TITLE_LINES))
    courts = map(court_in, [_mended(_bench(head)), *filter(_COURT_TITLE.match, titles)])
    return next((court for court in courts if court and court.is_identified), None)


def _mended(text: str) -> str:
    return " ".join(map(nearest_name, text.split())) if _PART_OF_A_NAME.search(text) else ""
