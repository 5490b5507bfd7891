"""For which side a sentence speaks. A point that the loser won would mislead as a reason.

The rules read a sentence `by_role`: "Kläger" is any plaintiff, and "Revision" any appeal.
"""

from dataclasses import replace

from models.digest.case import Case
from models.digest.reasons.roles import by_role
from rulings.german.logic import IF_WORD, NOT
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, in_clause, one_of, whole
from rulings.german.views import IN_VAIN, OPINION, RIGHTLY, WRONGLY
from rulings.ruling import Metadata, Party

_OPENING = 3  # sentences
_BELOW = r"(?:Vorinstanz|Fachsenats?|Berufungsurteil)\b"
_APPEAL = r"d(?:ie|er) Revision\b"
_RIGHTLY = rf"(?<!nicht )\b{RIGHTLY}(?:erweise)?\b"
_WRONGLY = whole(WRONGLY, IN_VAIN)
_CONTRARY_TO = rf"(?:[Ee]ntgegen de[mr] (?:\w+ )?(?:{OPINION}|Vortrag)|Einw[aä]nd\w*) de[sr] "
# The court below was right, or the appeal is wrong.
_UPHOLDS = Rule(
    rf"^{in_clause(120)}{_CONTRARY_TO}Revision\b",
    rf"^{in_clause(60)}{_BELOW}{in_clause(160)}(?:{_RIGHTLY}|nicht zu beanstanden)",
    rf"^{in_clause(30)}{_RIGHTLY}{in_clause(40)}{_BELOW}",
    rf"^{in_clause(30)}[Nn]icht zu beanstanden ist\b.{{0,40}}{_BELOW}",
    rf"^{in_clause(30)}{_WRONGLY}{in_clause(30)}{_APPEAL}",
    rf"^D(?:as|er|ie) {_BELOW} hat {in_clause(260)}\bnicht (?:verletzt|verstoßen|verkannt)\b",
    rf"^Der Schuldspruch {in_clause(200)}[Pp]rüfung stand\b",
    matches=[
        "Zutreffend hat die Vorinstanz die Frist berechnet.",
        "Ohne Erfolg rügt die Revision.",
    ],
    rejects=["Die Vorinstanz hat die Frist nicht zutreffend berechnet."],
)
# The court below was wrong, or the appeal is right.
_FAULTS = Rule(
    rf"^{in_clause(120)}{_CONTRARY_TO}{_BELOW}",
    rf"^{in_clause(60)}{_BELOW} {in_clause(20)}nicht (?:zu folgen|gefolgt)",
    r"^Entgegen dem (?:Berufungs|angefochtenen )[Uu]rteil|^[^,]*nicht frei von Rechtsfehlern",
    r"^Mit d\w+ (?:\w+ ){0,3}gegebenen Begründung",
    rf"^{in_clause(200)}(?:[Pp]rüfung nicht [Ss]tand|kann nicht bestehen bleiben|keinen Bestand)\b",
    rf"^D(?:as|er|ie) {_BELOW} ist (?:(?!nicht)[^,]){{0,80}} abgewichen",
    rf"^{in_clause(30)}{_BELOW}{in_clause(160)}\b(?:zu Unrecht|rechtsfehlerhaft|verkannt)\b",
    rf"^{in_clause(20)}{_WRONGLY} \w+ d(?:as|ie|er) {_BELOW}",
    rf"^{in_clause(20)}{_RIGHTLY} \w+ (?:sich )?{_APPEAL}",
    matches=["Zu Unrecht hat die Vorinstanz den Vertrag für nichtig gehalten."],
    rejects=["Zu Unrecht rügt die Revision das Urteil der Vorinstanz."],
)
_APPROVES = Rule(
    _RIGHTLY,
    r"nicht zu beanstanden|keinen .{0,30}Bedenken|\btrifft zu\b|(?<!keinen )\bBestand\.",
    r"^(?!.*\b(?:nicht|nur)\b).*[Pp]rüfung stand\.",
    matches=["Die Kürzung ist nicht zu beanstanden."],
    rejects=["Die Kürzung hat keinen Bestand."],
)
_FINDS_NO_FAULT = Rule(
    r"^[^,;]*\bkeinen (?:[\w ]{0,40} )?Rechtsfehler[^,;]*$",
    matches=["Die Prüfung des Urteils hat keinen Rechtsfehler ergeben."],
    rejects=["Das Urteil zeigt keinen Rechtsfehler, weil er gestanden hat."],
)
_APPROVES_THE_APPEAL = Rule(
    rf"(?:{_APPEAL}|Generalbundesanwalt|Staatsanwaltschaft|Beschwerdeführer\w*) {in_clause(60)}"
    rf"{_RIGHTLY}",
    rf"{_RIGHTLY} (?:rügt|beanstandet|macht|wendet)|nicht {in_clause(40)}rechtsfehlerfrei",
    # Only the findings are approved, from which the court below drew the wrong conclusion.
    r"rechtsfehlerfrei (?:festgestellten|getroffenen Feststellungen tragen) "
    rf"(?!.*(?:beanstanden|Bedenken)).*\b{NOT}\b",
    matches=[
        "Wie die Revision zu Recht rügt, fehlt der Vorsatz.",
        "Die rechtsfehlerfrei getroffenen Feststellungen tragen die Maßregel nicht.",
    ],
    rejects=["Die Vorinstanz hat den Vorsatz zu Recht bejaht."],
)
_DISAPPROVES = Rule(
    rf"{_BELOW} {in_clause(120)}(?<!nicht )\b(?:zu Unrecht|rechtsfehlerhaft|verkannt)\b",
    r"[Vv]on Rechtsfehlern? beeinflusst",
    matches=["Indem die Vorinstanz die Frist verkannt hat, irrt es."],
    rejects=["Die Vorinstanz hat die Frist nicht verkannt."],
)
_ADMITS = Rule(
    rf"^D(?:ie|er|as) {in_clause(40)}(?:lage|ntrag|Revision)\b"
    r"[^,]{0,200}\b(?:zulässig|statthaft)\b",
    matches=["Die Revision ist nach § 574 ZPO statthaft."],
    rejects=["Die Kündigung ist zulässig."],
)
_GRANTS_A_POINT = Rule(
    r"^[^,]{0,200}\b(?:[Aa]llerdings|[Ff]reilich|Ausgangspunkt|für sich genommen)\b",
    matches=["Allerdings ist die Frist gewahrt."],
    rejects=["Die Frist ist gewahrt."],
)
_IS_WRONG = {
    party: Rule(
        rf"^{in_clause(120)}{_CONTRARY_TO}{name}",
        rf"^{in_clause(20)}(?:{_WRONGLY} \w+|verkennt|übersieht) (?:sich )?d(?:er|ie) {name}",
        rf"^D(?:er|ie) {name} (?:verkennt|übersieht|kann {in_clause(120)}nicht mit Erfolg)",
        rf"^D(?:er|ie) {name} (?:hat|haben) {in_clause(80)}nicht (?:\w+ )?glaubhaft gemacht",
        matches=[f"Ohne Erfolg rügt der {name} die Frist."],
        rejects=[f"Zu Recht rügt der {name} die Frist."],
    )
    for party, name in (("plaintiff", "Kläger"), ("defendant", "Beklagte"))
}
_CLAIM = r"(?:\w*[Aa]nspr[uü]ch\w*|\w*[Zz]ugang\w*|\w*[Ee]insicht\w*|\w*[Bb]egehren)"
_NOT = Rule(
    whole(f"(?i:{NOT})", "[Ww]eder|erst"),
    r"\b(?:nur|lediglich|allein|ausschließlich)\b(?! (?:möglich|geboten|in Betracht|maßgeb))",
    matches=["Er haftet nicht."],
    rejects=["Er haftet."],
)
# What speaks for the claim, unless it is denied, and then it speaks against it.
_FOR_THE_CLAIM = Rule(
    rf"\b[Dd](?:er|ie) Kläger (?:hat|haben|besitzt)\b{in_clause(120)}\b\w*[Aa]nspruch\b",
    rf"\b[Dd](?:em|er|en) Kläger steh(?:t|en)\b{in_clause(120)}(?:nspr|srecht)"
    rf"{in_clause(160)} zu\b",
    rf"\bsteh(?:t|en) d(?:em|er|en) Kläger {in_clause(160)}(?:nspruch|srecht)\b.* zu\b",
    rf"\b(?:eröffnet|begründet|gewährt|folgt) {in_clause(40)}\b[Ee]in(?:en)? \w*[Aa]nspruch\b",
    rf"\bKläger {in_clause(120)}\b(?:anspruchsberechtigt|antragsberechtigt|klagebefugt)\b",
    whole(one_of("anspruchsverpflichtet auskunftspflichtig informationspflichtig")),
    rf"\bbesteht {in_clause(40)}\b\w*[Aa]nspruch\b|nspruch {in_clause(80)}\bbesteht\b",
    r"\b(?:informationspflichtige|auskunftsverpflichtete) (?:\w+ )?Stelle",
    rf"\bBeklagte ist {in_clause(80)}verpflichtet\b",
    rf"\bAnwendungsbereich {in_clause(80)}eröffnet\b",
    matches=["Der Kläger hat einen Anspruch auf Auskunft."],
    rejects=["Der Beklagte hat einen Anspruch auf Auskunft."],
)
# The same, in words that also say where the claim comes from or how far it goes.
_GROUNDS_THE_CLAIM = Rule(
    rf"^(?:Der|Ein) {in_clause(40)}nspruch {in_clause(200)}\b(?:ergibt sich|folgt|gegeben)\b",
    rf"^(?:Der|Ein) {in_clause(40)}nspruch {in_clause(160)}steht d\w+ Kläger .*zu\b",
    rf"^D(?:er|ie) Kläger (?:kann|können) {in_clause(40)}nspruch .*(?:her|ab)leiten",
    rf"^D(?:er|ie) Kläger (?:kann|können) {in_clause(160)}\b(?:verlangen|beanspruchen)\b",
    matches=["Der Anspruch folgt aus § 1 IFG.", "Der Kläger kann Zahlung verlangen."],
    rejects=["Die Beklagte kann Zahlung verlangen."],
)
# Something bars the claim. Denied, it speaks for it.
_AGAINST_THE_CLAIM = Rule(
    rf"^(?:Dem|Einem|Der|Den) (?:\w+ ){{0,4}}{_CLAIM} {in_clause(220)}\bentgegen\b(?! de)",
    rf"^D(?:er|ie) (?:\w+ ){{0,6}}{_CLAIM} {in_clause(160)}\b(?:ausgeschlossen|scheitert)\b",
    rf"\bist der {_CLAIM} {in_clause(80)}\bausgeschlossen\b",
    rf"\bsteh(?:t|en) (?:dem|einem) (?:\w+ ){{0,3}}{_CLAIM} {in_clause(160)}\bentgegen\b(?! de)",
    rf"\bstehen (?:der|einer) \w*[Ee]insicht {in_clause(160)}\bentgegen\b(?! de)",
    rf"{_CLAIM}\w* {in_clause(120)}\b(?:ausschließende Wirkung|Sperrwirkung)",
    rf"^Ein Anspruch {in_clause(200)}\bscheidet\b{in_clause(60)} aus\b",
    rf"\bergibt sich ein Ausschluss de[sr] {_CLAIM}",
    rf"^Der (?:Ausschluss|Ablehnungs|Versagungs)grund {in_clause(160)}\b(?:greift|liegt|gegeben)\b",
    matches=["Dem Anspruch steht die Verjährung entgegen."],
    rejects=["Der Kündigung steht die Frist entgegen."],
)
_ANOTHERS_CLAIM = Rule(
    r"nspr[uü]che?s? de[sr] (?:Beigeladenen|Beklagte|Schuldner)",
    matches=["Der Anspruch des Schuldners ist ausgeschlossen."],
    rejects=["Der Anspruch des Klägers ist ausgeschlossen."],
)
_RESISTS = Rule(
    r"\b(?:wende[tn]|wehr(?:t|en)) sich\b|\buntersag|aufschiebende Wirkung",
    matches=["Die Klägerin wendet sich gegen die Herausgabe ihrer Daten."],
    rejects=["Die Klägerin begehrt Einsicht."],
)
_ONLY_ADMITS = Rule(
    rf"^Die {in_clause(40)}[Kk]lage ist {in_clause(80)}\b(?:zulässig|statthaft)\b",
    r"\b(?:um|sind|stellen)(?: [^,]{0,60}?)? "
    r"(?:(?:amtliche I|Umwelti)nformation(?:en)?|Akten im Sinne|amtlichen Zwecken)\b",
    rf"\bzur Verfügung über {in_clause(120)}berechtigt|\bverfügungsbe(?:fugt|rechtigt)\b",
    rf"\bist {in_clause(30)}Behörde {in_clause(20)}(?:im Sinne|i ?S)",
    r"\b(?:dem Grunde nach|im Grundsatz|an sich|vom Ansatz her)\b",
    matches=["Die Klage ist als Leistungsklage zulässig."],
    rejects=["Die Klage ist unzulässig."],
)
_ON_ADMISSIBILITY = Rule(
    rf"\b(?:fehlt|entfällt) {in_clause(40)}nicht {in_clause(30)}"
    r"Rechtsschutz(?:bedürfnis|interesse)",
    rf"^Der Zulässigkeit {in_clause(120)}nicht entgegen",
    matches=["Der Klage fehlt nicht das Rechtsschutzbedürfnis."],
    rejects=["Der Klage fehlt das Rechtsschutzbedürfnis."],
)
# In camera, a secret is often granted, and its keeper still loses on the weighing.
_KEEPS_SECRET = Rule(
    rf"^(?!.*\b(?:{NOT}|nur|{IF_WORD})\b).*\bWesen nach geheim",
    matches=["Die Verträge sind ihrem Wesen nach geheim."],
    rejects=["Die Verträge sind nicht ihrem Wesen nach geheim."],
)
_INADMISSIBLE = Rule(
    rf"\b(?:Klage|Antrag de[sr] Kläger) {in_clause(60)}\bunzulässig\b",
    matches=["Insoweit ist die Klage unzulässig."],
    rejects=["Die Kündigung ist unzulässig."],
)
# Once its opening words are edited away, it would speak of the whole case.
_OF_THE_REST = Rule(
    rf"^(?:{in_clause(60)} )?(?:[Ii]m [Üü]brigen|[Aa]nsonsten) {in_clause(120)}"
    r"(?:unbegründet|ohne Erfolg|keinen Erfolg|rechtsfehlerfrei|zu Recht"
    r"|beanstanden|(?<!nicht )stand\b)",
    r"^D(?:ie|as) (?:weiter ?gehende )?Revision (?:ist|sind) [^,]*unbegründet",
    matches=["Im Übrigen ist die Revision unbegründet."],
    rejects=["Im Übrigen fehlt es an einem Schaden."],
)
_OF_A_PART = Rule(
    r"[Ss]oweit|[Hh]insichtlich|[Bb]ezüglich|[Ii]m [Üü]brigen|teilweise|[Ww]eitergehend|hinaus",
    matches=["Hinsichtlich der Namen ist der Anspruch ausgeschlossen."],
    rejects=["Der Anspruch ist ausgeschlossen."],
)
_THE_RESULT = Rule(
    _FOR_THE_CLAIM,
    r"\b(?:ist|sind) .{0,200}\b(?:rechtmäßig|rechtswidrig|(?:un)?begründet)\b",
    rf"^Ein Anspruch {in_clause(200)}\bscheidet aus\b",
    r"^Die (?:Klage|Revision) hat .{0,30}Erfolg",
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


def leans_to_the_loser(text: str, metadata: Metadata) -> bool:
    """By a single word, which is too little to judge its whole passage by."""
    if _GRANTS_A_POINT.search(text) or (metadata.remanded and _FINDS_NO_FAULT.search(text)):
        return True
    text = by_role(text)
    if metadata.outcome == "dismissed":
        admits = _ADMITS.search(text) and not _NOT.search(text)
        return bool(admits or (metadata.appellants and _DISAPPROVES.search(text)))
    has_succeeded = metadata.outcome in ("granted", "partly_granted") and metadata.appellants
    return bool(has_succeeded and _APPROVES.search(text) and not _APPROVES_THE_APPEAL.search(text))


def only_restates(text: str) -> bool:
    """It says who is right, and not why."""
    return not _A_GROUND.search(text) and _THE_RESULT.search(by_role(text)) is not None


def is_for_the_loser(text: str, metadata: Metadata) -> bool:
    """Where the result is split, only what denies the claim as if it had failed as a whole."""
    text = by_role(_plain(text))
    if metadata.winner == "split":
        if _OF_THE_REST.search(text):
            return True
        is_partly_won = metadata.outcome == "partly_granted" and not _OF_A_PART.search(text)
        is_his = set(metadata.appellants) <= {"plaintiff"}
        return is_partly_won and is_his and _is_against(text, "plaintiff")
    if metadata.appellants:
        against = {"granted": _UPHOLDS, "dismissed": _FAULTS}.get(metadata.outcome or "")
        if against and against.search(text):
            return True
    winner = metadata.winner
    return winner in _IS_WRONG and bool(_IS_WRONG[winner].search(text) or _is_against(text, winner))


def is_for_the_winner(text: str, metadata: Metadata) -> bool:
    if metadata.winner not in ("plaintiff", "defendant"):
        return False
    loser: Party = "plaintiff" if metadata.winner == "defendant" else "defendant"
    return is_for_the_loser(text, replace(metadata, winner=loser, outcome=None))


def _plain(text: str) -> str:
    """The stops of "§ 3 Abs. 1 S. 2" would end a rule's clause."""
    return " ".join(without_parentheses(text).replace(".", " ").split()).replace(" ,", ",")


def _is_against(text: str, party: str) -> bool:
    """By what it says of the claim."""
    clause = text.partition(", ")[0]
    if _ANOTHERS_CLAIM.search(clause):
        return False
    if party == "plaintiff" and _KEEPS_SECRET.search(text):
        return True
    is_denied, has_won = _NOT.search(clause) is not None, party == "plaintiff"
    if _AGAINST_THE_CLAIM.search(clause):
        return is_denied != has_won
    if _FOR_THE_CLAIM.search(clause) or _GROUNDS_THE_CLAIM.search(clause):
        return is_denied == has_won
    if has_won:
        return not is_denied and _INADMISSIBLE.search(clause) is not None
    return (_ON_ADMISSIBILITY if is_denied else _ONLY_ADMITS).search(clause) is not None


def result_for_sides(case: Case) -> Metadata:
    """Without the winner where the plaintiff resists a third party, as "the claim" is not his."""
    metadata = case.ruling.metadata
    opening = " ".join([metadata.tenor or "", *(s.text for s in case.sentences[:_OPENING])])
    if case.counts["Beigeladenen"] and _RESISTS.search(opening):
        outcome = None if metadata.winner == "split" else metadata.outcome
        return replace(metadata, winner=None, outcome=outcome)
    # An appeal that succeeds in form only says nothing of who was right below.
    if metadata.outcome == "granted" and metadata.winner not in (*metadata.appellants, None):
        return replace(metadata, outcome=None)
    # A conviction that is upheld with a correction is upheld by reasons that find a fault.
    if metadata.appellants == ["accused"] and "Maßgabe" in (metadata.tenor or ""):
        return replace(metadata, outcome=None)
    # Where each of several appeals gains something, none is served by what the court upholds.
    outcomes = {remedy.outcome for remedy in case.ruling.remedies}
    if "accused" in metadata.appellants and outcomes == {"granted", "partly_granted"}:
        return replace(metadata, outcome="partly_granted")
    # A plaintiff who is refused legal aid has lost, though nobody is named as the winner.
    if metadata.appellants == ["plaintiff"] and metadata.outcome == "dismissed":
        return replace(metadata, winner="defendant")
    return metadata
