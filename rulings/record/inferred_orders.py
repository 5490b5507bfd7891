"""The verdicts and the costs stand in for a Tenor that is missing or was not understood."""

from dataclasses import replace

from rulings.german.rules import Rule
from rulings.law.remedies import Rank
from rulings.record.dispositions import Decision
from rulings.record.parties import WHOSE
from rulings.record.remedy_names import COUNTERCLAIM
from rulings.record.tenor_context import TenorContext
from rulings.record.verdicts import Verdict, names_the_same, summed_up
from rulings.ruling import Sentence

_UPHOLDS_ITS_OWN = Rule(
    r"aufrecht ?(?:zu ?)?erhalten|bestätigt|vorbehaltlos|wirkt als Urteil",
    matches=[
        "Das Versäumnisurteil wird aufrechterhalten.",
        "Die einstweilige Verfügung wird bestätigt.",
    ],
    rejects=["Das Versäumnisurteil wird aufgehoben."],
)
_APPELLANT = Rule(
    rf"(?P<name>Revision|Berufung|Rechtsmittel)(?:en)? (?P<whose>{WHOSE})",
    matches=["Die Revision des Klägers hat Erfolg."],
    rejects=["Die Revision hat Erfolg."],
)
_FINDS_A_FAULT = Rule(
    r"(?<!nicht )zur Aufhebung de[sr] (?:\w+ )?(?:Urteil|\w*[Ss]pruch)",
    matches=["Das führt zur Aufhebung des Urteils."],
    rejects=["Das führt nicht zur Aufhebung des Urteils."],
)


def inferred_decisions(tenor: list[Sentence], context: TenorContext) -> list[Decision]:
    """Beside a Tenor, only where its costs show that somebody has lost."""
    if not tenor:
        decisions = _announced(context.verdicts)
        return decisions if _is_all(decisions, context.reasons) else []
    # Only the costs show for whom a default judgment or an injunction was.
    if (payer := context.costs.payer) and _UPHOLDS_ITS_OWN.search(tenor[0].text):
        return [Decision(Rank.ACTION, None, None, payer == "defendant", False, tenor[0])]
    return _announced(context.verdicts) if any(context.costs) else []


def named_by_the_reasons(
    decisions: list[Decision], tenor: str, context: TenorContext
) -> list[Decision]:
    """Orders that name no remedy, or only "der Antrag", may decide an appeal all the same."""
    appeal = context.highest_judged
    if any(d.rank > Rank.ACTION or d.name not in (None, "Antrag") for d in decisions):
        return decisions
    if any(decision.name for decision in decisions):
        is_for_leave = "ulassungsverfahren" in tenor or (
            appeal and appeal.rank == Rank.LEAVE and "ntrag" in appeal.name and "hilfe" not in tenor
        )
        return [replace(d, rank=Rank.LEAVE) if is_for_leave and d.name else d for d in decisions]
    if not appeal or appeal.rank == Rank.ACTION or (context.court and context.court.level == 1):
        return decisions
    said = summed_up(v for v in context.verdicts if v.remedy.name == appeal.name)
    if {"granted" if decision.succeeds else "dismissed" for decision in decisions} != {said}:
        return decisions
    return [replace(decision, rank=appeal.rank, name=appeal.name) for decision in decisions]


def _announced(verdicts: list[Verdict]) -> list[Decision]:
    """None, if the verdicts on one remedy do not add up."""
    decisions = []
    for group in _by_remedy(_on_the_highest(verdicts)) if verdicts else ():
        if not (outcome := summed_up(group)):
            return []
        best = max(group, key=lambda v: (v.remedy.rank, v.outcome == outcome))
        is_plural = best.remedy.name.endswith("en")  # then a verdict on one appeal names too few
        named = (v.remedy for v in group if not is_plural or v.remedy.name == best.remedy.name)
        whose = next((remedy.whose for remedy in named if remedy.whose), None)
        won = Decision(best.remedy.rank, best.remedy.name, whose, True, False, best.sentence)
        lost = replace(won, succeeds=False, in_part=outcome != "dismissed")
        decisions += {"granted": [won], "dismissed": [lost]}.get(outcome, [won, lost])
    return decisions


def _on_the_highest(verdicts: list[Verdict]) -> list[Verdict]:
    top = max((v.remedy for v in verdicts), key=lambda r: (r.rank, r.name.endswith("lage")))
    if top.rank > Rank.ACTION:
        return [v for v in verdicts if v.remedy.rank in (top.rank, Rank.SOME_APPEAL)]
    names = (top.name, COUNTERCLAIM)
    return [v for v in verdicts if any(names_the_same(v.remedy.name, name) for name in names)]


def _by_remedy(verdicts: list[Verdict]) -> list[list[Verdict]]:
    """Among several appellants, a verdict that names none is left out."""
    are_several = len({v.remedy.whose for v in verdicts} - {None}) > 1
    groups: dict[tuple[str | None, bool], list[Verdict]] = {}
    for verdict in verdicts:
        _, name, whose = verdict.remedy
        is_counter = "nschluss" in name or name == COUNTERCLAIM
        if whose or is_counter or not are_several:
            groups.setdefault((whose if are_several else None, is_counter), []).append(verdict)
    return list(groups.values())


def _is_all(decisions: list[Decision], reasons: str) -> bool:
    """The reasons show no further appellant, and no success where all is said to fail."""
    if not decisions or decisions[0].rank == Rank.ACTION:
        return True
    if not any(decision.succeeds for decision in decisions) and _FINDS_A_FAULT.search(reasons):
        return False
    known, name = {decision.whose or "" for decision in decisions}, decisions[0].name or ""
    if name.endswith("en"):  # "Die Revisionen bleiben ohne Erfolg"
        return True
    named = {m["whose"] for m in _APPELLANT.finditer(reasons) if m["name"] in name}
    return "" in known or all(any(whose in other for other in known) for whose in named)
