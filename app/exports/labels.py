"""The API's values in a lawyer's words."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path

import msgspec

from app.exports.shown import Case, Facts, LaterCase, Place, Shown, Statement, writable
from rulings.german.dates import MONTHS

MACHINE_MADE = "Maschinell erstellt, kein Zitat des Gerichts"
EDITED = "Maschinell erstellt und bearbeitet, kein Zitat des Gerichts"
PROVISO = "Maschinell erstellte Leitsätze sind nicht amtlich und kein Zitat des Gerichts."
EFFECTS = {"upheld": "Bestätigt", "changed": "Geändert", "quashed": "Aufgehoben"}

_CELL_LIMIT = 32_767  # Excel breaks the row at a longer one
_UNCITED = "Entscheidung ohne Fundstelle"
_NO_LONGER = " (seinerseits aufgehoben oder geändert)"
_REPORTED = "Nicht die Rechtsansicht des Gerichts"
_FLAGS = {
    "obiter": "Nicht tragend (obiter dictum)",
    "tentative": "Nur als Tendenz geäußert",
    "departs_from_precedent": "Abkehr von bisheriger Rechtsprechung",
}
_OUTCOMES = {
    "granted": "Erfolgreich",
    "partly_granted": "Teilweise erfolgreich",
    "dismissed": "Ohne Erfolg",
    "referred": "Vorgelegt",
}
_PARTIES = {
    "plaintiff": "Klägerseite",
    "defendant": "Beklagtenseite",
    "accused": "Angeklagte",
    "prosecution": "Staatsanwaltschaft",
    "other": "Sonstige Beteiligte",
    "split": "Beide Seiten teilweise",
}
# Some portals put the subject of a decision where its kind belongs.
_KIND = re.compile(r"(?i)(?:urteil|beschluss|bescheid|entscheid|erkenntnis|verfügung|gutachten)$")
_WARNINGS = Path(__file__).parents[1] / "page" / "static" / "common" / "warnings.json"
# These say nothing about the Leitsätze that a reader of an export holds.
_FOR_THE_EDITOR_ONLY = ("no_principle", "rewrite_rejected")
_ON_THE_MACHINES_PRINCIPLES = ("no_clear_holding", "not_the_courts_view")


def joined(parts: Iterable[str | None], separator: str) -> str:
    return separator.join(filter(None, parts))


def name_of(shown: Shown) -> str:
    return str(writable(as_text(shown.ref)))


def as_text(value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return msgspec.json.encode(value).decode()


def within_a_cell(text: str) -> str:
    return text if len(text) <= _CELL_LIMIT else text[: _CELL_LIMIT - 4] + " […]"


def heading_of(shown: Shown) -> str:
    return citation_of(shown.ruling) or name_of(shown) or _UNCITED


def citation_of(case: Case) -> str:
    """Such as "BGH, Urteil vom 14. März 2024 – XII ZR 999/23". What is unknown is left out."""
    if not (case.court or case.date or case.docket):
        return ""
    kind = case.kind if _KIND.search(case.kind or "") else "Entscheidung"
    day = f"{date.day}. {MONTHS[date.month - 1]} {date.year}" if (date := case.date) else None
    return joined([joined([case.court, joined([kind, day], " vom ")], ", "), case.docket], " – ")


def pinpoint(sources: list[Place]) -> str:
    """Where each source stands: by Randnummer, or else by outline item, page or sentence."""
    numbers, items, pages, sentences = [], [], [], []
    tenor = None
    for source in sources:
        if source.margin_number is not None:
            numbers.append(source.margin_number)
        elif source.section == "tenor":  # its "1." is not that of the reasons
            tenor = "Tenor"
        elif source.outline:
            items.append(" ".join(source.outline))
        elif source.page is not None:
            pages.append(source.page)
        elif source.sentence is not None:
            sentences.append(source.sentence + 1)
    places = {
        "Rn.": _ranges(numbers),
        "unter": " und ".join(dict.fromkeys(items)),
        "PDF-Seite": _ranges(pages),
        "Satz": _ranges(sentences),
    }
    return joined([tenor, *(f"{label} {where}" for label, where in places.items() if where)], "; ")


def _ranges(numbers: list[int]) -> str:
    ranges = []
    for _, run in groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0]):
        first, *more = (number for _, number in run)
        ranges.append(f"{first}–{more[-1]}" if more[1:] else f"{first} f." if more else f"{first}")
    return ", ".join(ranges)


def marks_of(principle: Statement) -> list[str]:
    marks = [_REPORTED] * principle.caution + [_FLAGS[flag] for flag in principle.flags]
    return list(dict.fromkeys(marks + principle.notes))


def origin_of(principles: list[Statement]) -> str:
    edited = any(principle.edited for principle in principles)
    return EDITED if edited else MACHINE_MADE if principles else ""


def numbered(texts: list[str]) -> list[str]:
    return [f"{n}. {text}" for n, text in enumerate(texts, 1)] if len(texts) > 1 else texts


def outcome_of(facts: Facts) -> str:
    outcome = _OUTCOMES.get(facts.outcome or "")
    remanded = "zurückverwiesen" if outcome else "Zurückverwiesen"
    return joined([outcome, remanded if facts.remanded else None], ", ")


def party(name: str | None) -> str:
    return _PARTIES.get(name or "", "")


def fates(shown: Shown) -> list[str]:
    """An upholding that leaves no `standing` has been overturned by a ruling after it."""
    void = [x for x in shown.later_rulings[:-1] if x.effect == "upheld" and not shown.standing]
    return [_fate(later) + _NO_LONGER * (later in void) for later in shown.later_rulings]


def _fate(later: LaterCase) -> str:
    what = f"{EFFECTS[later.effect]} durch" if later.effect else "Nachgehend:"
    return f"{what} {citation_of(later) or _UNCITED}"


def overturnings(shown: Shown) -> list[str]:
    """What must go wherever this ruling's Leitsatz goes."""
    if shown.standing == "upheld":  # a higher court has restored it
        return []
    return [_fate(later) for later in shown.later_rulings if later.effect in ("changed", "quashed")]


def caveats(shown: Shown) -> list[str]:
    rewritten = shown.principles and all(principle.edited for principle in shown.principles)
    silent = _FOR_THE_EDITOR_ONLY + (_ON_THE_MACHINES_PRINCIPLES if rewritten else ())
    texts = (_warnings().get(w.code, w.message) for w in shown.warnings if w.code not in silent)
    return list(dict.fromkeys(texts))


@cache
def _warnings() -> dict[str, str]:
    """The page's own German texts, without the blanks that it fills in."""
    table = msgspec.json.decode(_WARNINGS.read_bytes())
    return {code: re.sub(r"\{\w+\}", "", cause) for code, (cause, _) in table.items()}
