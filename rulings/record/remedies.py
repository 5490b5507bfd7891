"""What became of each appeal or of the action, read from the Tenor."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from rulings.law.courts import SUPREME, Court
from rulings.record.appellants import appellant_by_petitions, appellant_in_rubrum, appellant_in_text
from rulings.record.costs import Costs, bearer_of_costs
from rulings.record.orders import (
    COUNTERCLAIM,
    LEAVE_GIVEN,
    REMEDY,
    Decision,
    Rank,
    decisions_in,
    undivided,
)
from rulings.record.parties import OPPONENTS, WHOSE, in_genitive, parties_in
from rulings.record.verdicts import Verdict, names_the_same, summed_up
from rulings.record.winner import ON_TRIAL
from rulings.ruling import Outcome, Party, Remedy, Sentence

_THE_REST = re.compile(r"[Ii]m [Üü]brigen|eiter ?gehend")
_SETTLED = re.compile(r"eingestellt|erledigt|zurückgenommen|verlustig")
_ORDERS_DEFENDANT = re.compile(
    r"(?:Beklagte|Antragsgegner)\w* wird .{0,300}?(?:verurteilt|verpflichtet)"
)
_APPEAL_NAME = re.compile(r"\b(?:Berufung|Revision|Rechtsbeschwerde|Beschwerde|Rechtsmittel)\b")
_APPELLANT = re.compile(rf"(?P<name>Revision|Berufung|Rechtsmittel)(?:en)? (?P<whose>{WHOSE})")
_FINDS_A_FAULT = re.compile(r"(?<!nicht )zur Aufhebung de[sr] (?:\w+ )?(?:Urteil|\w*[Ss]pruch)")
_OF_THE_CONVICTED = re.compile(
    r"den Angeklagten .{0,900}? verurteilt.{0,400}?"
    r"\b[Ss]eine?[mnr]? [^.]{0,160}?(?:Revision|Rechtsmittel)"
)
_UPHOLDS_ITS_OWN = re.compile(
    r"aufrecht ?(?:zu ?)?erhalten|bestätigt|vorbehaltlos|wirkt als Urteil"
)
_IS_FINED = re.compile(r"Geldbuße|OWiG")
_A_NAME = re.compile(
    r"de[sr] (?!\w+führer)(?:[a-zäöü]+en )?[A-ZÄÖÜ][\w-]+(?: [A-Z][\w-]+){0,2}"
    r"(?= (?:wird|werden|gegen|vom|auf|ist|hat) )"
)
_OF_EITHER_SIDE = re.compile(r"rüge|Erinnerung|Gegenvorstellung|Einspruch|esuch")
_IS_COMPETENT = re.compile(r"[Zz]uständig (?:für|ist|bleibt)|zuständig\.")
_OPENING = 1500  # characters of the reasons that say what is being decided


@dataclass(frozen=True, slots=True)
class Setting:
    """What tells whose remedy it is, where the Tenor does not."""

    court: Court | None = None
    head: str = ""
    facts: str = ""
    reasons: str = ""
    verdicts: list[Verdict] = field(default_factory=list)
    costs: Costs = field(default_factory=Costs)


@dataclass(slots=True)
class _Case:
    """The decisions on one remedy."""

    rank: Rank
    name: str | None
    whose: str | None
    decisions: list[Decision] = field(default_factory=list)


def remedies_in(tenor: list[Sentence], setting: Setting) -> list[Remedy]:
    """The appeals that a Tenor decides, or else the action. The verdicts in the reasons stand in
    for a Tenor that is missing, or that shows by its costs alone that somebody has lost."""
    text = undivided("\n".join(sentence.text for sentence in tenor))
    decisions = decisions_in(tenor)
    if all(decision.rank == Rank.LEAVE for decision in decisions):
        decisions += _leave_given(tenor, setting, is_asked_for=bool(decisions))
    if not decisions and (not tenor or any(setting.costs)):
        decisions = _upheld(tenor, setting.costs) or _announced(setting.verdicts)
        decisions = decisions if tenor or _is_all(decisions, setting.reasons) else []
    decisions = _own(_named(decisions, text, setting), setting)
    if not decisions or _is_criminal_verdict(decisions, text) or _only_assigns(text, setting):
        return []
    return [_remedy(case, text, setting) for case in _cases(decisions)]


def appellants_of_open_case(setting: Setting) -> list[Party]:
    """Who appealed, where the Tenor is missing, or only refers a question or ends the case."""
    court = setting.court
    if not court or court.is_first_instance or court.jurisdiction == "european":
        return []
    name = _appeal_in_reasons(setting)
    return list(parties_in(_appellant(name, None, "", setting) or ""))


def _leave_given(tenor: list[Sentence], setting: Setting, is_asked_for: bool) -> list[Decision]:
    """ "Die Berufung wird zugelassen" decides the case where the Tenor decides no other remedy."""
    sentence = next((s for s in tenor[:6] if LEAVE_GIVEN.search(s.text)), None)
    is_higher = not setting.court or not setting.court.is_first_instance
    is_settled = any(_SETTLED.search(s.text) for s in tenor)
    if sentence and (is_asked_for or (is_higher and not is_settled)):
        name = "Antrag" if "Berufung" in sentence.text else "Beschwerde"
        asked = REMEDY.search(sentence.text[:120]) if sentence.text.startswith("Auf d") else None
        return [Decision(Rank.LEAVE, name, asked and asked["whose"], True, False, sentence)]
    return []


def _upheld(tenor: list[Sentence], costs: Costs) -> list[Decision]:
    """Only the costs show for whom a default judgment or an injunction was."""
    if not costs.payer or not _UPHOLDS_ITS_OWN.search(tenor[0].text):
        return []
    return [Decision(Rank.ACTION, None, None, costs.payer == "defendant", False, tenor[0])]


def _announced(verdicts: list[Verdict]) -> list[Decision]:
    """Of the highest remedy. None, if those on one appellant's remedy do not add up."""
    if not verdicts:
        return []
    first = max(verdicts, key=lambda v: (v.remedy.rank, v.remedy.name.lower().endswith("klage")))
    ranks = (first.remedy.rank, Rank.SOME_APPEAL)
    own = [v for v in verdicts if v.remedy.rank in ranks]
    if first.remedy.rank == Rank.ACTION:
        names = (first.remedy.name, COUNTERCLAIM)
        own = [v for v in own if any(names_the_same(v.remedy.name, name) for name in names)]
    appellants = list(dict.fromkeys(v.remedy.whose for v in own if v.remedy.whose))
    by_remedy: dict[tuple[str | None, bool], list[Verdict]] = {}
    for verdict in own:
        _, name, whose = verdict.remedy
        is_counter = "nschluss" in name or name == COUNTERCLAIM
        if whose or is_counter or len(appellants) < 2:
            key = whose if appellants[1:] else None
            by_remedy.setdefault((key, is_counter), []).append(verdict)
    decisions = []
    for group in by_remedy.values():
        if not (outcome := summed_up(group)):
            return []
        (rank, name, _), *_, sentence = max(
            group, key=lambda v: (v.remedy.rank, v.outcome == outcome)
        )
        whose = next((v.remedy.whose for v in group if v.remedy.whose), None)
        if outcome != "dismissed":
            decisions.append(Decision(rank, name, whose, True, False, sentence))
        if outcome != "granted":
            decisions.append(Decision(rank, name, whose, False, outcome != "dismissed", sentence))
    return decisions


