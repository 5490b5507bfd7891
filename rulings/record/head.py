"""What a ruling says about itself in its head."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulings.law.courts import COURT, COURTS, court_in, court_name, without_capitals
from rulings.law.dockets import DOCKET
from rulings.law.panels import KIND, kind_name, panel_in
from rulings.record.dates import DATE, iso_date
from rulings.record.key_norms import stated_norms
from rulings.ruling import Metadata
from rulings.structure.lines import Line
from rulings.structure.official_leitsatz import SOURCE_LINE, is_norm_line

_LONGEST_HEAD = 150  # lines
_LONGEST_LINE = 1000

_DOCKET = re.compile(DOCKET)
_CLOSED_DOCKET = re.compile(r"(\d\d?|[IVX]+a?)([A-Z][A-Za-z]{0,3})(\d{1,4}/\d\d)")
_COURT_LINE = re.compile(rf"{COURT}(?=$|,| [-–\d(]| {KIND}| [IVX]+[a-z]?\. )")
_KIND_LINE = re.compile(rf"(?:(?i:Im Namen des Volkes) )?(?P<kind>{KIND})(?=$| [\dIVX]| vom| In )")
_TITLE_LINE = re.compile(
    rf"(?P<court>[A-Z][^,]{{1,60}}), (?P<kind>[\w -]{{5,50}}) v\. (?P<date>{DATE}) – "
    r"(?P<docket>[^–]{3,200})"
)
_ECLI = re.compile(r"ECLI:[A-Z]{2}:([A-Za-z0-9]{1,10}):\d{4}:[\w.]{1,40}\w")
_LOWER_COURTS = re.compile(
    r"(?i:Vorinstanz|vorgehend|nachgehend|Verfahrensgang|Nachinstanz|Rechtsmittelinstanz)"
)
_CHALLENGED = re.compile(r"(?:gegen |[a-z]\) |die Verfassungsbeschwerde )(?!.*\bhat d)")
_OTHER_LABEL = re.compile(r"[A-ZÄÖÜ][\w/]{3,24} ?:|In de[mr] |hat d|Der .{0,30}[Ss]enat")
_FORMULA = re.compile(r"\b(?:hat|erlässt) (?:der|die|das) .{0,120}|^Der .{0,90} hat\b")
# Searched in the head as one string, most trustworthy first.
_DATES = [
    re.compile(pattern, re.MULTILINE | re.IGNORECASE)
    for pattern in (
        rf"\b(?:Entscheidungs|Verkündungs)?datum ?:?\s({DATE}|\d{{4}}-\d\d-\d\d)",
        rf"(?:^|urteil |beschluss |beschluß |\d )vom:?\s({DATE})(?:$| in de)",
        rf"verkündet(?:\sam)?:?\s(?:[^\n]{{0,40}}\n)??({DATE})",
        rf"\b(?:am|Sitzung\svom)\s({DATE})(?=[\s\S]{{0,900}}?(?:beschlossen|erkannt))",
        rf"^({DATE})$",
    )
]
_LABELLED_DOCKET = re.compile(
    r"\b(?:Aktenzeichen|Geschäfts(?:nummer|zeichen|-Nr\.)) ?:?\s([^\n]{1,80})", re.IGNORECASE
)
_LABELLED_KIND = re.compile(rf"\b(?:Entscheidungsart|Dokumenttyp) ?:?\s(?P<kind>{KIND})")
_LABELLED_COURT = re.compile(rf"\bGericht ?:?\s{COURT}")
_LABELLED_PANEL = re.compile(r"\bSpruchkörper ?:?\s([^\n]{1,60})")
_AFTER_SOURCE = re.compile(
    r"[\s,–—-]{1,4}(?:Az\.?:? )?([\w ()/.-]{3,40}?\d[/.]\d{2,5}(?: \w{1,3})?)$"
)


def read_metadata(lines: list[Line], stated: Metadata) -> Metadata:
    """What the markup has `stated`, in our spelling, and filled up from the head."""
    head = list(_own_lines(lines))
    text = "\n".join(head)
    stated = _with_title_line(stated, head)
    source = next(filter(None, map(SOURCE_LINE.match, head)), None)
    ecli = _ECLI.search(stated.ecli or text)
    return replace(
        stated,
        court=_court(stated.court, head, text, source)
        or (ecli[1] if ecli and ecli[1] in COURTS else None),
        panel=stated.panel or _panel([source[0], *head] if source else head, text),
        docket=_docket(stated.docket, text, source),
        date=iso_date(stated.date or "") or _date(text, source),
        kind=_kind(stated.kind, head, text, source),
        ecli=ecli[0] if ecli else None,
        norms=stated_norms(stated.norms) or stated_norms(filter(is_norm_line, head)),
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


def _own_lines(lines: list[Line]) -> Iterator[str]:
    """The head, without the lines that are about other courts' rulings in the case."""
    foreign = False
    count = 0
    for line in lines:
        is_caption = line.part == "official" and line.text.startswith(("zum ", "- "))
        if line.part != "head" and not is_caption:
            foreign = False
            continue
        text = line.text[:_LONGEST_LINE]
        if line.heading and _LOWER_COURTS.match(text):
            foreign = True
        elif foreign and (line.heading or _OTHER_LABEL.match(text) or _FORMULA.search(text)):
            foreign = False
        about_others = foreign or _CHALLENGED.match(text) or (_LOWER_COURTS.match(text))
        if not about_others or text.startswith("ECLI"):
            yield _unspaced(text.removeprefix("zum "))
            if (count := count + 1) == _LONGEST_HEAD:
                return


