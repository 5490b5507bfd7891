"""What became of each appeal or of the action, read from the Tenor."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from rulings.german.rules import Rule
from rulings.law.courts import SUPREME, Court
from rulings.record.orders import LEAVE_GIVEN, Decision, Rank, decisions_in
from rulings.record.parties import (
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
_REMANDS = re.compile(r"zurück ?(?:zu)?verw[ie]{2}sen(?! (?:worden|hat))")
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
_CHANGES = re.compile(
    r"(?:Urteil|Beschlu|Gerichtsbescheid).{0,300}?geändert|[Ää]nderung des", re.DOTALL
)
_ORDERS_DEFENDANT = re.compile(
    r"(?:Beklagte|Antragsgegner)\w* wird .{0,300}?(?:verurteilt|verpflichtet)"
)
_APPEAL_NAME = re.compile(r"\b(?:Berufung|Revision|Rechtsbeschwerde|Beschwerde|Rechtsmittel)\b")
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
    if not decisions or _is_criminal_verdict(decisions, text):
        return []
    return [_remedy(case, text, setting) for case in _cases(decisions)]


def outcome_of(tenor: str, remedies: list[Remedy]) -> Outcome | None:
    """None where the Tenor does not say, or decides several appeals differently."""
    if _REFERS.search(tenor):
        return "referred"
    outcomes = {remedy.outcome for remedy in remedies}
    return outcomes.pop() if len(outcomes) == 1 else None


def appellants_of_open_case(setting: Setting) -> list[Party]:
    """Who appealed, where the Tenor only refers a question, gives notice or ends the case."""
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
    if alters and court and court.level == SUPREME:
        decisions = [d for d in decisions if "erufung" not in (d.name or "")] or decisions
    top = max((decision.rank for decision in decisions), default=Rank.ACTION)
    return [d for d in decisions if d.rank in (top, Rank.SOME_APPEAL)]


def _as_action(decision: Decision) -> Decision:
    return Decision(
        Rank.ACTION, decision.name, None, decision.succeeds, decision.in_part, decision.sentence
    )


def _is_criminal_verdict(decisions: list[Decision], tenor: str) -> bool:
    return decisions[0].rank == Rank.ACTION and decisions[0].succeeds and "Angeklagte" in tenor


def _cases(decisions: list[Decision]) -> list[_Case]:
    """The decisions by remedy. One that names nobody goes with those before it."""
    rank = max(decision.rank for decision in decisions)
    if rank == Rank.ACTION:
        named = next((d for d in decisions if d.name), decisions[0])
        return [_Case(rank, named.name, named.whose, decisions)]
    cases: list[_Case] = []
    for decision in sorted(decisions, key=lambda d: (not d.succeeds, not d.whose)):
        joined = [case for case in cases if _belongs_to(case, decision)]
        if not joined:
            joined = [_Case(rank, None, decision.whose)]
            cases += joined
        for case in joined:
            case.decisions.append(decision)
            case.whose = case.whose or decision.whose
            case.name = case.name or (decision.name if decision.rank == rank else None)
    return cases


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
    name = case.name or _unnamed(case, setting)
    is_appeal = case.rank > Rank.ACTION
    whose = case.whose or (_appellant(name, outcome, tenor, setting) if is_appeal else None)
    parties = parties_in(whose) if whose else ()
    if Rank.ACTION < case.rank < Rank.CONSTITUTIONAL and not parties and outcome == "granted":
        parties = _favoured_by(tenor)
    elif not parties and (case.rank == Rank.CONSTITUTIONAL or "lage" in name):
        parties = ("plaintiff",)
    elif not (parties or is_appeal):
        parties = _applicant(outcome, tenor, setting)
    if case.rank == Rank.LEAVE and "ulassung" not in name:
        wanted = "Rechtsbeschwerde" if "Rechtsbeschwerde" in tenor else "Berufung"
        plural = "n" if name.endswith("n") else ""
        is_complaint = name.startswith("Beschwerde")
        name = (
            f"Nichtzulassungsbeschwerde{plural}"
            if is_complaint
            else f"{name} auf Zulassung der {wanted}"
        )
    sentences = {d.sentence.index: d.sentence.text for d in case.decisions}
    return Remedy(
        name,
        is_appeal,
        case.whose or (whose and in_genitive(whose)),
        list(parties),
        outcome,
        outcome == "dismissed" and any(map(_says_inadmissible, sentences.values())),
        sorted(sentences),
    )


def _outcome(case: _Case, tenor: str) -> Outcome:
    lost = [decision for decision in case.decisions if not decision.succeeds]
    if not lost:
        return "granted"
    if len(lost) < len(case.decisions):
        return "partly_granted"
    # "Im Übrigen" follows either a success that we have not understood, or a settlement.
    is_rest = all(re.search(r"[Ii]m [Üü]brigen|eiter ?gehend", d.sentence.text) for d in lost)
    has_before = not tenor.startswith(lost[0].sentence.text)
    return (
        "partly_granted" if is_rest and has_before and not _SETTLED.search(tenor) else "dismissed"
    )


def _says_inadmissible(order: str) -> bool:
    return ("unzulässig" in order and "unbegründet" not in order) or "nicht eingetreten" in order


def _unnamed(case: _Case, setting: Setting) -> str:
    """The name of a remedy that the Tenor decides without naming it."""
    opening = setting.reasons[:_OPENING]
    if case.rank == Rank.ACTION:
        return (
            "Klage" if "Kläger" in setting.head + setting.facts[:_OPENING] + opening else "Antrag"
        )
    return _appeal_in_reasons(setting)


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
        or appellant_in_text(f"{setting.facts[-2 * _OPENING :]}\n{setting.reasons}", noun)
        or appellant_in_text(setting.facts, noun)
    )


def _favoured_by(tenor: str) -> tuple[Party, ...]:
    if _ORDERS_DEFENDANT.search(tenor):
        return ("plaintiff",)
    return tuple(filter(None, map(opponent_of, parties_in(bearer_of_costs(tenor) or ""))))


def _applicant(outcome: Outcome, tenor: str, setting: Setting) -> tuple[Party, ...]:
    """Who made a motion. Before a higher court that need not be the plaintiff."""
    payer = bearer_of_costs(tenor) if outcome == "dismissed" else None
    if payer:
        return parties_in(payer)
    is_first_instance = (
        not setting.court or setting.court.is_first_instance or "Antragsteller" in setting.head
    )
    return ("plaintiff",) if is_first_instance else ()
