"""What became of the appeal or the action, read from the Tenor."""

import re

from rulings.ruling import Outcome

# From the highest instance down. The Tenor also disposes of the lower ones, which do not count.
_REMEDIES = [
    re.compile(pattern)
    for pattern in (
        r"Verfassungsbeschwerde|Nichtzulassungsbeschwerde|Beschwerde(?= .{0,80}Nichtzulassung)",
        r"\w*[Rr]evision(?:en)?\b|\w*[Rr]echtsbeschwerden?\b|weitere Beschwerde",
        r"\w*[Bb]erufung(?:en)?\b|\w*[Bb]eschwerden?\b",
        r"\w*[Kk]lagen?\b|\w*[Aa]nträge\b|\w*[Aa]ntrag\b|\w*[Rr]üge\b|Erinnerung|Gegenvorstellung",
    )
]
_ANY_REMEDY = re.compile(r"Rechtsmittel[ns]?\b")
_FAILS = re.compile(
    r"\b(?:zurückgewiesen|verworfen|abgewiesen|abgelehnt)\b(?! (?:worden|hat|wurde|ist))"
)
_REJECTING = re.compile(r"[Uu]nter (?:Zurückweisung|Verwerfung|Abweisung) (.{0,90})")
_SUCCEEDS = re.compile(
    r"\b(?:aufgehoben|(?:ab)?geändert|neu ?gefa(?:ss|ß)t|zurückverwiesen|freigesprochen|stattgegeben"
    r"|verurteilt|verpflichtet|wiederhergestellt|für (?:nichtig|unwirksam) erklärt|verletz(?:t|en)"
    r"|untersagt|aufgegeben)\b(?! (?:worden|hat|wurde|ist|sind))|wird festgestellt"
)
_UPON = re.compile(
    r"\b[Aa]uf (?:die|das|den|seine|ihre) (?:[\w-]+ ){0,4}?(?=\w*(?:evision|eschwerde|erufung)|Rechtsmittel)"
)
_REST = re.compile(
    r"[Ww]eiter ?gehend|[Ii]m [Üü]brigen|[Üü]brigen? |[Ww]eitere[n]? (?:Revision|Rechtsm)"
)
_PROVISO = re.compile(r"mit der Maßgabe|mit den Maßgaben")
_SIDE_ISSUE = re.compile(r"Wiedereinsetzung|(?:Prozess|Prozeß|Verfahrens)kostenhilfe|Beiordnung")
_COSTS = re.compile(
    r"Kosten\b.{0,200}(?:tragen|auferlegt|zur Last)|\b(?:trägt|tragen) .{0,80}Kosten"
)
_REFERS = re.compile(
    r"Vorabentscheidung|(?:Gerichtshof|Großen Senat|Bundesverfassungsgericht).{0,400}"
    r"(?:vorgelegt|eingeholt)|Entscheidung des Bundesverfassungsgerichts .{0,80}eingeholt"
)
_REMANDS = re.compile(r"zurück ?(?:zu)?verw[ie]{2}sen(?! (?:worden|hat))")
_PARTY = re.compile(
    r"Staatsanwaltschaft|Nebenkläger|Angeklagte|Kläger|Beklagte|Antragsteller|Antragsgegner"
    r"|Schuldner|Gläubiger|Beteiligte|Beigeladene"
)
_WHO = re.compile(r"\w* (?:zu \d|[A-Z][a-z]{0,2}\.)")
_LONGEST_TENOR = 200  # sentences
_LONGEST_SENTENCE = 3000


def is_remanded(tenor: list[str]) -> bool | None:
    return any("zurück" in order and _REMANDS.search(order) for order in tenor) if tenor else None


def outcome_of(tenor: list[str]) -> Outcome | None:
    """None where the Tenor does not say, or decides several appeals differently."""
    orders = [order[:_LONGEST_SENTENCE] for order in tenor[:_LONGEST_TENOR]]
    if any(map(_REFERS.search, orders)):
        return "referred"
    orders = [order for order in orders if _is_on_the_merits(order)]
    remedy = next((r for r in _REMEDIES if any(_is_decided(r, order) for order in orders)), None)
    is_appeal = remedy in _REMEDIES[:3]
    won = [order for order in orders if _succeeds(order)]
    lost = [passage for order in orders for passage in _failures(order, remedy, is_appeal)]
    if not won:
        return "dismissed" if lost and not any(map(_REST.search, lost[:1])) else None
    if not lost:
        return "granted"
    winners = {party for order in won for party in _appellants(order)}
    for passage in lost:
        if not _REST.search(passage) and _names_other_appellant(passage, winners, remedy):
            return None
    return "partly_granted"


def _is_on_the_merits(order: str) -> bool:
    if _COSTS.search(order) and not (_FAILS.search(order) or "aufgehoben" in order):
        return False
    if "gegeneinander aufgehoben" in order:
        return False
    return not (_SIDE_ISSUE.search(order, 0, 120) and not _UPON.match(order))


def _is_decided(remedy: re.Pattern[str], order: str) -> bool:
    return bool(
        remedy.search(order)
        and (_FAILS.search(order) or _SUCCEEDS.search(order) or _UPON.search(order))
    )


def _succeeds(order: str) -> bool:
    if _PROVISO.search(order) and _FAILS.search(order):
        return False
    return bool(_SUCCEEDS.search(order) or (_UPON.match(order) and not _FAILS.search(order)))


def _failures(order: str, remedy: re.Pattern[str] | None, is_appeal: bool) -> list[str]:
    """The words of an order that turn the remedy down, wholly or for the rest."""
    passages = [match[1] for match in _REJECTING.finditer(order)]
    if _FAILS.search(order) and not _UPON.match(order):
        passages.append(order)
    if not is_appeal or remedy is None:
        return passages
    return [p for p in passages if _is_about(p, remedy)]


def _is_about(passage: str, remedy: re.Pattern[str]) -> bool:
    starts = [(m.start(), r) for r in (*_REMEDIES, _ANY_REMEDY) if (m := r.search(passage))]
    return not starts or min(starts, key=lambda start: start[0])[1] in (remedy, _ANY_REMEDY)


def _appellants(order: str) -> list[str]:
    upon = _UPON.search(order)
    return _parties(re.split(r" (?:wird|werden|gegen) ", order[upon.end() :])[0]) if upon else []


def _parties(text: str) -> list[str]:
    """The parties named, with the number or initial that tells them from their like."""
    parties = []
    for match in _PARTY.finditer(text):
        who = _WHO.match(text, match.end())
        parties.append(match[0] + (" " + who[0].partition(" ")[2] if who else ""))
    return parties


def _names_other_appellant(passage: str, winners: set[str], remedy: re.Pattern[str] | None) -> bool:
    if remedy not in _REMEDIES[:3]:
        return False
    losers = _parties(re.split(r" (?:gegen|soweit) ", passage)[0])
    return bool(losers) and not winners.issuperset(losers)
