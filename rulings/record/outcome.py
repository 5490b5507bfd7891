"""What became of each appeal or of the action, read from the Tenor."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

from rulings.german.rules import Rule
from rulings.law.courts import SUPREME, Court
from rulings.record.orders import COUNTERCLAIM, LEAVE_GIVEN, Decision, Rank, decisions_in
from rulings.record.parties import (
    appellant_by_petitions,
    appellant_in_rubrum,
    appellant_in_text,
    bearer_of_costs,
    in_genitive,
    opponent_of,
    parties_in,
)
from rulings.ruling import Outcome, Party, Remedy, Sentence

Effect = Literal["upheld", "changed", "quashed"]

_REFERS = Rule(
    r"(?:zur|um|einer?|Wege der) Vorabentscheidung",
    r"(?:Gerichtshof|Großen Senat|Bundesverfassungsgericht).{0,400}(?:vorgelegt|eingeholt)",
    matches=["Dem Gerichtshof wird folgende Frage zur Vorabentscheidung vorgelegt."],
    rejects=["Die Akten sind vorzulegen."],
)
TRANSFERS = Rule(
    r"(?:Die Sache|Der Rechtsstreit|Das Verfahren) wird an .{0,120} verwiesen\.",
    matches=["Der Rechtsstreit wird an das Amtsgericht Ulm verwiesen."],
    rejects=["Die Sache wird an das Amtsgericht Ulm zurückverwiesen."],
)
_REMANDS = re.compile(r"zurück ?(?:zu)?verw[ie]{2}sen(?! (?:worden|hat))")
_THE_REST = re.compile(r"[Ii]m [Üü]brigen|eiter ?gehend")
_SETTLED = re.compile(r"eingestellt|erledigt|zurückgenommen|verlustig")
_QUASHES = re.compile(
    r"aufgehoben(?<!gegeneinander aufgehoben)|Aufhebung des (?:\w+ )?(?:Urt|Beschl)"
)
_PARTLY_QUASHED = Rule(
    r"aufgehoben,? (?:\w\) )?(?:soweit|als|im (?:\w+ )?\w*[Aa]usspruch)",
    r"(?:insoweit|teilweise|hinsichtlich|im (?:\w+ )?\w*[Aa]usspruch|im Kostenpunkt)"
    r".{0,300}aufgehoben",
    matches=["Das Urteil wird im Strafausspruch aufgehoben."],
    rejects=["Das Urteil wird mit den Feststellungen aufgehoben."],
)
_SHARES_COSTS = Rule(
    r"Kosten .{0,80}\b(?:Kläger\w* und (?:d\w+ )?Beklagte\w*|Beteiligten|Parteien) (?:zu )?je\b",
    r"Kosten .{0,80}\b(?:Kläger|Antragsteller)\w* (?:zu )?(?:\d\d?(?:/\d| ?%)|[½¼¾]).{0,30} "
    r"(?:Beklagte|Antragsgegner)",
    r"(?:Kläger|Antragsteller)\w* (?:trägt|tragen) (?:\d\d?(?:/\d| ?%)|[½¼¾]).{0,40} "
    r"(?:Beklagte|Antragsgegner).{0,40} Kosten",
    matches=["Die Kosten tragen der Kläger und die Beklagte je zur Hälfte."],
    rejects=["Die Kosten tragen die Beklagte und die Beigeladene je zur Hälfte."],
)
_CHANGES = re.compile(
    r"(?:Urteil|Beschlu|Gerichtsbescheid).{0,300}?geändert|[Ää]nderung des", re.DOTALL
)
_ORDERS_DEFENDANT = re.compile(
    r"(?:Beklagte|Antragsgegner)\w* wird .{0,300}?(?:verurteilt|verpflichtet)"
)
_APPEAL_NAME = re.compile(r"\b(?:Berufung|Revision|Rechtsbeschwerde|Beschwerde|Rechtsmittel)\b")
_IS_COMPETENT = re.compile(r"[Zz]uständig (?:für|ist|bleibt)|zuständig\.")
_VERDICT = re.compile(r"\b(?:(?P<acquitted>freigesprochen)|verurteilt|schuldig)\b")
_OPENING = 1500  # characters of the reasons that say what is being decided


@dataclass(frozen=True, slots=True)
class Setting:
    """What tells whose remedy it is, where the Tenor does not."""

    court: Court | None = None
    head: str = ""
    facts: str = ""
    reasons: str = ""


@dataclass(slots=True)
class _Case:
    """The decisions on one remedy."""

    rank: Rank
    name: str | None
    whose: str | None
    decisions: list[Decision] = field(default_factory=list)


def remedies_in(tenor: list[Sentence], setting: Setting) -> list[Remedy]:
    """The appeals that a Tenor decides, or else the action."""
    text = "\n".join(sentence.text for sentence in tenor)
    decisions = decisions_in(tenor)
    if all(decision.rank == Rank.LEAVE for decision in decisions):
        decisions += _leave_given(tenor, setting, is_asked_for=bool(decisions))
    decisions = _own(decisions, setting)
    if not decisions or _is_criminal_verdict(decisions, text) or _only_assigns(text, setting):
        return []
    return [_remedy(case, text, setting) for case in _cases(decisions)]


def outcome_of(tenor: str, remedies: list[Remedy]) -> Outcome | None:
    """None where the Tenor does not say, is contradicted, or decides appeals differently."""
    if _REFERS.search(tenor):
        return "referred"
    outcomes = {None if remedy.contradicted else remedy.outcome for remedy in remedies}
    return outcomes.pop() if len(outcomes) == 1 else None


def appellants_of_open_case(setting: Setting) -> list[Party]:
    """Who appealed, where the Tenor is missing, or only refers a question or ends the case."""
    court = setting.court
    if not court or court.is_first_instance or court.jurisdiction == "european":
        return []
    name = _appeal_in_reasons(setting)
    return list(parties_in(_appellant(name, None, "", setting) or ""))


def winner_of_trial(tenor: str) -> Party | Literal["split"] | None:
    verdicts = {bool(match["acquitted"]) for match in _VERDICT.finditer(tenor)}
    if "Angeklagte" not in tenor or not verdicts:
        return None
    return "split" if len(verdicts) > 1 else "accused" if True in verdicts else "prosecution"


def is_remanded(tenor: str) -> bool | None:
    return bool(_REMANDS.search(tenor)) if tenor else None


def effect_of(tenor: str | None, outcome: Outcome | None) -> Effect | None:
    """What a ruling does to the one below. Leave to appeal does nothing to it yet."""
    if outcome == "dismissed":
        return "upheld"
    if not tenor or outcome == "referred":
        return None
    quashes, changes = _QUASHES.search(tenor), _CHANGES.search(tenor)
    is_whole = outcome == "granted" and not _PARTLY_QUASHED.search(tenor)
    if quashes and is_whole and not (changes and changes.end() < quashes.end()):
        return "quashed"
    return "changed" if quashes or changes else None


def _leave_given(tenor: list[Sentence], setting: Setting, is_asked_for: bool) -> list[Decision]:
    """ "Die Berufung wird zugelassen" decides the case where the Tenor decides no other remedy."""
    sentence = next((s for s in tenor[:6] if LEAVE_GIVEN.search(s.text)), None)
    is_higher = not setting.court or not setting.court.is_first_instance
    is_settled = any(_SETTLED.search(s.text) for s in tenor)
    if sentence and (is_asked_for or (is_higher and not is_settled)):
        name = "Antrag" if "Berufung" in sentence.text else "Beschwerde"
        return [Decision(Rank.LEAVE, name, None, True, False, sentence)]
    return []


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
        Rank.ACTION, decision.name, None, decision.succeeds, decision.in_part, decision.sentence
    )


def _is_criminal_verdict(decisions: list[Decision], tenor: str) -> bool:
    return decisions[0].rank == Rank.ACTION and decisions[0].succeeds and "Angeklagte" in tenor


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
    whose = case.whose or (_appellant(name, outcome, tenor, setting) if is_appeal else None)
    parties = parties_in(whose or "") or _implied_parties(case.rank, name, outcome, tenor, setting)
    orders = {decision.sentence.index: decision.sentence.text for decision in case.decisions}
    return Remedy(
        _name_of_leave(name, tenor) if case.rank == Rank.LEAVE else name,
        is_appeal,
        case.whose or (whose and in_genitive(whose)),
        list(parties),
        outcome,
        outcome == "dismissed" and all(map(_says_inadmissible, orders.values())),
        sorted(orders),
    )


def _name_of_leave(name: str, tenor: str) -> str:
    if name.startswith("Beschwerde"):
        return f"Nichtzulassungs{name.lower()}"
    wanted = "Rechtsbeschwerde" if "Rechtsbeschwerde" in tenor else "Berufung"
    return name if "ulassung" in name else f"{name} auf Zulassung der {wanted}"


def _outcome(case: _Case, tenor: str) -> Outcome:
    lost = [decision for decision in case.decisions if not decision.succeeds]
    if not lost:
        # A Tenor may forget to dismiss the rest of an action, but it shares out the costs.
        is_shared = (
            case.rank == Rank.ACTION and COUNTERCLAIM not in tenor and _SHARES_COSTS.search(tenor)
        )
        return "partly_granted" if is_shared and not _SETTLED.search(tenor) else "granted"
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
    is_higher = setting.court and not setting.court.is_first_instance
    if is_higher and ("Beklagte" not in tenor or " Vorlage " in tenor):  # of files, in camera
        return "Antrag"
    opening = setting.head + tenor + setting.facts[:_OPENING] + setting.reasons[:_OPENING]
    return "Klage" if "Kläger" in opening else "Antrag"


def _appeal_in_reasons(setting: Setting) -> str:
    if setting.court and setting.court.jurisdiction == "european":
        return "Rechtsmittel"
    if setting.court and setting.court.level == SUPREME:
        highest = (
            name for name in ("Rechtsbeschwerde", "Revision") if f"{name} " in setting.reasons
        )
        if name := next(highest, None):
            return name
    names = Counter(
        _APPEAL_NAME.findall(setting.reasons, 0, _OPENING) or _APPEAL_NAME.findall(setting.reasons)
    )
    return names.most_common(1)[0][0] if names else "Rechtsmittel"


def _appellant(name: str, outcome: Outcome | None, tenor: str, setting: Setting) -> str | None:
    noun = name.split()[-1].removesuffix("en") if name.endswith("ionen") else name.split()[-1]
    payer = bearer_of_costs(tenor) if outcome == "dismissed" else None
    return (
        (payer if payer and parties_in(payer) else None)
        or appellant_in_rubrum(setting.head, noun)
        or appellant_by_petitions(setting.facts[-2 * _OPENING :], noun)
        or appellant_in_text(f"{setting.facts[-2 * _OPENING :]}\n{setting.reasons}", noun)
        or appellant_in_text(setting.facts, noun)
    )


def _implied_parties(
    rank: Rank, name: str, outcome: Outcome, tenor: str, setting: Setting
) -> tuple[Party, ...]:
    """Whose a remedy must be, where no passage says so."""
    if name == COUNTERCLAIM:
        return ("defendant",)
    if rank == Rank.CONSTITUTIONAL or "lage" in name:
        return ("plaintiff",)
    payers = parties_in(bearer_of_costs(tenor) or "")
    if rank > Rank.ACTION:
        if outcome != "granted":
            return ()
        favoured = filter(None, map(opponent_of, payers))
        return ("plaintiff",) if _ORDERS_DEFENDANT.search(tenor) else tuple(favoured)
    if payers and outcome == "dismissed":
        return payers
    if payers == ("defendant",) and outcome == "granted":
        return ("plaintiff",)
    # Before a higher court, a motion need not be the plaintiff's.
    is_first = not setting.court or setting.court.is_first_instance
    return ("plaintiff",) if is_first or "Antragsteller" in setting.head else ()
