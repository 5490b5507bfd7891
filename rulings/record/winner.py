"""Who prevails in a ruling, where it has two sides."""

import re
from collections.abc import Iterable
from typing import Literal

from rulings.german.rules import Rule
from rulings.record.outcome import TRANSFERS
from rulings.record.parties import OPPONENTS
from rulings.record.tenor_context import TenorContext
from rulings.ruling import Party, Remedy, Ruling

_VERDICT = re.compile(r"\b(?:(?P<acquitted>freigesprochen)|verurteilt|schuldig)\b")
ON_TRIAL = re.compile(r"Angeklagte|Betroffene")
_NO_OPPONENT = re.compile(
    r"erfassungsbeschwerde|Popularklage|Ablehnungs|Erinnerung|Gegenvorstellung"
)
_ONE_SIDED = Rule(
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
_UNOPPOSED_MOTION = Rule(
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
_CLOSING = 800  # characters of the reasons that explain the costs


def winner_in(ruling: Ruling, context: TenorContext) -> Party | Literal["split"] | None:
    """Of a ruling whose remedies and outcome are known."""
    remedies, tenor = ruling.remedies, ruling.metadata.tenor or ""
    is_sent_on = not any(remedy.is_appeal for remedy in remedies) and TRANSFERS.search(tenor)
    if is_sent_on or ruling.metadata.outcome == "referred":
        return None
    if _ONE_SIDED.search(context.head) or _fails_unopposed(ruling, context.reasons):
        return None
    winner = winner_of(remedies) if remedies else _winner_of_trial(tenor)
    if winner == "defendant" and context.court and context.court.jurisdiction == "ordinary":
        texts = (tenor, context.head, context.facts, context.reasons)
        # An applicant need have no respondent.
        if not any(word in text for text in texts for word in ("läger", "lage", "gegner")):
            return None
    return winner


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


def _winner_of_trial(tenor: str) -> Party | Literal["split"] | None:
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


def _fails_unopposed(ruling: Ruling, reasons: str) -> bool:
    if len(ruling.remedies) != 1 or (remedy := ruling.remedies[0]).outcome != "dismissed":
        return False
    if remedy.name == "Beschwerde" and UNOPPOSED_APPEAL.search(reasons[-_CLOSING:]):
        return "festgesetzt" not in (ruling.metadata.tenor or "")  # else there is a case beside it
    return all(_UNOPPOSED_MOTION.match(ruling.sentences[n].text) for n in remedy.sentences)
