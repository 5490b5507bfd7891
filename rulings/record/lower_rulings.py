"""The rulings of the courts below, gathered from the Tenor, the head, the notes and the facts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from rulings.german.dates import DATE, find_dates, iso_date
from rulings.german.rules import Rule
from rulings.law.courts import COURT, SUPREME, Court, court_in, find_courts, same_court
from rulings.law.dockets import DOCKET, docket_in, docket_key, find_dockets
from rulings.record.head_text import Head
from rulings.ruling import LowerRuling, Metadata

_RULING = (
    r"(?:\w*[Uu]rteil|\w*[Bb]eschl[uü](?:ss|ß)|Gerichtsbescheid|Entscheid(?:ung)?|Erkenntnis)"
    r"(?:e?s|e)?"
)
_PANEL = r"(?:(?!vom |wird |gegen |und d)[\w.§()–-]+ ){0,12}?"  # "der 3. Kammer für Handelssachen"
_ITS_DOCKET = rf"(?:[ ,(–-]{{1,4}}(?:(?:Az\.?|Aktenzeichen):? ?)?(?P<docket>{DOCKET}))?"
# A ruling with its court, its date before or after these, and its docket.
_IN_TENOR = Rule(
    rf"\b(?=[A-Zavu])(?:(?:am|vom) (?P<early>{DATE}) (?:verkündete|ergangene|erlassene)n? )?"
    rf"(?:{_RULING}|(?<=\d )und(?= des)) "
    rf"{_PANEL}de[sr] (?P<court>{COURT})"
    rf"(?:(?:(?!zugestellt|Urteil|Beschlu| wird | gegen )[^;\n]){{0,70}}? vom (?P<date>{DATE}))?"
    rf"{_ITS_DOCKET}",
    matches=["das am 2. Mai 2020 verkündete Urteil der 3. Kammer des Landgerichts Ulm"],
    rejects=["Der Bescheid des Landratsamts vom 2. Mai 2020"],
)
_OF_ANOTHER_CASE = Rule(
    r"(?:Einbeziehung|Vollstreckbarerklärung|[Ss]trafen? aus de[mn]) .*",
    r"(?:Aufrechterhaltung|Auflösung) de[rs] (?:mit|durch|i[mn]) .*",
    matches=["unter Einbeziehung der Strafe aus dem Urteil des Amtsgerichts Ulm"],
    rejects=["unter Aufhebung des Urteils des Amtsgerichts Ulm"],
)
_DATED = re.compile(rf" vom (?P<date>{DATE}){_ITS_DOCKET}")
_BY_RULING = Rule(
    rf"\b(?:[Mm]it|[Dd]urch) (?:dem |das |den )?(?:\w+ )?{_RULING}$",
    matches=["Mit dem angefochtenen Urteil"],
    rejects=["(vgl. BGH, Urteil", "Mit Bescheid"],
)
_DECIDES_CASE = re.compile(r"\b(?:Klage|Antrag|Berufung|Beschwerde|verpflichtet|verurteilt|stattg)")
_GENERAL_COURT = Rule(
    rf"{_RULING} des Gerichts (?:[^;]{{0,90}}?vom ({DATE}))?[^;\d]{{0,200}}?(T-\d+/\d\d)",
    matches=["die Aufhebung des Urteils des Gerichts vom 2. Mai 2020, Muster/Rat (T-901/19"],
    rejects=["das Urteil des Gerichtshofs in der Rechtssache C-901/19"],
)
_OPENS_WITH_COURT = re.compile(rf"(?:I{{1,3}}\. |\W{{1,2}})?{COURT}")
_LATER = Rule(
    r"(?:nachgehend|Nachinstanz|Rechtsmittelinstanz).*?(?=vorgehend|Vorinstanz|$)",
    matches=["nachgehend BGH, 2. Mai 2020 vorgehend LG Ulm"],
    rejects=["vorgehend LG Ulm"],
    ignore_case=True,
)
_NO_COURT_FILE = re.compile(r" (?:\w?Js|GWs|Ss|AR) ")
_TOWN_AFTER = re.compile(r" ([A-ZÄÖÜ][\w()/ -]{2,30})")
_REACH = 150  # characters around a date in which a sentence names its court
_MOST = 8


@dataclass(slots=True)
class _Found:
    court: Court | None
    date: str | None = None
    docket: str | None = None

    def take(self, other: "_Found") -> bool:
        """Fill the gaps from another mention, if that can be of the same ruling."""
        if self.court and other.court and not same_court(self.court.name, other.court.name):
            return False
        same_docket = (
            self.docket and other.docket and docket_key(self.docket) == docket_key(other.docket)
        )
        if not same_docket and ((self.docket and other.docket) or _differ(self.date, other.date)):
            return False
        if other.court and not (self.court and self.court.is_identified):
            self.court = other.court
        self.date, self.docket = self.date or other.date, self.docket or other.docket
        return True


def lower_rulings_of(
    metadata: Metadata, head: Head, notes: list[str], story: str, is_appeal: bool
) -> list[LowerRuling]:
    """The one appealed against first. `notes` follow the reasons; the `story` is the facts."""
    own = court_in(metadata.court or "")
    found: list[_Found] = []

    def add(mentions: Iterator[_Found], only_to_new_courts: bool = False) -> None:
        for mention in mentions:
            if len(found) < _MOST and _lies_below(mention, own, metadata):
                is_new = not (only_to_new_courts and any(_same_type(mention, f) for f in found))
                if not any(known.take(mention) for known in found) and is_new and mention.court:
                    found.append(mention)

    if is_appeal or own:
        add(_in_tenor(metadata.tenor or ""))
    add(_listed([*head.on_other_rulings, *notes]))
    add(_beside_own_docket(head, metadata, found), only_to_new_courts=True)
    if is_appeal and own and own.name == "EuGH":
        add(_of_general_court(f"{head.text}\n{story[:2000]}"))
    elif is_appeal and not _is_complete(found, own):
        add(_in_facts(story, own), only_to_new_courts=True)
    found.sort(key=lambda known: -known.court.level if known.court else 0)
    return [LowerRuling(f.court.name if f.court else None, f.date, f.docket) for f in found]


def _is_complete(found: list[_Found], own: Court | None) -> bool:
    """Whether all rulings down to the first instance are known, with their dates."""
    if not (own and found and all(known.date for known in found)):
        return False
    return own.level < SUPREME or any(f.court and f.court.is_first_instance for f in found)


def _differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and one != other)


def _same_type(one: _Found, other: _Found) -> bool:
    return bool(one.court and other.court and one.court.level == other.court.level)


def _lies_below(mention: _Found, own: Court | None, metadata: Metadata) -> bool:
    if mention.date and metadata.date and mention.date >= metadata.date:
        return False
    return not (mention.court and own) or mention.court.level < own.level


def _in_tenor(tenor: str) -> Iterator[_Found]:
    for match in _IN_TENOR.finditer(_OF_ANOTHER_CASE.sub("", tenor)):
        date = iso_date(match["early"] or match["date"] or "")
        yield _Found(court_in(match["court"], any_seat=True), date, match["docket"])


def _listed(lines: list[str]) -> Iterator[_Found]:
    """From "Vorinstanzen: LG Ulm, Entscheidung vom … - 1 O 1/20 - OLG …", on one line or many."""
    text = _LATER.sub("", " ".join(lines))
    dockets = {start for start, _, _ in find_dockets(text)}
    courts = [found for found in find_courts(text) if found[0] not in dockets]
    ends = [start for start, _, _ in courts[1:]]
    for (_, start, court), end in zip(courts, [*ends, len(text)], strict=False):
        entry = text[start : min(end, start + _REACH)]
        yield _Found(court, next((d for _, _, d in find_dates(entry)), None), docket_in(entry))


def _beside_own_docket(head: Head, metadata: Metadata, found: list[_Found]) -> Iterator[_Found]:
    """A court's own copy has the docket below under its own: "VG 2 K 1.20 Berlin"."""
    if source := head.source:  # "… - IX ZR 1/20 - OLG Ulm", or on the lines below
        at = head.lines.index(source.string)
        below = takewhile(_OPENS_WITH_COURT.match, head.lines[at + 1 : at + 4])
        yield from _listed([source.string[source.end() :][:_REACH], *below])
    titles = head.text[: head.rubrum_start] if head.rubrum_start < len(head.text) else ""
    own_key = docket_key(metadata.docket or "")
    others = {
        docket: titles[end:].partition("\n")[0]
        for _, end, docket in find_dockets(titles)
        if docket_key(docket) != own_key and not _NO_COURT_FILE.search(docket)
    }
    for docket, after in others.items():
        prefix, town = docket.split()[0], _TOWN_AFTER.match(after)
        court = court_in(f"{prefix} {town[1] if town else ''}")
        if court or (len(others) == 1 and len(found) == 1):
            yield _Found(court, docket=docket)


def _of_general_court(text: str) -> Iterator[_Found]:
    if match := _GENERAL_COURT.search(text):
        yield _Found(court_in("EuG"), iso_date(match[1] or ""), match[2])


def _in_facts(story: str, own: Court | None) -> Iterator[_Found]:
    """From "Das Landgericht hat die Klage mit Urteil vom … abgewiesen", the latest first."""
    for match in reversed(list(_DATED.finditer(story))):
        if not _BY_RULING.regex.search(story, max(0, match.start() - 50), match.start()):
            continue
        start = max(story.rfind("\n", 0, match.start()) + 1, match.start() - _REACH)
        around = story[start : match.end() + _REACH].partition("\n")[0]
        courts = find_courts(around)
        if len(courts) == 1 and _DECIDES_CASE.search(around):
            court = courts[0][2]
            if not own or court.jurisdiction == own.jurisdiction:
                yield _Found(court, iso_date(match["date"]), match["docket"])