def _is_all(decisions: list[Decision], reasons: str) -> bool:
    """The reasons show no further appellant, and no success where all is said to fail."""
    if not decisions or decisions[0].rank == Rank.ACTION:
        return True
    if not any(decision.succeeds for decision in decisions) and _FINDS_A_FAULT.search(reasons):
        return False
    known, name = {decision.whose or "" for decision in decisions}, decisions[0].name or ""
    named = {m["whose"] for m in _APPELLANT.finditer(reasons) if m["name"] in name}
    return "" in known or all(any(whose in other for other in known) for whose in named)


def _named(decisions: list[Decision], tenor: str, setting: Setting) -> list[Decision]:
    """Orders that name no remedy, or only "der Antrag", may decide an appeal all the same."""
    appeal = max((v.remedy for v in setting.verdicts), key=lambda r: r.rank, default=None)
    if any(d.rank > Rank.ACTION or d.name not in (None, "Antrag") for d in decisions):
        return decisions
    if any(decision.name for decision in decisions):
        is_for_leave = "ulassungsverfahren" in tenor or (
            appeal and appeal.rank == Rank.LEAVE and "ntrag" in appeal.name and "hilfe" not in tenor
        )
        return [replace(d, rank=Rank.LEAVE) if is_for_leave and d.name else d for d in decisions]
    if not appeal or appeal.rank == Rank.ACTION or (setting.court and setting.court.level == 1):
        return decisions
    said = summed_up(v for v in setting.verdicts if v.remedy.name == appeal.name)
    if {"granted" if decision.succeeds else "dismissed" for decision in decisions} != {said}:
        return decisions
    return [replace(decision, rank=appeal.rank, name=appeal.name) for decision in decisions]


