"""Holds what was read from the Tenor against the court's own verdict and its order on costs."""

import re
from dataclasses import replace

from rulings.german.rules import Rule
from rulings.law.parties import DEFENDANT
from rulings.record.costs import Costs
from rulings.record.dispositions import IN_PART
from rulings.record.verdicts import Verdict, verdict_on
from rulings.record.winner import winner_of
from rulings.ruling import Outcome, Remedy, Ruling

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
_LEAVES_A_REST = Rule(
    r"(?:[Ww]eiter ?gehend|[Ii]m [Üü]brigen).{0,120}(?:(?:ab|zurück)gewiesen|verworfen|abgelehnt)",
    r"(?:Zurückweisung|Verwerfung|bweisung) .{0,60}(?:weiter ?gehend|im [Üü]brigen)",
    matches=["Im Übrigen bleibt die Klage abgewiesen."],
    rejects=["Im Übrigen sind Kosten nicht zu erstatten."],
)
_FAILS_IN_PART = re.compile(r"Teilerfolg|brigen (?:ist|sind) .{0,80}unbegründet")
_WITH_A_PROVISO = re.compile(r"Maßgabe|[Jj]edoch|Ergänzung|[Kk]larstell")
# These say for whom they are, whatever the motion was called.
_SPEAKS_FOR_ITSELF = Rule(
    rf"{DEFENDANT}\w* .{{0,400}}?"
    r"\b(?:verurteilt|verpflichtet|untersagt|aufgegeben|verboten)\b",
    r"[Bb]escheide?\b.{0,400}\baufgehoben|aufschiebende Wirkung|Verweigerung|Sperrerklärung",
    r"verletz(?:t|en) d\w+ Beschwerdeführ|für nichtig erklärt|Arbeitsverhältnis .{0,200} nicht ",
    r"\b(?:Urteil|Beschlu|Gerichtsbescheid|Entscheidung).{0,400}(?:aufgehoben|geändert)",
    r"[Ää]nderung de|zurückverwiesen|zugelassen|Konvention .{0,60}verletzt",
    matches=["Die Beklagte wird verurteilt, 90 € zu zahlen."],
    rejects=["Die Fortdauer der Haft wird angeordnet."],
)


def checked(ruling: Ruling, verdicts: list[Verdict], costs: Costs) -> list[Remedy]:
    """Two signs of a success in part make it one. Any other contradiction leaves a remedy in
    doubt, and so does a reading that only one weak sign supports."""
    is_alone = len(ruling.remedies) == 1
    tenor = [order.text for order in ruling.sentences_in("tenor")]
    result = []
    for remedy in ruling.remedies:
        said = verdict_on(remedy, verdicts, is_alone)
        if remedy.outcome == "granted" and _is_less(remedy, said, verdicts, costs, tenor, is_alone):
            remedy = replace(remedy, outcome="partly_granted")
        elif remedy.outcome == "partly_granted" and _is_whole(remedy, said, costs):
            remedy = replace(remedy, outcome="granted")
        elif _helps_the_accused(remedy, ruling) or not (
            _is_borne_out(remedy, said, costs, ruling, tenor)
            if is_alone and tenor
            else {said, remedy.outcome} != {"granted", "dismissed"}
        ):
            remedy = replace(remedy, in_doubt=True)
        result.append(remedy)
    return result


def _is_less(
    remedy: Remedy,
    said: Outcome | None,
    verdicts: list[Verdict],
    costs: Costs,
    tenor: list[str],
    is_alone: bool,
) -> bool:
    """A Tenor may forget to dismiss the rest, or do so in words that were not understood."""
    if not remedy.is_appeal:
        is_shared = is_alone and costs.are_shared and said != "granted"
        return is_shared or (said == "partly_granted" and not costs.payer)
    has_rest = is_alone and any(map(_LEAVES_A_REST.search, tenor))
    if said == "partly_granted":
        # "In dem aus der Formel ersichtlichen Umfang" is said of a criminal appeal's whole success.
        is_criminal = not {"accused", "prosecution"}.isdisjoint(remedy.parties)
        is_plain = is_alone and any(_FAILS_IN_PART.search(v.sentence.text) for v in verdicts)
        is_all_sent_back = any(order.startswith("Die Sache wird zu") for order in tenor)
        return has_rest or (is_plain and not is_all_sent_back if is_criminal else not costs.payer)
    return has_rest and costs.appeal_is_shared and said != "granted"


def _is_whole(remedy: Remedy, said: Outcome | None, costs: Costs) -> bool:
    """What the Tenor turns down is then something else, or a trifle."""
    is_paid = costs.payer is not None and remedy.parties not in ([], [costs.payer])
    return said == "granted" and is_paid and not remedy.is_appeal


def _helps_the_accused(remedy: Remedy, ruling: Ruling) -> bool:
    """The prosecution's appeal can work either way (§§ 296, 301 StPO)."""
    succeeds = remedy.parties == ["prosecution"] and remedy.outcome != "dismissed"
    return succeeds and any(_FOR_THE_ACCUSED.search(s.text) for s in ruling.sentences)


def _is_borne_out(
    remedy: Remedy, said: Outcome | None, costs: Costs, ruling: Ruling, tenor: list[str]
) -> bool:
    orders = [ruling.sentences[index] for index in remedy.sentences]
    is_read = ruling.paragraphs[orders[0].paragraph].section == "tenor"
    if not is_read:  # the verdict stands in for orders that were not understood
        return costs.are_shared if remedy.outcome == "partly_granted" else _pays(remedy, costs)
    if remedy.outcome == "partly_granted":
        # Where no order speaks of a part, the one that goes the other way may be about anything.
        names_a_part = any(IN_PART.search(order.text) for order in orders)
        is_his = all((remedy.brought_by or "?") in order.text for order in orders)
        return names_a_part or is_his or said == remedy.outcome or costs.are_shared
    if said == remedy.outcome:
        return True
    # A dismissal with a proviso may be called a success in part, and so may a whole success.
    is_loose = remedy.outcome == "granted" or any(map(_WITH_A_PROVISO.search, tenor))
    if said and not (is_loose and said == "partly_granted"):
        return False
    if remedy.outcome == "granted" and remedy.is_appeal and costs.appeal_is_shared:
        return False
    if costs.payer and winner_of([remedy]):
        return _pays(remedy, costs)
    noun = next(word for word in remedy.name.split() if word[0].isupper())[-7:].lower()
    return any(noun in o.text.lower() or _SPEAKS_FOR_ITSELF.search(o.text) for o in orders)


def _pays(remedy: Remedy, costs: Costs) -> bool:
    """The loser does."""
    return costs.payer is not None and winner_of([remedy]) not in (costs.payer, None)
