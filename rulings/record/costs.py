"""Who bears the costs. That follows who has lost, so it can confirm or refute a reading."""

import re
from typing import NamedTuple

from rulings.german.logic import NOT
from rulings.german.rules import Rule, in_sentence
from rulings.law.remedies import KINDS_OF_APPEAL
from rulings.record.parties import CLAIMING, NAME, RESISTING, WHICH, WHO, WHOSE, parties_in
from rulings.ruling import Party, Sentence

_BEARS_COSTS = Rule(
    rf"auf Kosten (?P<whose>{WHOSE})",
    rf"(?P<first>{WHO}){WHICH} (?:hat|haben|trägt|tragen) (?!keine){in_sentence(70)}\w*[Kk]osten",
    rf"[Kk]osten{in_sentence(200)} (?:hat|haben|trägt|tragen|werden|fallen) "
    rf"(?P<last>d\w\w (?!Staatskasse){NAME})",
    matches=[
        "Die Kosten des Verfahrens trägt der Kläger.",
        "Die Beklagte hat die Kosten zu tragen.",
    ],
    rejects=["Die Kosten trägt die Staatskasse."],
)
_A_SHARE = Rule(
    r"\b\d\d? ?/ ?\d{1,3}\b|\d ?%|v\. ?H\.|vom Hundert|Prozent\b|[½¼¾⅓⅔]",
    r"Hälfte|(?:[Dd]rit|[Vv]ier|[Ff]ünf|[Ss]echs|[Ss]ieb|[Aa]ch|[Nn]eun|[Zz]ehn)teln?\b",
    r"je(?:weils)? zu|gegeneinander",
    matches=["Die Kosten trägt der Kläger zu 76 vom Hundert.", "Er trägt zwei Drittel."],
    rejects=["Der Kläger trägt die Kosten der Rechtsmittel."],
)
_REST_OF_ORDER = re.compile(r"(?:[^.\n]|\.(?! [A-ZÄÖÜ]\w)){0,100}")
_IS_SPARED = re.compile(rf" (?:einander|{NOT}|selbst)\b")
_ON_COSTS = Rule(
    rf"^(?=.*osten).*?(?:{CLAIMING}|{RESISTING}|Parteien|Beteiligten|gegeneinander)",
    matches=["Der Kläger trägt die Kosten.", "Die Kosten werden gegeneinander aufgehoben."],
    rejects=["Die Kostenentscheidung bleibt vorbehalten.", "Der Kläger erhält 90 €."],
)
_BOTH_SIDES = Rule(
    rf"(?=.*{CLAIMING}).*{RESISTING}",
    r".*(?:Parteien|Beteiligten\b.{0,160}\bje|gegeneinander)",
    matches=[
        "Der Kläger trägt 1/3, die Beklagte 2/3.",
        "Die Beteiligten tragen die Kosten je zur Hälfte.",
    ],
    rejects=["Die Kläger tragen die Kosten je zur Hälfte."],
)
_OF_THE_APPEAL = Rule(
    rf"Kosten de[rs] (?:{KINDS_OF_APPEAL}|Rechtsmittel|zweiten)",
    matches=["Die Kosten des Berufungsverfahrens trägt er."],
    rejects=["Die Kosten des Rechtsstreits trägt er."],
)
# A winner pays for what he has caused, given up or had settled.
_OWN_FAULT = Rule(
    r"[Ss]äumnis(?!urteil)|Verweisung|Anrufung|Anerkenntnis|rledig|zurückgenommen|eingestellt",
    matches=["Der Kläger trägt die Kosten seiner Säumnis."],
    rejects=["Das Versäumnisurteil bleibt aufrechterhalten."],
)


class Costs(NamedTuple):
    """Nothing is known of them where they may follow something other than the result."""

    payer: Party | None = None  # the side that bears them all
    are_shared: bool = False  # between the two sides
    appeal_is_shared: bool = False


def costs_in(tenor: list[Sentence]) -> Costs:
    orders = [s.text for s in tenor if _ON_COSTS.match(s.text)]
    if not orders or any(_OWN_FAULT.search(sentence.text) for sentence in tenor):
        return Costs()
    payers = {parties_in(bearer_of_costs(order) or "") for order in orders}
    if payers in ({("plaintiff",)}, {("defendant",)}):
        return Costs(payers.pop()[0])
    shared = [order for order in orders if _A_SHARE.search(order) and _BOTH_SIDES.match(order)]
    return Costs(None, bool(shared), any(map(_OF_THE_APPEAL.search, shared)))


def bearer_of_costs(tenor: str) -> str | None:
    """The party that bears the costs alone, as the Tenor calls it."""
    match = _BEARS_COSTS.search(tenor)
    if not match:
        return None
    rest = _REST_OF_ORDER.match(tenor, match.end())
    if rest and (_A_SHARE.search(match[0] + rest[0]) or _IS_SPARED.match(rest[0])):
        return None
    return match["whose"] or match["first"] or match["last"]