def _own(decisions: list[Decision], setting: Setting) -> list[Decision]:
    """The decisions on the highest remedy, which is the one before this court."""
    court = setting.court
    alters = [d for d in decisions if d.rank == Rank.SOME_APPEAL and d.succeeds]
    is_lowest = court and court.is_first_instance and court.type != "LG"
    if is_lowest and all(not d.name or d.rank == Rank.ACTION for d in decisions):
        return [_as_action(decision) for decision in decisions]  # it changes a ruling of its own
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


def _as_action(decision: Decision) -> Decision:
    return Decision(
        Rank.ACTION,
        decision.name,
        decision.whose,
        decision.succeeds,
        decision.in_part,
        decision.sentence,
    )


def _is_criminal_verdict(decisions: list[Decision], tenor: str) -> bool:
    is_a_sentence = decisions[0].rank == Rank.ACTION and decisions[0].succeeds
    return is_a_sentence and not decisions[0].name and bool(ON_TRIAL.search(tenor))


def _only_assigns(tenor: str, setting: Setting) -> bool:
    """In a quarrel between two courts a ruling is quashed, though nobody has appealed."""
    if not _IS_COMPETENT.search(tenor):
        return False
    return not any(map(_APPEAL_NAME.search, (tenor, setting.head, setting.facts, setting.reasons)))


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
        is_by_name = rest.whose.endswith(".")  # "der Angeklagten" may be all of them
        return [case for case in cases if is_by_name and case.whose == rest.whose] or cases
    if "gehende " not in rest.sentence.text:  # a plural is the rest of them all
        return cases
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


def _remedy(case: _Case, tenor: str, setting: Setting) -> Remedy:
    outcome = _outcome(case, tenor)
    is_appeal = case.rank > Rank.ACTION
    name = case.name or (
        _appeal_in_reasons(setting) if is_appeal else _unnamed_action(tenor, setting)
    )
    is_anyones = is_appeal or _OF_EITHER_SIDE.search(name)
    whose = case.whose or (
        _appellant(name, outcome, tenor, setting) if is_anyones else _by_verdicts(name, setting)
    )
    parties = parties_in(whose or "") or _implied_parties(case.rank, name, outcome, tenor, setting)
    if "Betroffene" in (whose or "") and _IS_FINED.search(setting.reasons):
        parties = ("accused",)
    orders = {decision.sentence.index: decision.sentence.text for decision in case.decisions}
    return Remedy(
        _name_of_leave(name, tenor) if case.rank == Rank.LEAVE else name,
        is_appeal,
        case.whose or _by_name(name, orders.values()) or (whose and in_genitive(whose)),
        list(parties),
        outcome,
        outcome == "dismissed" and all(map(_says_inadmissible, orders.values())),
        sorted(orders),
    )


def _by_name(name: str, orders: Iterable[str]) -> str | None:
    """An appellant who has none of the usual roles: "der Deutschen Rentenversicherung"."""
    after = (order.partition(f"{name} ")[2] for order in orders)
    return next((found[0] for text in after if (found := _A_NAME.match(text))), None)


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
    return (
        "partly_granted" if is_rest and has_before and not _SETTLED.search(tenor) else "dismissed"
    )


