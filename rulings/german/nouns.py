"""What belongs to a noun, so that no verb may come between them."""

from collections.abc import Sequence

# For each preposition, the ends of the nouns that govern it.
_GOVERNED = {
    "an am": "anforderung anforderungen interesse zweifel anteil teilnahme beteiligung bindung "
    "recht",
    "auf": "anspruch ansprüche recht antrag anträge klage verzicht hinweis einfluss vertrauen",
    "aus": "anspruch ansprüche einkünfte forderung forderungen ausscheiden haftung rechte erlös",
    "für": "sicherheit grund anlass haftung kosten frist voraussetzung voraussetzungen vergütung "
    "gebühr anhaltspunkte aufwendungen zuständigkeit entgelt ersatz raum",
    "gegen gegenüber": "anspruch ansprüche klage beschwerde verstoß rechtsmittel berufung revision "
    "einspruch widerspruch forderung pflicht drohung bedenken",
    "in": "eingriff einsicht vertrauen vollstreckung einwilligung wiedereinsetzung regelung "
    "aufnahme",
    "mit": "vertrag vereinbarung aufrechnung zusammenhang vergleich vereinbarkeit",
    "nach": "frage",
    "über": "entscheidung vorschrift vorschriften auskunft vereinbarung vertrag information "
    "informationen belehrung irrtum streit regelung regelungen",
    "von vom": "ung heit keit ausnahme kenntnis rücktritt erwerb",
    "vor": "schutz",
    "wegen": "haftung verurteilung kündigung anspruch ansprüche anfechtung",
    "zu zum zur": "pflicht verpflichtung befugnis recht zugang zustimmung angaben regelung frist "
    "berechtigung ermächtigung verhältnis",
    "zwischen": "verhältnis vertrag zusammenhang streit vereinbarung abgrenzung beziehungen",
}
_NOUNS = {word: tuple(ends.split()) for key, ends in _GOVERNED.items() for word in key.split()}
_NAMES_A_NORM = ("§", "§§", "Art.")


def belongs_to_noun(noun: str, following: Sequence[str]) -> bool:
    """Whether the words after `noun` may well be its attribute: "Anspruch [auf Zahlung]"."""
    first, second = (*following[:2], "", "")[:2]
    if not noun[:1].isupper() or not noun[-1].islower():
        return False
    if first in ("des", "eines", *_NAMES_A_NORM) or second in _NAMES_A_NORM:
        return True
    return governs(noun, first)


def governs(noun: str, preposition: str) -> bool:
    return noun[:1].isupper() and noun.lower().endswith(_NOUNS.get(preposition, ()))
