"""What a ruling says about itself in its head."""

import re
from dataclasses import replace
from typing import Any

from rulings.german.dates import DATE, iso_date
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule
from rulings.law.courts import court_in, find_courts
from rulings.law.dockets import country_of, docket_in, find_dockets, year_of
from rulings.law.panels import KIND, kind_name, panel_in
from rulings.record.deciding_court import deciding_court, european_court
from rulings.record.head_text import Head
from rulings.record.key_norms import stated_norms
from rulings.ruling import Metadata
from rulings.structure.official_leitsatz import is_norm_line

_TITLE_LINE = re.compile(
    rf"(?P<court>[A-Z][^,]{{1,60}}), (?P<kind>[\w -]{{5,50}}) v\. (?P<date>{DATE}) – "
    r"(?P<docket>[^–]{3,200})"
)
_ECLI = re.compile(r"ECLI:[A-Z]{2}:(?P<court>[A-Za-z0-9]{1,10}):\d{4}:[\w.]{1,40}\w")

_LABELLED_DOCKET = re.compile(
    r"\b(?:Aktenzeichen|Geschäfts(?:nummer|zeichen|zahl|-Nr\.)|beschwerden? Nrn?\.) ?:?\s"
    r"([^\n]{1,80})|[Bb]eschwerden? Nrn?\. ?(\d+/\d\d)",
    re.IGNORECASE,
)
# Until 1979, Austria's VwGH gave only a number and a year.
_BARE_DOCKET = re.compile(r"(?:^|^Zl\. ?|\d{4} [-–] )(\d{4}/[4-7]\d)$", re.MULTILINE)
_BELOW = ("Vorinstanz", "Vorinstanzen", "vorgehend", "Vorgehend")
_SENTENCE = 160  # characters
_UNUSUAL_DOCKET = re.compile(
    r"[\s,–—-]{0,4}(?:Az\.?:? )?([\w ()/.-]{1,40}?\d[/.]\d{2,5}(?: \w{1,3})?)(?:$|;| u)"
)

_HEARING = r"(?:[Vv]erhandlung(?:en)?|Beratung|Sitzung|Anhörung|[Tt]ermins?)"
_NO_OTHER_EVENT = r"(?<!boren\s)(?<!geb\.\s)(?<!estellt\s)(?<!gelegt\s)(?<!gangen\s)(?<!storben\s)"
_NO_ARTICLE = r"(?<!\bde[mnrs]\s)(?<!\bd(?:ie|as)\s)"  # "den am 2. Mai 2020 verkündeten Beschluss"
_LABELLED_DATE = re.compile(
    rf"(?:\b(?:Entscheidungs|Verkündungs|Urteils|Beschluss)datum|(?<![\w-])Datum"
    r"|\b(?:Beschlossen|Entschieden) am) ?:?\s"
    rf"({DATE}|\d{{4}}-\d\d-\d\d)"
)
_DATE_IN_TITLE = Rule(
    rf"(?:^|\n|urteil |beschlu(?:ss|ß) |entscheid |^entscheidung |\nentscheidung "
    rf"|^erkenntnis |\nerkenntnis |bescheid |\d |\) )vom:?\s({DATE})"
    r"(?:$|\n|\. -| in de| Besetzung)",
    matches=["BESCHLUSS\nvom\n2. Mai 2020\nin der Strafsache"],
    rejects=["wegen des Bescheids vom 2. Mai 2020"],
    ignore_case=True,
)
_PRONOUNCED = Rule(
    rf"verk[üu]ndet(?:\s(?:lt\.|laut) Protokoll)?(?:\sam)? ?:?\s"
    rf"(?:[^\n]{{0,40}}\n(?:am:? )?)??({DATE})",
    matches=["Verkündet am: 2. Mai 2020", "Verkündet\nVG 2 K 901.20\nam 2. Mai 2020"],
    rejects=["Zugestellt am 2. Mai 2020"],
    ignore_case=True,
)
# In the formula "hat der Senat … beschlossen", the day of deciding goes before that of a hearing.
_DECIDED = Rule(
    rf"{_NO_OTHER_EVENT}{_NO_ARTICLE}\bam\s({DATE})",
    matches=["hat der Senat am 2. Mai 2020 beschlossen"],
    rejects=["den am 2. Mai 2020 verkündeten Beschluss", "geboren am 2. Mai 1980"],
)
_SUBORDINATE = Rule(
    r", (?:nachdem|da|weil) [^,]{1,200},",
    matches=["hat der Senat, nachdem er am 2. Mai 2020 beraten hat, beschlossen"],
    rejects=["hat der Senat, dem sie vorlag, beschlossen"],
)
_HEARD = Rule(
    rf"{_HEARING}\s(?:vor?m|am)\s"
    rf"(?:[\d.]+[\w ]{{0,16}}(?:,| und)(?: vom)? ){{0,9}}({DATE})",
    matches=["auf die Verhandlung vom 2. Mai 2020", "in der Sitzung am 2. und 3. Mai 2020"],
    rejects=["auf den Antrag vom 2. Mai 2020"],
)
_FIRST_DATE = Rule(
    rf"(?s:(?i:Urteil|Beschlu\w+) (?i:des Gericht).{{0,120}}?)({DATE})",
    matches=["URTEIL DES GERICHTSHOFS (Dritte Kammer)\n2. Mai 2020"],
    rejects=["Schlussanträge vom 2. Mai 2020"],
)
_LONGEST_CASE = 12  # years
_DATE_ALONE = re.compile(rf"^({DATE})[ (*\d)]{{0,6}}$", re.MULTILINE)