def _says_inadmissible(order: str) -> bool:
    """Of the remedy as a whole. In a proviso it is said of something else."""
    is_all = not re.search(r"unbegründet|Maßgabe|brigen .{0,60}(?:zurück|ab)gewiesen", order)
    return ("unzulässig" in order and is_all) or "nicht eingetreten" in order


def _unnamed_action(tenor: str, setting: Setting) -> str:
    """The name of what a Tenor decides without naming it."""
    if any(verdict.remedy.name == "Klage" for verdict in setting.verdicts):
        return "Klage"
    is_higher = setting.court and not setting.court.is_first_instance
    if is_higher and ("Beklagte" not in tenor or " Vorlage " in tenor):  # of files, in camera
        return "Antrag"
    opening = setting.head + tenor + setting.facts[:_OPENING] + setting.reasons[:_OPENING]
    return "Klage" if "Kläger" in opening else "Antrag"


def _appeal_in_reasons(setting: Setting) -> str:
    if setting.court and setting.court.jurisdiction == "european":
        return "Rechtsmittel"
    if setting.court and setting.court.jurisdiction == "constitutional":
        return "Verfassungsbeschwerde"
    named = max((v.remedy for v in setting.verdicts), key=lambda r: r.rank, default=None)
    if named and named.rank in (Rank.ON_THE_FACTS, Rank.ON_THE_LAW):
        return named.name
    if setting.court and setting.court.level == SUPREME:
        highest = (
            name for name in ("Rechtsbeschwerde", "Revision") if f"{name} " in setting.reasons
        )
        if name := next(highest, None):
            return name
    return _commonest_appeal(setting.reasons)


def _commonest_appeal(reasons: str) -> str:
    names = _APPEAL_NAME.findall(reasons, 0, _OPENING) or _APPEAL_NAME.findall(reasons)
    return max(
        names, key=lambda name: (name != "Rechtsmittel", names.count(name)), default="Rechtsmittel"
    )


def _appellant(name: str, outcome: Outcome | None, tenor: str, setting: Setting) -> str | None:
    if name == "Rechtsmittel" and not appellant_in_text(setting.reasons, name):
        name = _commonest_appeal(setting.reasons)
    noun = name.split()[-1].removesuffix("en") if name.endswith("ionen") else name.split()[-1]
    payer = bearer_of_costs(tenor) if outcome == "dismissed" else None
    return (
        (payer if payer and parties_in(payer) else None)
        or _by_verdicts(name, setting)
        or appellant_in_rubrum(setting.head, noun)
        or appellant_by_petitions(setting.facts[-2 * _OPENING :], noun)
        or appellant_in_text(f"{setting.facts[-2 * _OPENING :]}\n{setting.reasons}", noun)
        or appellant_in_text(setting.facts, noun)
        or ("des Angeklagten" if _OF_THE_CONVICTED.search(setting.reasons, 0, _OPENING) else None)
    )


def _by_verdicts(name: str, setting: Setting) -> str | None:
    named = {v.remedy.whose for v in setting.verdicts if names_the_same(v.remedy.name, name)}
    named.discard(None)
    return named.pop() if len(named) == 1 else None


def _implied_parties(
    rank: Rank, name: str, outcome: Outcome, tenor: str, setting: Setting
) -> tuple[Party, ...]:
    """Whose a remedy must be, where no passage says so."""
    if name == COUNTERCLAIM:
        return ("defendant",)
    if "erfassungsbeschwerde" in name or rank == Rank.CONSTITUTIONAL or "lage" in name:
        return ("plaintiff",)
    payers = parties_in(bearer_of_costs(tenor) or "")
    if rank > Rank.ACTION:
        if outcome != "granted":
            return ()
        favoured = filter(None, map(OPPONENTS.get, payers))
        return ("plaintiff",) if _ORDERS_DEFENDANT.search(tenor) else tuple(favoured)
    if payers and outcome == "dismissed":
        return payers
    if payers == ("defendant",) and outcome == "granted":
        return ("plaintiff",)
    # Before a higher court, a motion need not be the plaintiff's.
    is_first = not setting.court or setting.court.is_first_instance
    return ("plaintiff",) if is_first or "Antragsteller" in setting.head else ()
