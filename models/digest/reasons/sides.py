"""For which side a sentence speaks. A point that the loser won would mislead as a reason."""

from dataclasses import replace

from models.digest.case import Case
from rulings.german.rules import Rule, in_clause, one_of, whole
from rulings.ruling import Metadata

_OPENING = 3  # sentences
_BELOW = (
    r"(?:\w+gerichts?|Vorinstanz(?:en)?|Strafkammer|Tatrichters?|FG|LSG|SG|Fachsenats?"
    r"|Berufungsurteil)\b"
)
_APPEAL = r"d(?:ie|er) (?:Revision|Rechtsbeschwerde|Beschwerde|Berufung)\b"
_RIGHTLY = (
    r"(?<!nicht )\b(?:(?:[Zz]u|[Mm]it) Recht|[Zz]utreffend(?:erweise)?|[Rr]echtsfehlerfrei"
    r"|[Oo]hne Rechtsfehler|[Rr]ichtig)\b"
)
_WRONGLY = r"\b(?:[Zz]u Unrecht|[Rr]echtsfehlerhaft|[Uu]nzutreffend|[Oo]hne Erfolg|[Vv]ergeblich)\b"
_UPHOLDS = Rule(
    rf"^{in_clause(60)}{_BELOW}{in_clause(160)}(?:{_RIGHTLY}|nicht zu beanstanden)",
    rf"^{in_clause(30)}{_RIGHTLY}{in_clause(40)}{_BELOW}",
    rf"^{in_clause(30)}[Nn]icht zu beanstanden ist\b.{{0,40}}{_BELOW}",
    rf"^{in_clause(30)}{_WRONGLY}{in_clause(30)}{_APPEAL}",
    matches=[
        "Zutreffend hat das Landgericht die Frist berechnet.",
        "Ohne Erfolg rügt die Revision.",
    ],
    rejects=["Das Landgericht hat die Frist nicht zutreffend berechnet."],
)
_FAULTS = Rule(
    rf"^{in_clause(30)}{_BELOW}{in_clause(160)}\b(?:zu Unrecht|rechtsfehlerhaft|verkannt)\b",
    rf"^{in_clause(20)}{_WRONGLY} \w+ d(?:as|ie|er) {_BELOW}",
    rf"^{in_clause(20)}{_RIGHTLY} \w+ (?:sich )?{_APPEAL}",
    matches=["Zu Unrecht hat das Landgericht den Vertrag für nichtig gehalten."],
    rejects=["Zu Unrecht rügt die Revision das Urteil des Landgerichts."],
)
_CLAIMANT = r"(?:Kläger|Antragsteller)\w*"
_CLAIM = r"(?:\w*[Aa]nspr[uü]ch\w*|\w*[Zz]ugang\w*|\w*[Ee]insicht\w*|\w*[Bb]egehren)"
_NOT = Rule(
    whole(r"nicht|[Kk]eine?[mnrs]?|[Ww]eder|nur|lediglich|allein|ausschließlich|erst|[Nn]icht"),
    matches=["Er haftet nicht."],
    rejects=["Er haftet."],
)
# What speaks for the claim, unless it is denied, and then it speaks against it.
_FOR_THE_CLAIM = Rule(
    rf"\b[Dd](?:er|ie) {_CLAIMANT} (?:hat|haben|besitzt)\b{in_clause(120)}\b\w*[Aa]nspruch\b",
    rf"\b[Dd](?:em|er|en) {_CLAIMANT} steh(?:t|en)\b{in_clause(120)}nspr{in_clause(160)} zu\b",
    rf"\b{_CLAIMANT} {in_clause(120)}\b(?:anspruchsberechtigt|antragsberechtigt|klagebefugt)\b",
    whole(one_of("anspruchsverpflichtet auskunftspflichtig informationspflichtig")),
    rf"\bbesteht {in_clause(40)}\b\w*[Aa]nspruch\b|nspruch {in_clause(80)}\bbesteht\b",
    r"\b(?:informationspflichtige|auskunftsverpflichtete) Stelle",
    rf"\b(?:Beklagte|Antragsgegner)\w* ist {in_clause(80)}verpflichtet\b",
    rf"\bAnwendungsbereich {in_clause(80)}eröffnet\b",
    matches=["Der Kläger hat einen Anspruch auf Auskunft."],
    rejects=["Der Beklagte hat einen Anspruch auf Auskunft."],
)
_AGAINST_THE_CLAIM = Rule(
    rf"^(?:Dem|Einem|Der|Den) (?:\w+ ){{0,4}}{_CLAIM} {in_clause(220)}\bentgegen\b(?! de)",
    rf"^D(?:er|ie) (?:\w+ ){{0,3}}{_CLAIM} {in_clause(160)}\b(?:ausgeschlossen|scheitert)\b",
    rf"\bist der {_CLAIM} {in_clause(80)}\bausgeschlossen\b",
    rf"\bergibt sich ein Ausschluss de[sr] {_CLAIM}",
    rf"^Der (?:Ausschluss|Ablehnungs|Versagungs)grund {in_clause(160)}\b(?:greift|liegt|gegeben)\b",
    matches=["Dem Anspruch steht die Verjährung entgegen."],
    rejects=["Der Kündigung steht die Frist entgegen."],
)
_ANOTHERS_CLAIM = Rule(
    r"nspr[uü]che?s? de[sr] (?:Beigeladenen|Beklagten|Schuldner\w*|Antragsgegner\w*)",
    matches=["Der Anspruch des Beklagten ist ausgeschlossen."],
    rejects=["Der Anspruch des Klägers ist ausgeschlossen."],
)
_RESISTS = Rule(
    r"\b(?:wende[tn]|wehr(?:t|en)) sich\b|\buntersag|aufschiebende Wirkung",
    matches=["Die Klägerin wendet sich gegen die Herausgabe ihrer Daten."],
    rejects=["Die Klägerin begehrt Einsicht."],
)
_ONLY_ADMITS = Rule(
    rf"^Die {in_clause(40)}[Kk]lage ist {in_clause(80)}\b(?:zulässig|statthaft)\b",
    r"(?:\bum|\bsind|\bstellen .{0,60}?) (?:(?:amtliche I|Umwelti)nformationen|Akten im Sinne)\b",
    r"\b(?:dem Grunde nach|im Grundsatz|an sich|vom Ansatz her)\b",
    matches=["Die Klage ist als Leistungsklage zulässig."],
    rejects=["Die Klage ist unzulässig."],
)
_THE_RESULT = Rule(
    _FOR_THE_CLAIM,
    r"\b(?:ist|sind) .{0,200}\b(?:rechtmäßig|rechtswidrig|(?:un)?begründet)\b",
    rf"^Ein Anspruch {in_clause(200)}\bscheidet aus\b",
    r"^Die (?:Klage|Berufung|Revision|Beschwerde) hat .{0,30}Erfolg",
    r"\b(?:nicht zu beanstanden|rechtsfehlerfrei)\.$",
    r"\bzu Recht .{0,200}\b(?:verneint|abgewiesen|abgelehnt|stattgegeben)\.$",
    matches=["Der Bescheid ist rechtmäßig.", "Der Kläger hat keinen Anspruch auf Auskunft."],
    rejects=["Die Akten sind geheim."],
)
_A_GROUND = Rule(
    whole("weil|[Dd]a|denn|indem|mangels|wenn|dass|daß|sondern|nur|Stelle|Anwendungsbereich"),
    matches=["Er haftet, weil er säumt."],
    rejects=["Er haftet."],
)


