"""Citations of other rulings, each with its place in the text. For statutes see `norms`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulings.german.dates import DATE, find_dates, iso_date
from rulings.german.rules import Rule, either, one_of
from rulings.law.courts import COURT, court_name, find_courts
from rulings.law.dockets import DOCKET, country_of, court_of, find_dockets

_KIND = (
    r"(?:(?:[A-ZÄÖÜ][a-zäöü]{1,25}?(?:u(?=rt)|b(?=eschl))|U(?=rt)|B(?=eschl))"
    r"(?:rteil(?:en?|s)?|rt\.|eschl(?:uss|uß|usses|üssen?|\.))"
    r"|EuGH-Vorlage|Entscheidung|Erkenntnis|Gerichtsbescheid|[UB]\.)"
)
_NAMED = rf"(?P<court>{COURT})"
_IN_SHORT = (
    r"(?: (?:[(\[<]|--? ?)(?:[A-Z]\w{1,6}|Große Kammer)(?:[)\]>]| ?--?))"  # "<BSG>", "[Kammer]"
)
_FILE_NUMBER = r"(?:(?:Az|Gz|Rs)\.?:? |Aktenzeichen:? |(?:in der )?Rechtssachen? |im Verfahren )"
_STROKE = "[-‑‒–—―−─]"
_DASH = rf",? ?[(\[]?{_STROKE}? ?"
# Court, docket and kind of ruling, each of which a citation may lack.
_BEFORE_DATE = Rule(
    r"\b(?=[A-Zv])"
    rf"(?:{_NAMED}{_IN_SHORT}?(?:,? |[-,]|, \d\d?\. \w+, "
    r"| (?:hat (?:dies |das |bereits |schon )*)?(?:mit|im|am|durch|in (?:seine[mr]|dem)) ))?"
    rf"(?:{_FILE_NUMBER}?(?P<docket>{DOCKET}), )?"
    rf"(?:(?P<kind>{_KIND}) ?(?:der \d\. Kammer )?"
    rf"(?:de[sr] (?:(?P<whose>{COURT}){_IN_SHORT}?|\w{{1,30}}(?: \w+)?(?: für \w+sachen)?) )?,? ?)?"
    r"(?:(?:vom|v\.) ?)?$",
    matches=["BGH, Urt.v.", "BAG ", "Urteil des Bundesfinanzhofs vom ", "BGH, I ZR 901/12, vom "],
    rejects=["am "],
)
_AFTER_DATE = Rule(
    rf"{_DASH}{_FILE_NUMBER}?(?:(?P<court>BVerwG) )?(?P<docket>{DOCKET})",
    # The courts of the EU put the name of the case between.
    rf"(?! und )(?:[^;\d]|\d{{1,4}}(?=/[A-Z])){{2,140}}?[ (](?=[CTF]-)(?P<european>{DOCKET})",
    matches=[" - I ZR 901/12", " (B 3 KR 901/14 R)", ", Beispiel/Rat, C-901/16"],
    rejects=[" über 901/12"],
)
# Too plain to be a docket without its court: "VfGH 3.5.2011, G 901/08".
_OF_THE_VFGH = re.compile(
    rf"{_DASH}(?P<docket>(?:[ABEGUV]|KR|UA|W ?I{{1,2}}) ?\d{{1,4}}/\d{{2,4}})\b"
)
_THE_VFGH = re.compile(r"VfGH,? (?:(?:Erk\.|Erkenntnis|Beschluss) )?(?:vom |v\. )?$")
_ANNOUNCES_DOCKET = Rule(
    rf"\b(?=[A-Z])(?:{_NAMED}{_DASH}{_FILE_NUMBER}?|{_FILE_NUMBER})$",
    matches=["BGH, ", "OLG Hamm - ", "Az.: "],
    rejects=["im Jahr "],
)
_BETWEEN_DASHES = re.compile(f"{_STROKE}  {_STROKE}")
_JOINED = re.compile(
    rf"(?:(?: {_STROKE})?(?:,| und| u\.)| bis) (?:{_STROKE} )?(?:BVerwG )?(?>({DOCKET}))(?! vom )"
)
_DATE_AFTER = re.compile(rf" (?:vom|v\.) ({DATE})")
_DOCKET_BEFORE = re.compile(r"/\d\d+ vom $")  # "4A_901/2012 vom 5. Juni 2013, 4A_902/2012 vom …"
_NAMES_A_KIND = Rule(_KIND, matches=["im Senatsurteil vom "], rejects=["im Schreiben vom "])

_COLLECTION = one_of("BGHZ BGHSt BVerfGE BVerfGK BVerwGE BFHE BAGE BSGE RGZ RGSt BayObLGZ")
_LISTS = re.compile(
    r"(?:(?!Senat|Kammer|rteil|eschl)[^;()]){0,120}"
    r"(?:[;,]| und| sowie) (?:vgl\. )?(?:auch |ferner )?"
)
_JOURNAL = r"(?:[A-Z][A-Za-z]{0,8}[A-Z][A-Za-z]{0,4}(?:-RR|/NV)?|wistra|Rpfleger)"
_VOLUMES = (r"[ZtEK] \d", r"[ZtEK] \d\d", r"[ZtEK] \d{3}", r" (?:19|20)\d\d")
_PAGE = re.compile(rf", {either(*(f'(?<={volume}, )' for volume in _VOLUMES))}\d{{1,5}}")
_BEFORE_PAGE = Rule(
    rf"\b(?=[A-Z])(?:{_NAMED},? (?:{_COLLECTION} \d{{1,3}}|{_JOURNAL}(?: II)? (?:19|20)\d\d)"
    rf"|{_COLLECTION} \d{{1,3}})$",
    matches=["BGHZ 901", "OLG Hamm NJW 2011"],
    rejects=["Muster, ZIP 2012"],
)
# The official reports of Switzerland and Austria, which tell the court.
_FOREIGN_REPORT = Rule(
    r"BGE \d{2,3} (?:I[ab]?|II|III|IV|V) \d{1,4}\b",
    r"VfSlg\.? (?:Nr\. )?\d{1,2}\.?\d{3}(?:/\d{4})?\b",
    matches=["BGE 190 II 901", "VfSlg. 19.901/2011"],
    rejects=["BGHZ 901, 2"],
)
_REPORTING_COURTS = {"BGE": "BGer", "VfS": "VfGH"}
_COURT_OF_COLLECTION = re.compile(r"\w+?(?=(?:[ZEK]|St) )")
_SAME_RULING = re.compile(
    rf"(?: u\. ?a\.| ua\.)? ?{_STROKE}?(?:,? (?:juris|R[nz]\b|zu [A-CIV\d])[^;(),]{{0,30}}(?=,))?"
    r"(?:, \d+)*,? (?:= |\()?|[^;]{0,50}insoweit (?:nicht )?(?:abgedruckt )?(?:in|bei|unter) "
)
_CITES = Rule(
    r"[0-9](?:[/.] ?\d|, \d|-[IVX]|\. \w{3,9}\.? \d)",
    _FOREIGN_REPORT,
    matches=["I ZR 901/12", "BGHZ 901, 2", "vom 4. Mai 2005"],
    rejects=["nach § 767 Abs. 1 BGB"],
)
_SPACED_DASH = re.compile(r"(?<=^[CTF]) ?[-‑–] ?")
_REACH = 110  # characters from a citation's start to its date
_COURT_REACH = 60


class CaseCitation(NamedTuple):
    start: int
    end: int
    text: str  # "BGH, Urteil vom 19. November 2009 - IX ZR 9/08", or "BGHZ 121, 397"
    court: str | None  # only where the citation, its list, its docket or its collection tells it
    date: str | None
    docket: str | None


def find_cases(text: str) -> list[CaseCitation]:
    """Each cited ruling once: a journal that follows its docket is no further citation."""
    if not _CITES.may_match(text):
        return []
    found = list(_dated(text))
    is_foreign = _FOREIGN_REPORT.may_match(text)
    for find in (_undated, _reported, _reported_abroad) if is_foreign else (_undated, _reported):
        floor, so_far, found = 0, found, []
        for case in so_far:
            found += (*find(text, floor, case.start), case)
            floor = case.end
        found += find(text, floor, len(text))
    return found


def _reach(text: str, floor: int, at: int, most: int) -> int:
    """Where a citation that goes on `at` starts at the earliest."""
    start = max(floor, at - most)
    return max(start, text.rfind("(vgl. ", start, at), text.rfind("; ", start, at))


def _dated(text: str) -> Iterator[CaseCitation]:
    floor, last_court = 0, None
    for start, end, date in find_dates(text):
        if start < floor:
            continue
        after = _AFTER_DATE.match(text, end)
        reach = _reach(text, floor, start, _REACH)
        if after and _DOCKET_BEFORE.search(text, max(reach, start - 10), start):
            continue
        own = None if after else _OF_THE_VFGH.match(text, end)
        if own and (named := _THE_VFGH.search(text, reach, start)):
            floor, last_court = own.end(), "VfGH"
            yield _case(text, named.start(), floor, last_court, date, own["docket"])
            continue
        if not (after or _NAMES_A_KIND.may_match(text[reach:start])):
            continue
        before = _BEFORE_DATE.regex.search(text, reach, start)
        opening = before.start() if before else start
        told = before.groupdict() if before else {}
        court = told.get("court") or told.get("whose") or (after and after["court"])
        docket = told.get("docket") or (after and (after["docket"] or after["european"]))
        goes_on = not (court or told.get("kind")) and _is_listed(text, floor, opening)
        court = last_court if goes_on and not (after and after["european"]) else court
        if after and after["european"] and not (told.get("kind") or court or goes_on):
            continue
        if docket or (court and told.get("kind")):
            floor = after.end() if after else end
            yield (case := _case(text, opening, floor, court, date, docket))
            last_court = court or case.court
            while joined := _JOINED.match(text, floor):
                floor = joined.end()
                yield _case(text, *joined.span(1), court, date, joined[1])


def _is_listed(text: str, floor: int, start: int) -> bool:
    """Whether a bare date goes on with the list of the citation that ended at `floor`."""
    return bool(floor and _LISTS.fullmatch(text, floor, start)) and not find_courts(
        text[floor:start].replace("BFH/NV", "")
    )


def _undated(text: str, floor: int, limit: int) -> Iterator[CaseCitation]:
    for start, end, docket in find_dockets(text, floor, limit):
        before = _ANNOUNCES_DOCKET.regex.search(
            text, _reach(text, floor, start, _COURT_REACH), start
        )
        dated = _DATE_AFTER.match(text, end, limit)
        in_dashes = _BETWEEN_DASHES.match(text[max(0, start - 2) : start] + text[end : end + 2])
        is_foreign = docket[:2] in ("C-", "T-") or country_of(docket) == "AT"
        if start >= floor and (before or dated or in_dashes or is_foreign):
            start, court = (before.start(), before["court"]) if before else (start, None)
            floor, date = (dated.end(), iso_date(dated[1])) if dated else (end, None)
            yield _case(text, start, floor, court, date, docket)


def _reported(text: str, floor: int, limit: int) -> Iterator[CaseCitation]:
    for page in _PAGE.finditer(text, floor, limit):
        at = page.start()
        if before := _BEFORE_PAGE.regex.search(text, _reach(text, floor, at, _COURT_REACH), at):
            if not (floor and _SAME_RULING.fullmatch(text, floor, before.start())):
                court = before["court"] or _COURT_OF_COLLECTION.findall(before[0])[0]
                yield _case(text, before.start(), page.end(), court, None, None)
            floor = page.end()


def _reported_abroad(text: str, floor: int, limit: int) -> Iterator[CaseCitation]:
    for report in _FOREIGN_REPORT.regex.finditer(text, floor, limit):
        if not (floor and _SAME_RULING.fullmatch(text, floor, report.start())):
            yield _case(text, *report.span(), _REPORTING_COURTS[report[0][:3]], None, None)


def _case(
    text: str, start: int, end: int, court: str | None, date: str | None, docket: str | None
) -> CaseCitation:
    docket = docket and _SPACED_DASH.sub("-", docket)
    is_told = docket and (not date or date > "1950")  # the Reichsgericht had a "II ZR" too
    name = court_name(court) if court else court_of(docket or "") if is_told else None
    return CaseCitation(start, end, text[start:end], name, date, docket)
