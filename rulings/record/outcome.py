"""What became of the appeal or the action, read from the Tenor."""

import re

from rulings.ruling import Outcome

_REMEDY = re.compile(
    r"(?P<extraordinary>Verfassungsbeschwerde|Nichtzulassungsbeschwerde"
    r"|Beschwerde(?= .{0,80}Nichtzulassung))"
    r"|(?P<on_the_law>[Rr]evision(?:en)?\b|[Rr]echtsbeschwerden?\b|weitere Beschwerde)"
    r"|(?P<on_the_facts>[Bb]erufung(?:en)?\b|[Bb]eschwerden?\b)"
    r"|(?P<unnamed>Rechtsmittel[ns]?\b)"
    r"|(?P<action>[Kk]lagen?\b|[Aa]nträge\b|[Aa]ntrag\b|[Rr]üge\b|Erinnerung|Gegenvorstellung)"
)
# From the highest instance down. The Tenor also disposes of the lower ones, which do not count.
_APPEALS = ("extraordinary", "on_the_law", "unnamed", "on_the_facts")
_FAILS = re.compile(
    r"\b(?:zurückgewiesen|verworfen|abgewiesen|abgelehnt)\b(?! (?:worden|hat|wurde|ist))"
)
_REJECTING = re.compile(r"[Uu]nter (?:Zurückweisung|Verwerfung|Abweisung) (.{0,90})")
_SUCCEEDS = re.compile(
    r"\b(?:aufgehoben|(?:ab)?geändert|neu ?gefa(?:ss|ß)t|zurückverwiesen|freigesprochen"
    r"|stattgegeben|verurteilt|verpflichtet|wiederhergestellt|für (?:nichtig|unwirksam) erklärt"
    r"|verletz(?:t|en)|untersagt|aufgegeben)\b(?! (?:worden|hat|wurde|ist|sind))|wird festgestellt"
    r"|(?:Unter|In) (?:\w+ )?(?:Abänderung|Änderung|Aufhebung)"
    r"|aufschiebende Wirkung .{0,400}angeordnet"
)
_UPON = re.compile(
    r"\b[Aa]uf (?:die|das|den|seine|ihre) (?:[\w-]+ ){0,4}?"
    r"(?=\w*(?:evision|eschwerde|erufung)|Rechtsmittel)"
)
_UPON_UNNAMED = re.compile(r"Auf (?:die|das) Rechtsmittel")
_REST = re.compile(
    r"[Ww]eiter ?gehend|[Ii]m [Üü]brigen|[Üü]brigen? |[Ww]eitere[n]? (?:Revision|Rechtsm)"
)
_IN_PART = re.compile(_REST.pattern + "|[Ss]oweit|[Hh]insichtlich|teilweise")
_PROVISO = re.compile(r"mit der Maßgabe|mit den Maßgaben")
_SIDE_ISSUE = re.compile(r"Wiedereinsetzung|(?:Prozess|Prozeß|Verfahrens)kostenhilfe|Beiordnung")
_COSTS = re.compile(
    r"Kosten\b.{0,200}(?:tragen|auferlegt|zur Last)|\b(?:trägt|tragen) .{0,80}Kosten"
)
_REFERS = re.compile(
    r"(?:zur|um|einer) Vorabentscheidung"
    r"|(?:Gerichtshof|Großen Senat|Bundesverfassungsgericht).{0,400}(?:vorgelegt|eingeholt)"
)
_REMANDS = re.compile(r"zurück ?(?:zu)?verw[ie]{2}sen(?! (?:worden|hat))")
_PARTY = re.compile(
    r"Staatsanwaltschaft|Nebenkläger|Angeklagte|Kläger|Beklagte|Antragsteller|Antragsgegner"
    r"|Schuldner|Gläubiger|Beteiligte|Beigeladene"
)
_LONGEST_TENOR = 200  # sentences
_LONGEST_SENTENCE = 3000


def is_remanded(tenor: list[str]) -> bool | None:
    return any("zurück" in order and _REMANDS.search(order) for order in tenor) if tenor else None


def outcome_of(tenor: list[str]) -> Outcome | None:
    """None where the Tenor does not say, or decides several appeals differently."""
    orders = [order[:_LONGEST_SENTENCE] for order in tenor[:_LONGEST_TENOR]]
    if any(map(_REFERS.search, orders)):
        return "referred"
    orders = [order for order in orders if not _is_on_costs(order)]
    merits = [order for order in orders if not _is_side_issue(order)]
    if any(_succeeds(order) or _FAILS.search(order) for order in merits):
        orders = merits
    decided = {_remedy_of(order) for order in orders if _decides(order)}
    if "on_the_facts" in decided and not any(map(_UPON_UNNAMED.match, orders)):
        decided.discard("unnamed")
    appeal = next((kind for kind in _APPEALS if kind in decided), None)
    won = [order for order in orders if _succeeds(order)]
    lost = [passage for order in orders for passage in _failures(order, appeal)]
    if not won:
        return "dismissed" if lost and not any(map(_REST.search, lost[:1])) else None
    if not lost:
        return "granted"
    return None if appeal and _are_different_appeals(won, lost) else "partly_granted"


def _are_different_appeals(won: list[str], lost: list[str]) -> bool:
    """Whether some appeal fails or succeeds whole, rather than each of them in part."""
    if not all(map(_IN_PART.search, lost)):
        return True
    winners = {party for order in won for party in _appellants(order)}
    losers = [_PARTY.findall(re.split(r" (?:gegen|soweit) ", passage)[0]) for passage in lost]
    if not winners or not all(losers):
        return False
    return winners != {party for parties in losers for party in parties}


def _is_on_costs(order: str) -> bool:
    if "gegeneinander aufgehoben" in order:
        return True
    return bool(_COSTS.search(order)) and not (_FAILS.search(order) or "aufgehoben" in order)


def _is_side_issue(order: str) -> bool:
    return bool(_SIDE_ISSUE.search(order, 0, 120)) and not _UPON.match(order)


def _remedy_of(passage: str) -> str | None:
    """The kind of the first remedy that a passage names, which is the one that it is about."""
    match = _REMEDY.search(passage)
    return match.lastgroup if match else None


def _decides(order: str) -> bool:
    return bool(_FAILS.search(order) or _SUCCEEDS.search(order) or _UPON.search(order))


def _succeeds(order: str) -> bool:
    if _PROVISO.search(order) and _FAILS.search(order):
        return False
    return bool(_SUCCEEDS.search(order) or (_UPON.match(order) and not _FAILS.search(order)))


def _failures(order: str, appeal: str | None) -> list[str]:
    """The words of an order that turn the remedy down, wholly or for the rest."""
    if appeal and _UPON.match(order) and _remedy_of(order) not in (appeal, "unnamed"):
        return []
    passages = [match[1] for match in _REJECTING.finditer(order)]
    if _FAILS.search(order) and not _UPON.match(order):
        passages.append(order)
    return [p for p in passages if appeal is None or _remedy_of(p) in (appeal, "unnamed", None)]


def _appellants(order: str) -> list[str]:
    upon = _UPON.search(order)
    return (
        _PARTY.findall(re.split(r" (?:wird|werden|gegen) ", order[upon.end() :])[0]) if upon else []
    )
