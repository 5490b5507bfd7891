"""What became of each appeal or of the action, read from the Tenor."""

import re
from dataclasses import dataclass, field, replace

from rulings.german.hyphens import undivided
from rulings.german.rules import Rule
from rulings.law.courts import SUPREME
from rulings.law.remedies import OBJECTION, Rank
from rulings.record.appellants import (
    appellant_by_name,
    appellant_by_verdicts,
    appellant_of,
    implied_parties,
)
from rulings.record.costs import bearer_of_costs
from rulings.record.dispositions import LEAVE_GIVEN, Decision
from rulings.record.genitive import in_genitive
from rulings.record.inferred_orders import inferred_decisions, named_by_the_reasons
from rulings.record.orders import decisions_in
from rulings.record.parties import names_in, parties_in
from rulings.record.remedy_names import COUNTERCLAIM, REMEDY
from rulings.record.tenor_context import APPEAL_NAME, OPENING, TenorContext
from rulings.record.winner import ON_TRIAL
from rulings.ruling import Outcome, Remedy, Sentence

_THE_REST = Rule(
    r"[Ii]m [Üü]brigen|eiter ?gehend",
    matches=["Im Übrigen wird die Klage abgewiesen.", "Die weitergehende Klage wird abgewiesen."],
    rejects=["Die Klage wird abgewiesen."],
)
_REST_OF_THE_LAST = Rule(
    "gehende |dieser Angeklagten",
    matches=["Die weitergehende Revision wird verworfen."],
    rejects=["Im Übrigen werden die Revisionen verworfen."],
)
_SETTLED = re.compile(r"eingestellt|erledigt|zurückgenommen|verlustig")
_INADMISSIBLE = Rule(
    r"unzulässig(?! verworfen (?:worden|wurde|hat))",
    matches=["Die Berufung wird als unzulässig verworfen."],
    rejects=["soweit die Berufung als unzulässig verworfen worden ist"],
)
_ALSO_ON_THE_MERITS = Rule(
    r"unbegründet|Maßgabe|brigen .{0,60}(?:zurück|ab)gewiesen",
    matches=["Im Übrigen wird sie zurückgewiesen."],
    rejects=["Die Klage wird als unzulässig abgewiesen."],
)
_IS_FINED = re.compile(r"Geldbuße|OWiG")
_OF_EITHER_SIDE = re.compile(f"{OBJECTION}|Einspruch|esuch")
_IS_COMPETENT = Rule(
    r"[Zz]uständig (?:für|ist|bleibt)|zuständig\.",
    matches=["Zuständig ist das Amtsgericht Ulm."],
    rejects=["Die Sache geht an die zuständige Kammer."],
)


@dataclass(slots=True)
class _Case:
    """The decisions on one remedy."""

    rank: Rank
    name: str | None
    whose: str | None
    decisions: list[Decision] = field(default_factory=list)


def remedies_in(tenor: list[Sentence], context: TenorContext) -> list[Remedy]:
    """The appeals that a ruling decides, or else the action."""
    text = undivided("\n".join(sentence.text for sentence in tenor))
    decisions = decisions_in(tenor)
    if all(decision.rank == Rank.LEAVE for decision in decisions):
        decisions += _leave_given(tenor, context, is_asked_for=bool(decisions))
    decisions = named_by_the_reasons(decisions or inferred_decisions(tenor, context), text, context)
    decisions = _own(decisions, context)
    if not decisions or _is_criminal_verdict(decisions, text) or _only_assigns(text, context):
        return []
    return [_remedy(case, text, context) for case in _cases(decisions)]


def _leave_given(
    tenor: list[Sentence], context: TenorContext, is_asked_for: bool
) -> list[Decision]:
    """ "Die Berufung wird zugelassen" decides the case where the Tenor decides no other remedy."""
    sentence = next((s for s in tenor[:6] if LEAVE_GIVEN.search(s.text)), None)
    is_higher = not context.court or not context.court.is_first_instance
    is_settled = any(_SETTLED.search(s.text) for s in tenor)
    if sentence and (is_asked_for or (is_higher and not is_settled)):
        name = "Antrag" if "Berufung" in sentence.text else "Beschwerde"
        asked = REMEDY.search(sentence.text[:120]) if sentence.text.startswith("Auf d") else None
        return [Decision(Rank.LEAVE, name, asked and asked["whose"], True, False, sentence)]
    return []