_ANY_DATE = re.compile(f"({DATE})")
_SMALL_WORD = re.compile(r"\b(?!vom\b)[a-zäöü]{2}")
_SIGNED = Rule(
    rf"\b(?:Wien|Graz|Linz|Innsbruck), am ({DATE})(?m:$)",
    matches=["Wien, am 2. Mai 2020"],
    rejects=["Er zog nach Wien, am 2. Mai 2020 aber fort."],
)

_KIND_LINE = re.compile(
    rf"(?:(?i:Im Namen des Volkes) )?(?P<kind>{KIND})(?=$|:$| [\dIVX]| vom| I[nmM] | (?i:de[sr]) )"
)
_LABELLED_KIND = re.compile(rf"\b(?:Entscheidungsart|Dokumenttyp) ?:?\s(?P<kind>{KIND})")
_LABELLED_PANEL = re.compile(r"\bSpruchkörper ?:?\s([^\n]{1,60})")


def read_metadata(head: Head, stated: Metadata) -> Metadata:
    """What the markup has `stated`, in our spelling, and filled up from the head."""
    stated = _with_title_line(stated, head.lines)
    ecli = _ECLI.search(stated.ecli or head.text)
    docket = stated.docket.removeprefix("BVerwG ").strip() if stated.docket else _docket(head)
    court = deciding_court(head, stated.court, docket, ecli["court"] if ecli else None)
    if docket and not stated.docket and _is_the_lower_courts(docket, court, head):
        docket = None
    return replace(
        stated,
        court=court,
        panel=stated.panel or _panel(head),
        docket=docket,
        date=iso_date(stated.date or "") or _date(head, docket),
        kind=kind_name(stated.kind) if stated.kind else _kind(head),
        ecli=ecli[0] if ecli else None,
        norms=stated_norms(stated.norms) or stated_norms(filter(is_norm_line, head.lines)),
    )


def _with_title_line(stated: Metadata, head: list[str]) -> Metadata:
    """Bavaria's title line has its four fields in fixed places, whatever they hold."""
    title = next(filter(None, map(_TITLE_LINE.fullmatch, head)), None)
    if not title or title["court"] == "BGH":  # whose line goes on with the lower courts
        return stated
    missing: dict[str, Any] = {
        key: value for key, value in title.groupdict().items() if not getattr(stated, key)
    }
    return replace(stated, **missing)