def only_restates(text: str) -> bool:
    """It says who is right, and not why."""
    return _THE_RESULT.search(text) is not None and not _A_GROUND.search(text)


def is_for_the_loser(text: str, metadata: Metadata) -> bool:
    """Never where the result is split, so that each side has won something."""
    if metadata.appellants and metadata.winner != "split":
        against = {"granted": _UPHOLDS, "dismissed": _FAULTS}.get(metadata.outcome or "")
        if against and against.search(text):
            return True
    clause = text.partition(", ")[0]
    if metadata.winner not in ("plaintiff", "defendant") or _ANOTHERS_CLAIM.search(clause):
        return False
    is_denied, has_won = _NOT.search(clause) is not None, metadata.winner == "plaintiff"
    if _AGAINST_THE_CLAIM.search(clause):
        return is_denied != has_won
    if _FOR_THE_CLAIM.search(clause):
        return is_denied == has_won
    return not (has_won or is_denied) and _ONLY_ADMITS.search(clause) is not None


def result_for_sides(case: Case) -> Metadata:
    """Without the winner where the plaintiff resists a third party, as "the claim" is not his."""
    metadata = case.ruling.metadata
    opening = " ".join([metadata.tenor or "", *(s.text for s in case.sentences[:_OPENING])])
    if case.counts["Beigeladenen"] and metadata.winner != "split" and _RESISTS.search(opening):
        return replace(metadata, winner=None)
    return metadata