def _own(decisions: list[Decision], context: TenorContext) -> list[Decision]:
    """The decisions on the highest remedy, which is the one before this court."""
    court = context.court
    alters = [d for d in decisions if d.rank == Rank.SOME_APPEAL and d.succeeds]
    is_lowest = court and court.is_first_instance and court.type != "LG"
    if is_lowest and all(not d.name or d.rank == Rank.ACTION for d in decisions):
        return [replace(d, rank=Rank.ACTION) for d in decisions]  # it changes a ruling of its own
    is_patent_case = any("patentgericht" in d.sentence.text for d in decisions)  # has a Berufung
    if alters and court and court.level == SUPREME and not is_patent_case:
        decisions = [d for d in decisions if "erufung" not in (d.name or "")] or decisions
    top = max((decision.rank for decision in decisions), default=Rank.ACTION)
    own = [d for d in decisions if d.rank in (top, Rank.SOME_APPEAL)]
    if any(d.rank == Rank.LEAVE and d.succeeds and d.name == "Beschwerde" for d in own):
        # The order on its other part need not repeat what the complaint is against.
        rest = (d for d in decisions if d.name == "Beschwerde" and d.in_part and d not in own)
        own += [replace(decision, rank=Rank.LEAVE) for decision in rest]
    return own


def _is_criminal_verdict(decisions: list[Decision], tenor: str) -> bool:
    is_a_sentence = decisions[0].rank == Rank.ACTION and decisions[0].succeeds
    return is_a_sentence and not decisions[0].name and bool(ON_TRIAL.search(tenor))


def _only_assigns(tenor: str, context: TenorContext) -> bool:
    """In a quarrel between two courts a ruling is quashed, though nobody has appealed."""
    if not _IS_COMPETENT.search(tenor):
        return False
    return not any(map(APPEAL_NAME.search, (tenor, context.head, context.facts, context.reasons)))


def _cases(decisions: list[Decision]) -> list[_Case]:
    """The decisions by remedy. One that names nobody goes with those before it."""
    rank = max(decision.rank for decision in decisions)
    if rank == Rank.ACTION:
        counterclaim = [d for d in decisions if d.name == COUNTERCLAIM]
        action = [d for d in decisions if d.name != COUNTERCLAIM]
        return [_action(part) for part in (action, counterclaim) if part]
    cases: list[_Case] = []
    for decision in sorted(decisions, key=lambda d: (not d.succeeds, not d.whose)):
        joined = [case for case in cases if _belongs_to(case, decision)]
        if len(joined) > 1 and decision.in_part:
            joined = _meant_by(decision, joined)
        if not joined:
            joined = [_Case(rank, None, decision.whose)]
            cases += joined
        for case in joined:
            case.decisions.append(decision)
            case.whose = case.whose or decision.whose
            case.name = case.name or (decision.name if decision.rank == rank else None)
    return cases


def _action(decisions: list[Decision]) -> _Case:
    named = min(decisions, key=lambda d: (not d.name, "lage" not in (d.name or "")))
    return _Case(Rank.ACTION, named.name, named.whose, decisions)


def _meant_by(rest: Decision, cases: list[_Case]) -> list[_Case]:
    """ "Die weitergehende Revision" is that of the party it names, or else the one granted last."""
    if rest.whose:
        # Without names, or beside another party, "der Angeklagten" may be all of them.
        names = set() if parties_in(rest.whose)[1:] else names_in(rest.whose)
        return [case for case in cases if names & names_in(case.whose)] or cases
    if not _REST_OF_THE_LAST.search(rest.sentence.text):  # else it is of all so far
        return [c for c in cases if any(_is_granted_before(d, rest) for d in c.decisions)] or cases
    places = [
        max((d.sentence.index for d in case.decisions if _is_granted_before(d, rest)), default=-1)
        for case in cases
    ]
    return [case for case, place in zip(cases, places, strict=True) if place == max(places)]


def _is_granted_before(decision: Decision, rest: Decision) -> bool:
    return decision.succeeds and decision.sentence.index <= rest.sentence.index