def _panel(head: Head) -> str | None:
    if labelled := _LABELLED_PANEL.search(head.text):
        return panel_in(labelled[1]) or (None if labelled[1].endswith(":") else labelled[1])
    lines = [head.source[0], *head.lines] if head.source else head.lines
    panels = (panel_in(line[:200]) for line in lines)
    return next(filter(None, panels), None) or panel_in(head.formula[:200])


def _docket(head: Head) -> str | None:
    places = [match[1] or match[2]] if (match := _LABELLED_DOCKET.search(head.text)) else []
    if head.source:
        places.append(head.source.string[head.source.end() :])
    for place in places:
        if docket := docket_in(place[:100]):
            return docket
        if (unusual := _UNUSUAL_DOCKET.match(place)) and not re.match(DATE, place):
            return unusual[1]
    # In a sentence, a docket in brackets is a citation.
    own = "\n".join(without_parentheses(t) if len(t) > _SENTENCE else t for t in head.lines)
    dockets = [docket for _, _, docket in find_dockets(own)]
    if dockets[1:] and dockets[0].startswith("VG ") and dockets[1].startswith("OVG "):
        return dockets[1]
    bare = None if dockets else _BARE_DOCKET.search(head.text, 0, head.rubrum_start)
    return dockets[0] if dockets else bare[1] if bare else None


def _is_the_lower_courts(docket: str, court: str | None, head: Head) -> bool:
    """Where the ruling's own docket is missing or unreadable, the next one must not stand in."""
    number = docket.rpartition(" ")[2] if docket[-1].isdigit() else docket
    at = next((at for at, line in enumerate(head.lines) if number in line), None)
    if at is None:
        return False
    if head.lines[at] == docket:
        return at > 0 and head.lines[at - 1].rstrip(":") in _BELOW
    line, own = head.lines[at], court_in(court or "")
    country = country_of(docket)
    named = [
        court_in(found.name, country) or found
        for _, _, found in find_courts(line.replace(docket, ""))
    ]
    names_one_below = own is not None and named and all(c.level < own.level for c in named)
    return bool(line.startswith(_BELOW) or names_one_below) and len(list(find_dockets(line))) == 1


def _date(head: Head, docket: str | None) -> str | None:
    if labelled := _LABELLED_DATE.search(head.text):
        return iso_date(labelled[1])
    if head.source:
        return iso_date(head.source["date"])
    is_european = european_court(head)
    match = (
        (is_european and _FIRST_DATE.search(head.text, 0, head.rubrum_start))
        or _DATE_IN_TITLE.search(head.text[: head.rubrum_start])
        or _PRONOUNCED.search(head.text)
        or _DECIDED.search(_SUBORDINATE.sub("", head.formula))
        or _HEARD.search(head.formula or head.text)
        or _DATE_ALONE.search(head.text, 0, head.rubrum_start)
        or (docket and _beside_docket(head, docket))
        or (country_of(docket or "") == "AT" and _SIGNED.search(head.ending))
    )
    date = iso_date(match[1]) if match else None
    filed = year_of(docket or "")
    # A day that the docket rules out is a misreading, or belongs to something else.
    return None if date and filed and not 0 <= int(date[:4]) - filed <= _LONGEST_CASE else date


def _beside_docket(head: Head, docket: str) -> re.Match[str] | None:
    """A portal's first line has the court, the docket and one date, in any order."""
    title = head.lines[0] if head.lines else ""
    dates = list(_ANY_DATE.finditer(title)) if len(title) < _SENTENCE and docket in title else []
    is_own = len(dates) == 1 and court_in(title) and not _SMALL_WORD.search(title)
    return dates[0] if is_own else None


def _kind(head: Head) -> str | None:
    match = (
        head.source
        or _LABELLED_KIND.search(head.text)
        or next(filter(None, map(_KIND_LINE.match, head.lines)), None)
    )
    return kind_name(match["kind"]) if match else None
