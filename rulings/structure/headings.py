"""The headings that divide a ruling, however they are spelt or spaced."""

import re
from typing import Literal

from rulings.document import Role
from rulings.german.abbreviations import OPENERS
from rulings.german.rules import Rule, either, one_of

# "appendix" follows the reasons: advice on appeal, the lower courts, a portal's notes.
Part = Role | Literal["appendix"]
BODY: tuple[Part, ...] = ("tenor", "facts", "reasons", "dissent")

# Each in lower case, without spaces and punctuation, and with "ue" for "ü".
_NAMES: dict[Part, str] = {
    "official": r"(?:amtlicher?|gerichtlicher?)?(?:leitsa(?:tz|etze)e?){1,2}"
    r"(?:amtlich|nv|desgerichts|dessenats|derkammer|\d)?",
    "editorial": either(
        r"(?:redaktioneller?|nichtamtlicher?|eigener?|sonstiger?)\w*sa(?:tz|etze)",
        r"leitsa(?:tz|etze)(?:redaktionell|nichtamtlich)",
        r"leitsa(?:tz|etze)de[rs](?:redaktion|schriftleitung|verf|bearb|einsend|autor|herausg)\w*",
        r"\w*orientierungssa(?:tz|etze)\w*|pressemitteilung|kurztext",
    ),
    "tenor": r"(?:urteils|beschluss|entscheidungs)(?:tenor|formel)|tenor|spruch",
    "facts": r"tatbestand|(?:zum|ausdem)?sachverhalt",
    "reasons": either(
        r"(?:ausden|tatbestandund|sachverhaltund)?(?:entscheidungs|urteils|beschluss)?"
        r"gr(?:ue?|ii?)nden?",  # also as OCR reads it
        r"begruendung|rechtsausfuehrungen|rechtliche(?:beurteilung|wuerdigung)",
        r"(?:ausden)?erwaegungen|inerwaegung|d(?:as|er|ie)\w{3,40}(?:ziehtinerwaegung|erwaegt)",
    ),
    "dissent": r"(?:abweichendemeinung(?:en)?|sondervot(?:um|en))\d?",
    "appendix": either(
        r"(?:[ivx]{1,4}|[a-e1-9])?rechts(?:mittel|behelfs)(?:belehrung|hinweis)"
        r"(?:en?|(?:und|zu|fuer|betr)\w+)?",
        r"belehrung(?:zu[mr]?|ueber)\w{0,12}(?:berufung|revision|beschwerde|rechtsmittel)\w*",
        r"hinweise?(?:zu[mr]?|ueber|auf)\w{0,4}rechts(?:mittel|behelf)\w*",
        r"belehrung|rechtsbehelf|(?:wichtige)?hinweise?zureinlegung\w+",
        r"vorinstanz(?:en)?|verfahrensgang|instanzenzug",
        r"zitiervorschlag|fussnoten?|permalink|hinweiszurrechtskraft",
    ),
    "head": either(
        one_of("""
            gericht spruchkoerper aktenzeichen geschaeftszahl datum entscheidungsdatum ecli
            entscheidungsart dokumenttyp titel titelzeile rubrum kopf rechtskraft
            rechtsmittelinstanz nachinstanz nachgehend vorgehend ausdementscheidungstext
        """),
        r"normen?(?:ketten?)?|norm|rechtsquellen?|(?:schlag|stich|such)w(?:orte?|oerter)",
        r"fundstellen?|veroeffentlichtin|rechtskraeftig|hauptpunkte",
        r"sachgebiete?|weiterefundstellen\w*|dieseentscheidung(?:wird)?zitiert\w*",
    ),
}
_HEADING = re.compile("|".join(f"(?P<{part}>{names})" for part, names in _NAMES.items()))
_PARTS = {str(part): part for part in _NAMES}
_LONGEST = 70
_LETTERS = str.maketrans({"ü": "ue", "ä": "ae", "ö": "oe", "ß": "ss"})
_NOT_LETTERS = re.compile(r"[\W_]+")
_RUN_IN = re.compile(r"[^\W\d][^:.\d]{3,48}:|(?:[^\W\d] ){4,24}[^\W\d]\b(?= [IA]\.| \w\w)")
_BEFORE_SENTENCE = re.compile(r"(?:Entscheidungsgründe|Tatbestand|Gründe) (?=(\w+) )")
_ECLI = re.compile(r"ECLI:\S")
_LAST_ENUMERATOR = re.compile(r"(?<= )(?:I|A|1)\.?$")
_DISSENT = Rule(
    r"(?:Abweichende Meinung|Sondervotum) de[rs] (?:Richter|Vizepräsident|Präsident|Mitglied)",
    matches=["Abweichende Meinung der Richterin Muster"],
    rejects=["Abweichende Meinung des Schrifttums"],
    ignore_case=True,
)
_HEADNOTE_OF = re.compile(r"L ?e ?i ?t ?s ?[aä] ?t ?z ?e? zum (?:Urteil|Beschlu)", re.IGNORECASE)


def heading_of(text: str) -> Part | None:
    """The part that begins with this line, if the line is a heading and nothing else."""
    if len(text) <= 4 * _LONGEST and _DISSENT.regex.match(text):
        return "dissent"
    if not 3 < len(text) <= _LONGEST:
        return None
    if text[-1] in ".," and (text[0].islower() or text.startswith("Vorinstanz")):
        # The last word of a wrapped sentence, or a party to a Swiss case.
        return None
    match = _HEADING.fullmatch(_NOT_LETTERS.sub("", text.lower()).translate(_LETTERS))
    return _PARTS[match.lastgroup] if match and match.lastgroup else None


def run_in_heading(text: str) -> int:
    """The length of a heading that shares its line with what follows ("Tenor: Die …"), or 0."""
    if _HEADNOTE_OF.match(text):
        return text.lower().index(" zum ")
    match = None if _ECLI.match(text) else _RUN_IN.match(text)
    if match and match.end() < len(text) and heading_of(match[0]):
        return match.end()
    if (match := _BEFORE_SENTENCE.match(text)) and match[1] in OPENERS:
        return match.end()
    match = _LAST_ENUMERATOR.search(text) if len(text) < _LONGEST else None
    if match and heading_of(text[: match.start()]) in ("facts", "reasons"):
        return match.start()
    return 0
