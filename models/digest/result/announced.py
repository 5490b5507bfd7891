"""The result of a ruling that comes without its Tenor: the verdict with which its reasons open."""

import re

from models.digest.case import Case
from models.digest.parties import name_of
from models.digest.sentences import edited
from models.holding.drafting.edits.references import points_back
from models.summarizer import Passage
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, in_sentence

_ANNOUNCES = Rule(
    rf"^D(?:er|ie|as) {in_sentence(160)}\b(?:hat|haben|bleib\w+|ist|sind) .*"
    r"(?:Erfolg|erfolglos|begründet|unzulässig)\b",
    matches=["Die Revision des Angeklagten hat keinen Erfolg."],
    rejects=["Hat die Revision Erfolg, so haftet er."],
)
_DESCRIBED = Rule(
    r"^(?:D(?:ie|as)|Seine?|Ihre?) [^;]{0,200}?"
    r"\b(?P<name>Revision(?:en)?|Rechtsmittel|Berufung|Beschwerde|Rechtsbeschwerde)\b"
    r"(?P<whose> de[sr] \w+)?(?:, d(?:ie|as) [^;]{0,200}?,)?(?= (?:hat|haben|bleib|ist|sind))",
    matches=["Die hiergegen gerichtete Revision des Angeklagten hat Erfolg."],
    rejects=["Die Klage hat Erfolg."],
)
_TO_THE_EXTENT = Rule(
    r"(?:nur |lediglich )?(?:in dem|den) aus de[mr] \w+ ersichtlichen (?:\w+ )?"
    r"(?:Umfang Erfolg|Teilerfolg).*",
    r"(?:nur |lediglich )?insoweit Erfolg, (?:als|dass|daß) .*",
    matches=["Sie hat in dem aus der Beschlussformel ersichtlichen Umfang Erfolg."],
    rejects=["Sie hat in vollem Umfang Erfolg."],
)
_GIVES_GROUNDS = Rule(
    r"^(?!.*(?:Erfolg|\bist\b|\bsind\b)).*\b(?:hat|haben) .* begründet\.",
    matches=["Die Revision hat der Verteidiger fristgerecht begründet."],
    rejects=["Die Revision ist begründet."],
)
_OF_A_PART = Rule(
    r"^[^,;]* unbegründet, soweit (?!.*Erfolg)",
    r"^(?:[^,;]* )?(?:[Ii]m [Üü]brigen|[Aa]nsonsten|weiter ?gehende|[Ii]nsoweit(?! Erfolg))\b",
    matches=["Im Übrigen bleibt die Revision ohne Erfolg."],
    rejects=["Die Revision hat zum Strafausspruch Erfolg; im Übrigen ist sie unbegründet."],
)
_LONGEST_VERDICT = 35  # words


def announced(case: Case) -> Passage | None:
    for place in [place for place, kind in case.verdicts.items() if kind == "remedy"][:2]:
        text = re.sub(r" +(?=[ ,.])", "", without_parentheses(case.sentences[place].text))
        if _OF_A_PART.match(text):
            return None
        if _GIVES_GROUNDS.search(text):
            continue
        text = _TO_THE_EXTENT.sub("teilweise Erfolg.", text)
        text = edited(_DESCRIBED.sub(lambda found: _plainly(case, found), text))
        if _ANNOUNCES.match(text) and text.count(" ") < _LONGEST_VERDICT and not points_back(text):
            return Passage(text, (case.sentences[place],))
    return None


def _plainly(case: Case, found: re.Match[str]) -> str:
    is_neuter = found["name"] == "Rechtsmittel" and found[0].split()[0] in ("Das", "Sein", "Ihr")
    whose, appellants = found["whose"] or "", case.ruling.metadata.appellants
    if not whose and len(appellants) == 1 and (name := name_of(case, appellants[0])):
        is_several = found["name"] in ("Revisionen", "Rechtsmittel") and not is_neuter
        whose = "" if is_several else f" {name.genitive}"
    return f"{'Das' if is_neuter else 'Die'} {found['name']}{whose}"
