"""The remedies that a passage names, each with its rank and whose it is."""

import re
from typing import NamedTuple

from rulings.german.rules import Rule, either
from rulings.law.remedies import NAMES_BY_RANK, Rank
from rulings.record.parties import WHOSE


class Named(NamedTuple):
    rank: Rank
    name: str  # as written
    whose: str | None  # "des Klägers"


COUNTERCLAIM = "Widerklage"
_RANKED = either(*(f"(?P<{rank.name}>{names})" for rank, names in NAMES_BY_RANK.items()))
REMEDY = Rule(
    rf"\b(?=[A-Zswa]){_RANKED}\b(?: (?P<whose>{WHOSE}))?",
    matches=["Die sofortige Beschwerde des Schuldners", "Der Antrag auf Zulassung der Berufung"],
    rejects=["Die Kosten des Berufungsverfahrens trägt der Kläger."],
)
# What stands between two remedies of a list.
_JOINED = Rule(
    r"(?:(?: wird| bleibt)? abgewiesen)?,? (?:und|sowie) (?:auf |wird )?d(?:ie|as|er) "
    r"(?:weiter ?gehenden? )?",
    r", die | und (?=Widerklage)",
    r" auf Wiedereinsetzung [^,;]{0,200}? (?:und|sowie) (?:\d\. )?(?:die|seine|ihre) ",
    matches=[
        " und die ",
        " wird abgewiesen und auf die ",
        " auf Wiedereinsetzung in die Frist und seine ",
    ],
    rejects=[" gegen die Kostenentscheidung"],
)
_THE_REST = Rule(
    r"[Ww]eiter ?gehenden? (?:[^,;]{0,60} betreffenden? )?$",
    matches=["Die weitergehende ", "Die weiter gehende den Zins betreffende "],
    rejects=["Die weitergehende Revision und die "],
)


def named_by(remedy: re.Match[str]) -> Named:
    """Of a match of `REMEDY`."""
    rank = next(rank for rank in Rank if remedy[rank.name])
    *qualities, noun = remedy[rank.name].split()
    name = " ".join((*qualities, noun[0].upper() + noun[1:]))  # OCR may have lost the capital
    return Named(Rank.ON_THE_LAW if "weitere" in name else rank, name, remedy["whose"])


def remedies_named(passage: str) -> list[tuple[Rank, str | None, str | None, bool]]:
    """The first remedy that a passage names, and those that are listed with it. Each says whether
    it is meant as a whole, as B's is in "die weitergehende Revision des A und die Revision des B".
    """
    found = []
    match = REMEDY.search(passage)
    while match:
        found.append((*named_by(match), bool(_THE_REST.search(passage[: match.start()]))))
        joined = _JOINED.match(passage, match.end())
        match = REMEDY.match(passage, joined.end()) if joined else None
    names_a_rest = any(is_rest and rank > Rank.ACTION for rank, *_, is_rest in found)
    return [(rank, name, whose, names_a_rest and not rest) for rank, name, whose, rest in found]
