"""Advice on appeal that has no plain heading."""

from rulings.german.logic import NOT
from rulings.german.rules import Rule, in_sentence
from rulings.law.remedies import NAMED_APPEAL

_THIS_RULING = (
    r"diese[nsr]? (?:Urteil|Beschlu(?:ss|ß)|Entscheid(?:ung)?|Gerichtsbescheid|Erkenntnis)"
)

# Alone it may also head a part of the reasons, so the words under it must tell.
BARE_HEADING = Rule(
    r"^(?:Rechtsmittel|RECHTSMITTEL|R e c h t s m i t t e l) ?:?$",
    matches=["RECHTSMITTEL", "Rechtsmittel:"],
    rejects=["Rechtsmittel.", "Zum Rechtsmittel"],
)
HOW_TO_APPEAL = Rule(
    r"\b(?:innerhalb|binnen|innert|einzulegen|einzureichen|Frist|Notfrist|vertreten lassen)\b",
    r"\b(?:eingelegt|erhoben|angefochten|beantragt) werden\b",
    matches=["Die Berufung ist schriftlich einzulegen."],
    rejects=["Die Berufung ist unbegründet."],
)
OPENS_ADVICE = Rule(
    # Which appeal lies. That none does is part of the reasons.
    rf"^Gegen {_THIS_RULING} (?:steht|kann|können|ist|findet)\b"
    rf"(?!{in_sentence(80)}\b{NOT})",
    rf"^(?i:{_THIS_RULING}) kann (?!nicht){in_sentence(160)}angefochten werden",
    rf"^Den Beteiligten steht {in_sentence(80)}{NAMED_APPEAL}",
    rf"^Die Nichtzulassung der Revision kann {in_sentence(120)}angefochten werden",
    rf"^(?i:{_THIS_RULING}) ist mit de[rm] \w+ anfechtbar",
    rf"^Gegen (?:das Urteil|den Beschluss) kann (?![^,]*\b{NOT})"
    r"[^,]{0,80} eingelegt werden\.",
    rf"^Die Beteiligten können gegen {_THIS_RULING} ",
    r"^Gegen die (?:Streitwertfestsetzung|Festsetzung des Streitwerte?s) "
    rf"(?:steht|kann|ist|findet)\b(?!{in_sentence(80)}\b{NOT})",
    # By when, and how.
    rf"^Die \w+ ist (?:innerhalb|binnen) {in_sentence(40)}nach Zustellung {_THIS_RULING}e?s? ",
    rf"^(?:Innerhalb|Binnen|Innert) {in_sentence(40)}nach (?:der )?Zustellung {_THIS_RULING}e?s? "
    r"(?:kann|können)\b",
    r"^Das \w*[Vv]erfahren wird als (?:Berufungs|Revisions)verfahren fortgesetzt"
    r".{0,300}(?:Begründung|begründen)",
    r"^Vor dem \w+ (?:muss sich jeder|müssen sich die) Beteiligte",
    matches=[
        "Gegen dieses Urteil steht den Beteiligten die Berufung zu.",
        "Binnen eines Monats nach Zustellung dieses Urteils kann Berufung eingelegt werden.",
        "Dieser Beschluss kann mit der Beschwerde angefochten werden.",
    ],
    rejects=[
        "Gegen dieses Urteil ist ein Rechtsmittel nicht gegeben.",
        "Gegen dieses Urteil richtet sich die Berufung.",
    ],
)