def _belongs_to(case: _Case, decision: Decision) -> bool:
    if case.name and decision.name and ("nschluss" in case.name) != ("nschluss" in decision.name):
        return False
    if not decision.whose or decision.whose == case.whose:
        return case.decisions[0].succeeds or not decision.succeeds
    if not decision.in_part or not case.decisions[0].succeeds:
        return False
    if not case.whose:
        return "nschluss" not in (decision.name or "")
    return bool(set(parties_in(decision.whose)) & set(parties_in(case.whose)))


def _remedy(case: _Case, tenor: str, context: TenorContext) -> Remedy:
    outcome = _outcome(case, tenor)
    is_appeal = case.rank > Rank.ACTION
    name = case.name or (context.name_of_appeal() if is_appeal else _unnamed_action(tenor, context))
    is_anyones = is_appeal or _OF_EITHER_SIDE.search(name)
    whose = case.whose or (
        appellant_of(name, outcome, tenor, context)
        if is_anyones
        else appellant_by_verdicts(name, outcome, context)
    )
    if outcome == "granted" and not case.whose and _pays(whose, tenor):
        whose = None  # the text has led us to the loser
    parties = parties_in(whose or "") or implied_parties(case.rank, name, outcome, tenor, context)
    if "Betroffene" in (whose or "") and _IS_FINED.search(context.reasons):
        parties = ("accused",)
    if not case.whose and name.endswith("en") and (whose or "").startswith("des "):
        whose = "der Angeklagten" if parties == ("accused",) else None  # he is one of several
    orders = {decision.sentence.index: decision.sentence.text for decision in case.decisions}
    return Remedy(
        _name_of_leave(name, tenor) if case.rank == Rank.LEAVE else name,
        is_appeal,
        case.whose or appellant_by_name(name, orders.values()) or (whose and in_genitive(whose)),
        list(parties),
        outcome,
        outcome == "dismissed" and all(map(_says_inadmissible, orders.values())),
        sorted(orders),
    )


def _pays(whose: str | None, tenor: str) -> bool:
    """Only of a third party: the two sides' costs are held against the whole reading."""
    payer = bearer_of_costs(tenor) if parties_in(whose or "") == ("other",) else None
    return bool(whose and payer and payer.split()[-1][:5] in whose)


def _name_of_leave(name: str, tenor: str) -> str:
    if name.startswith("Beschwerde"):
        return f"Nichtzulassungs{name.lower()}"
    wanted = "Rechtsbeschwerde" if "Rechtsbeschwerde" in tenor else "Berufung"
    return name if "ulassung" in name else f"{name} auf Zulassung der {wanted}"


def _outcome(case: _Case, tenor: str) -> Outcome:
    lost = [decision for decision in case.decisions if not decision.succeeds]
    if not lost:
        return "granted"
    if len(lost) < len(case.decisions):
        return "partly_granted"
    # "Im Übrigen" follows either a success that we have not understood, or a settlement.
    is_rest = all(d.in_part and _THE_REST.search(d.sentence.text) for d in lost)
    has_before = not tenor.startswith(lost[0].sentence.text)
    is_explained = _SETTLED.search(tenor) or "bleibt vorbehalten" in tenor
    return "partly_granted" if is_rest and has_before and not is_explained else "dismissed"


def _says_inadmissible(order: str) -> bool:
    """Of the remedy as a whole. In a proviso it is said of something else."""
    is_all = not _ALSO_ON_THE_MERITS.search(order)
    return bool(is_all and _INADMISSIBLE.search(order)) or "nicht eingetreten" in order


def _unnamed_action(tenor: str, context: TenorContext) -> str:
    """The name of what a Tenor decides without naming it."""
    if any(verdict.remedy.name == "Klage" for verdict in context.verdicts):
        return "Klage"
    is_higher = context.court and not context.court.is_first_instance
    if is_higher and ("Beklagte" not in tenor or " Vorlage " in tenor):  # of files, in camera
        return "Antrag"
    opening = context.head + tenor + context.facts[:OPENING] + context.reasons[:OPENING]
    return "Klage" if "Kläger" in opening else "Antrag"