def _unspaced(text: str) -> str:
    """A title or a docket as it reads without letter-spacing."""
    if len(text) > 80:
        return text
    closed = text.replace(" ", "")
    if (docket := _CLOSED_DOCKET.fullmatch(closed)) and not _DOCKET.search(text):
        return " ".join(docket.groups())
    return closed if len(closed) * 2 - 3 < len(text) > 8 else text


def _court(
    stated: str | None, head: list[str], text: str, source: re.Match[str] | None
) -> str | None:
    if stated:
        return court_name(stated)
    if source and source["court"]:
        return court_name(source["court"])
    match = _LABELLED_COURT.search(text) or next(
        filter(None, map(_COURT_LINE.match, map(without_capitals, head))), None
    )
    if match:
        return court_name(match[0].removeprefix("Gericht").lstrip(" :"))
    formula = next(filter(None, map(_FORMULA.search, head)), None)
    court = court_in(formula[0]) if formula else None
    return court.name if court else None


def _panel(head: list[str], text: str) -> str | None:
    if labelled := _LABELLED_PANEL.search(text):
        return panel_in(labelled[1]) or (None if labelled[1].endswith(":") else labelled[1])
    return next(
        filter(None, (panel_in(line[:200]) for line in head if "enat" in line or "ammer" in line)),
        None,
    )


def _docket(stated: str | None, text: str, source: re.Match[str] | None) -> str | None:
    if stated:
        return stated.removeprefix("BVerwG ").strip()
    places = [match[1]] if (match := _LABELLED_DOCKET.search(text)) else []
    if source:
        places.append(source.string[source.end() :])
    for place in places:
        if docket := _DOCKET.search(place):
            return docket[0]
        if unusual := _AFTER_SOURCE.match(" " + place):
            return unusual[1]
    docket = _DOCKET.search(text)
    return docket[0] if docket else None


def _date(text: str, source: re.Match[str] | None) -> str | None:
    labelled, *others = _DATES
    match = labelled.search(text) if "atum" in text.lower() else None
    if source and not match:
        return iso_date(source["date"])
    match = match or next(filter(None, (pattern.search(text) for pattern in others)), None)
    return iso_date(match[1]) if match else None


def _kind(
    stated: str | None, head: list[str], text: str, source: re.Match[str] | None
) -> str | None:
    if stated:
        return kind_name(stated)
    match = (
        source
        or _LABELLED_KIND.search(text)
        or next(filter(None, map(_KIND_LINE.match, head)), None)
    )
    return kind_name(match["kind"]) if match else None
