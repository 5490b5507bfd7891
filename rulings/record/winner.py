"""Who prevails in a ruling, where it has two sides."""

import re
from collections.abc import Iterable
from typing import Literal

from rulings.german.rules import Rule
from rulings.record.parties import OPPONENTS
from rulings.ruling import Party, Remedy

_VERDICT = re.compile(r"\b(?:(?P<acquitted>freigesprochen)|verurteilt|schuldig)\b")
ON_TRIAL = re.compile(r"Angeklagte|Betroffene")
_NO_OPPONENT = re.compile(
    r"erfassungsbeschwerde|Popularklage|Ablehnungs|Erinnerung|Gegenvorstellung"
)
ONE_SIDED = Rule(
    "Verfassungsbeschwerde|Popularklage",
    r"[Ii]n der (?:Betreuungs|Grundbuch|(?:Handels|Vereins)?[Rr]egister|Personenstands)sache",
    matches=["In dem Verfahren über die Popularklage", "in der Grundbuchsache"],
    rejects=["In der Verwaltungsstreitsache"],
)
ASKS_FOR_AID = Rule(
    r"^Der Antrag [^,]{0,60}, ih(?:m|r|nen) .{0,300}?\b(?P<kind>\w+kostenhilfe)",
    matches=["Der Antrag des Klägers, ihm Prozesskostenhilfe zu gewähren, wird abgelehnt."],
    rejects=["Der Antrag des Klägers, ihm Einsicht zu gewähren, wird abgelehnt."],
)
# The other side neither wins nor loses where legal aid or the value in dispute is decided.
UNOPPOSED_MOTION = Rule(
    r"^(?:Der|Die) (?:\w+ ){1,5}?"
    r"(?:auf (?:\w+ von )?\w+kostenhilfe|gegen die Streitwertfestsetzung)",
    ASKS_FOR_AID,
    matches=["Der Antrag des Klägers auf Bewilligung von Prozesskostenhilfe wird abgelehnt."],
    rejects=["Die Berufung des Klägers wird zurückgewiesen."],
)
UNOPPOSED_APPEAL = Rule(
    r"§ 127 Abs\. 4 ZPO|§ 68 Abs\. 3 GKG",  # the costs of such an appeal
    matches=["Kosten werden nicht erstattet (§ 127 Abs. 4 ZPO)."],
    rejects=["Die Kostenentscheidung folgt aus § 97 ZPO."],
)


def winner_of(remedies: Iterable[Remedy]) -> Party | Literal["split"] | None:
    winners: set[Party | None] = set()
    for remedy in remedies:
        if remedy.in_doubt:
            return None
        if remedy.outcome == "partly_granted":
            return "split"
        winners.update([_winner(remedy, party) for party in remedy.parties] or [None])
    sides = [party for party in OPPONENTS if party in winners]
    if sides:  # a third party's appeal goes with one of them
        return "split" if sides[1:] else sides[0]
    return winners.pop() if len(winners) == 1 else None


def winner_of_trial(tenor: str) -> Party | Literal["split"] | None:
    verdicts = {bool(match["acquitted"]) for match in _VERDICT.finditer(tenor)}
    if not ON_TRIAL.search(tenor) or not verdicts:
        return None
    return "split" if len(verdicts) > 1 else "accused" if True in verdicts else "prosecution"


def _winner(remedy: Remedy, party: Party) -> Party | None:
    if _NO_OPPONENT.search(remedy.name):
        return None
    if remedy.outcome == "granted":
        return party
    if party == "other" and "Nebenkläger" in (remedy.brought_by or ""):
        return "accused"
    return OPPONENTS.get(party)
