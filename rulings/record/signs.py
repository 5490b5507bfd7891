"""Holds what was read from the Tenor against the court's own verdict and its order on costs."""

import re
from dataclasses import replace

from rulings.german.rules import Rule, either, one_of
from rulings.record.orders import IN_PART
from rulings.record.parties import A_SHARE, WHOSE, bearer_of_costs, parties_in, winner_of
from rulings.ruling import Outcome, Remedy, Sentence

_FILLER = either(
    one_of("""
        auch jedoch aber daher somit demnach danach insgesamt nur lediglich zwar offensichtlich
    """),
    "in der Sache|im Ergebnis|in vollem Umfang|zulässig,? (?:und|aber|jedoch)",
)
_PARTLY = either(
    "teilweise|zum Teil|überwiegend",
    r"(?:in dem|im) (?:aus de[mr] \w+ ersichtlichen|tenorierten) Umfang",
)
_VERDICT = Rule(
    r"^D(?:ie|er|as) (?P<before>[^;,]{0,100}? )?"
    r"(?P<name>Revision|Berufung|Rechtsmittel|Rechtsbeschwerde|Beschwerde|Klage|Antrag)"
    rf"(?: (?P<whose>{WHOSE}))? (?:ist|hat|bleibt) (?:{_FILLER} ){{0,4}}"
    r"(?:(?P<fails>unbegründet|nicht begründet|keinen Erfolg|ohne Erfolg|erfolglos|unzulässig)"
    rf"|(?P<in_part>{_PARTLY} )?(?:Erfolg|begründet))(?:\.$|, (?:da|weil|denn) )",
    matches=["Die zulässige Berufung der Beklagten hat nur zum Teil Erfolg."],
    rejects=["Die Klage ist begründet, soweit sie die Miete betrifft."],
)
_OF_A_PART = re.compile(r"eiter|[Üü]brig|ilfs|insoweit|nschluss|Wider|erichtete")
_NAMES_A_SIDE = re.compile(r"Kläger|Beklagte|Antrags(?:teller|gegner)|Parteien|Beteiligten")
_BOTH_SIDES = re.compile(r"(?=.*(?:Kläger|Antragsteller)).*(?:Beklagte|Antragsgegner)|.*Parteien")
# A winner pays for what he has caused, given up or had settled.
_OWN_FAULT = re.compile(r"[Ss]äumnis|Verweisung|Anrufung|Anerkenntnis|erledigt|zurückgenommen")
_FOR_THE_ACCUSED = Rule(
    r"(?:Erfolg|wirkt|führt|hat) (?:\(§ 301 StPO\) )?(?:nur|lediglich|allein) "
    r"zu ?[Gg]unsten de[sr] Angeklagten",
    r"zu ?[Gg]unsten de[sr] Angeklagten (?:\S+ )?(?:eingelegt|Erfolg)",
    matches=[
        "Das Rechtsmittel wirkt nur zugunsten des Angeklagten.",
        "Die zu Gunsten der Angeklagten eingelegte Revision ist begründet.",
    ],
    rejects=["Die zuungunsten des Angeklagten eingelegte Revision hat Erfolg."],
)
_LAST_WORDS = ("Erfolg.", "erfolglos.", "begründet.", "unzulässig.")


def checked(remedies: list[Remedy], tenor: list[Sentence], reasons: list[Sentence]) -> list[Remedy]:
    """A success of which the Tenor forgets to dismiss the rest is one in part. Any other
    contradiction marks the remedy."""
    costs = [order.text for order in tenor if "osten" in order.text]
    is_alone = len(remedies) == 1
    likely = [s for s in reasons if s.text.endswith(_LAST_WORDS) or "begründet, " in s.text]
    matches = [_VERDICT.match(sentence.text) for sentence in likely]
    found = [match for match in matches if match and not _OF_A_PART.search(match["before"] or "")]
    result = []
    for remedy in remedies:
        said = {_outcome(verdict) for verdict in found if _is_about(verdict, remedy, is_alone)}
        is_less = remedy.outcome == "granted" and "partly_granted" in said
        if is_less and any(map(A_SHARE.search, costs)):
            remedy = replace(remedy, outcome="partly_granted")
        elif _helps_the_accused(remedy, reasons):
            remedy = replace(remedy, contradicted=True)
        elif is_alone and remedy.outcome not in said:
            is_against = _is_denied(remedy, said, tenor) or _costs_deny(remedy, costs, tenor)
            remedy = replace(remedy, contradicted=True) if is_against else remedy
        result.append(remedy)
    return result


def _helps_the_accused(remedy: Remedy, reasons: list[Sentence]) -> bool:
    """The prosecution's appeal can work either way (§§ 296, 301 StPO)."""
    succeeds = remedy.parties == ["prosecution"] and remedy.outcome != "dismissed"
    return succeeds and any(_FOR_THE_ACCUSED.search(sentence.text) for sentence in reasons)


def _outcome(verdict: re.Match[str]) -> Outcome:
    return (
        "dismissed" if verdict["fails"] else "partly_granted" if verdict["in_part"] else "granted"
    )


def _is_about(verdict: re.Match[str], remedy: Remedy, is_alone: bool) -> bool:
    name, whose = verdict["name"], verdict["whose"]
    if name not in remedy.name.split() and not (name == "Rechtsmittel" and remedy.is_appeal):
        return False
    if "Zulassung" in remedy.name and name != "Antrag":
        return False
    if whose and remedy.brought_by:
        return whose == remedy.brought_by
    return list(parties_in(whose)) == remedy.parties if whose else is_alone


def _is_denied(remedy: Remedy, said: set[Outcome], tenor: list[Sentence]) -> bool:
    """A dismissal with a proviso may be called a success in part, and so may a whole success."""
    if remedy.outcome == "partly_granted":
        return False  # each part has its verdict
    has_proviso = any("Maßgabe" in order.text or "edoch" in order.text for order in tenor)
    is_loose = remedy.outcome == "granted" or has_proviso
    return bool(said - {"partly_granted"} if is_loose else said)


def _costs_deny(remedy: Remedy, costs: list[str], tenor: list[Sentence]) -> bool:
    costs = [order for order in costs if _NAMES_A_SIDE.search(order)]
    if not costs or any(_OWN_FAULT.search(order.text) for order in tenor):
        return False
    payers = {parties_in(bearer_of_costs(order) or "") for order in costs}
    pays_all = payers in ({("plaintiff",)}, {("defendant",)})
    if remedy.outcome == "partly_granted":
        # Where no order speaks of a part, the one that goes the other way may be about anything.
        names_a_part = any(IN_PART.search(order.text) for order in tenor)
        return pays_all and not remedy.is_appeal and not names_a_part
    if remedy.outcome == "granted" and remedy.is_appeal:
        own = (order for order in costs if f"Kosten des {remedy.name}" in order)
        if any(A_SHARE.search(order) and _BOTH_SIDES.match(order) for order in own):
            return True
    return pays_all and payers == {(winner_of([remedy]),)}
