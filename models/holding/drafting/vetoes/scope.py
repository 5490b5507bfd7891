"""A rule that holds only for a version of the law, or a field, that is named further up."""

import re
from collections.abc import Iterator

from models.holding.drafting.drafts import Draft
from models.holding.drafting.limits import inherits_limit
from rulings.german.logic import NOT
from rulings.german.rules import Rule, either, in_clause, in_sentence, one_of, some_words, whole
from rulings.german.words import words
from rulings.ruling import Ruling, Sentence

_YEAR = r"(?:1[89]|20)\d\d\b"
# A version of the law that is called old, or is named by its date.
_OLD_LAW = Rule(
    r"\b(?:alte|frühere|bisherige|damalige|ursprüngliche)[mnr]? (?:Recht|Rechtslage|Fassung)\b",
    rf"\b(?:bis|vor) {in_sentence(12)}\d{in_clause(6)}.{{0,30}}"
    r"\b(?:gelt|gült)\w+ (?:Fassung|Recht)",
    r"\b(?:damals|seinerzeit|früher) (?:gelt|gült)\w+ (?:Fassung|Recht)",
    r"\b(?:Recht|Rechtslage|Fassung) bis (?:zum |Ende )?\d",
    r"\b(?:Recht|Rechtslage|Fassung) vor (?:dem |der )?(?:Inkrafttreten|Neu|Reform|Änderung)",
    r"\b(?:aufgehobene|außer Kraft getretene)n? (?:§|Art\.|Vorschrift|Regelung)",
    whole("Altfälle", "Altfällen", "Altverträge", "Altverträgen", "aF", r"a\. ?F"),
    rf"\b{_YEAR} (?:\w+ )?(?:gelt|gült|maßgeb)\w+ (?:Fassung|Recht|Gesetz)",
    rf"\b(?:Fassung|Recht|Rechtslage|\w*[Gg]esetz(?:es)?|\w*[Oo]rdnung) "
    rf"(?:vo[mn]|aus dem Jahre?|des Jahres|im Jahre?) (?:\d\d?\. ?\w+\.? ?)?{_YEAR}",
    matches=[
        "Nach altem Recht gilt:",
        "Es gilt § 5 in der bis 2010 geltenden Fassung.",
        "Es gilt das Lagergesetz von 1931.",
    ],
    rejects=["Nach geltendem Recht haftet er."],
)
_ONCE_HELD = Rule(
    rf"^(?:Vor|Bis) [^,]{{0,80}}(?:{_YEAR}|[Rr]eform|Novelle|Inkrafttreten|Neuregelung|Neufassung)"
    r"[^,]{0,60} (?:galt(?:en)?|war die Rechtslage)\b",
    rf"\b(?:noch (?:das|die) \w+|gilt (?:das|die) \w+(?:gesetz|ordnung|G|O)) {_YEAR}",
    matches=["Vor der Reform galt ein strenger Maßstab.", "Anzuwenden ist noch das LagerG 1931."],
    rejects=["Vor der Tat galt er als Kaufmann."],
)
_GOVERNS = Rule(
    whole(one_of("anzuwenden anwendbar Anwendung Anzuwenden Anwendbar maßgeblich Maßgeblich")),
    whole("[Mm]aßgebend", "zu beurteilen", "(?:richte|beurteil)(?:t|en) sich", "(?:ver)?bleibt es"),
    whole("[Ee]inschlägig", "zugrunde zu legen", "wie folgt", "[Aa]uszugehen"),
    whole("Es (?:gilt|verbleibt|bleibt)", "gilt (?:noch|das|die)", "unterlieg(?:t|en)"),
    matches=["Der Fall ist nach altem Recht zu beurteilen."],
    rejects=["Nach altem Recht haftete er."],
)
_NOT_ONLY_OLD = Rule(
    whole(NOT, r"n\. ?F|nF|neue[mnr]?|jetzt|nunmehr|heute|unverändert|\w+gleich\w*"),
    matches=["Das alte Recht ist nicht anzuwenden.", "§ 5 a.F. (jetzt § 6) ist anzuwenden."],
    rejects=["Das alte Recht ist anzuwenden."],
)
_WHAT_FOLLOWS = either(
    "Folgendes",
    r"(?:die )?folgenden? \w+",
    r"(?:eine? )?(?:besondere|eigene|andere|strengere|mildere)[rs]? \w+",
    r"Sonder\w+",
    "Abweichendes",
    "Besonderheiten",
)
_SETS_A_FIELD = Rule(
    rf"^(?:Nur )?(?:[Ff]ür|[Bb]eim?|[Ii][mn]) (?!d\w+ (?:weitere|neue|erneute))(?P<field>[^:]+?) "
    rf"(?:gilt|gelten|bestehen) {some_words(2)}{_WHAT_FOLLOWS}[.:]$",
    r"^Anders (?:verhält es sich|liegt es|ist es) (?:\w+ )?(?:bei|für|im|in) (?P<other>[^,]+)\.$",
    r"^(?:(?:Etwas )?[Aa]nderes gilt|Besonderheiten (?:gelten|bestehen)) (?:(?!nicht|auch)\w+ )?"
    r"(?:beim?|für|i[mn]) (?P<special>[^,]+)\.$",
    matches=["Für die Miete von Wohnraum gilt Folgendes:", "Anders liegt es bei der Pacht."],
    rejects=["Für die Miete gilt § 535 BGB.", "Für das weitere Verfahren gilt Folgendes:"],
)
_NO_FIELD = {"Bereich", "Rahmen", "Fall", "Falle", "Fälle", "Fällen", "Einzelnen", "Übrigen"}
_LONGEST_HEADING = 60  # characters
_STEM = 5  # letters
_FURTHEST = 12  # sentences


def has_lost_its_scope(ruling: Ruling, draft: Draft) -> bool:
    """Whether what opens its passage confines it, and the draft does not say so."""
    first = draft.stated[0]
    if draft.leans_back and first.index:  # a pair brings along one sentence, and no more
        before = ruling.sentences[first.index - 1]
        if inherits_limit(first, draft.sentences[0], before):
            return True
    for above in _openings(ruling, first):
        stands_alone = len(ruling.paragraphs[above.paragraph].sentences) == 1
        is_beside = draft.stated[0].paragraph - above.paragraph <= stands_alone
        is_old = _announces_old_law(above.text) or (is_beside and _applies_old_law(above.text))
        if is_old and not (_OLD_LAW.search(draft.text) or _names_its_year(draft, above)):
            return True
        if found := _SETS_A_FIELD.match(above.text):
            field = found["field"] or found["other"] or found["special"]
            nouns = {word for word in words(field) if word.istitle()} - _NO_FIELD
            if nouns and not any(noun[:_STEM].lower() in draft.text.lower() for noun in nouns):
                return True
    return False


def _names_its_year(draft: Draft, above: Sentence) -> bool:
    return any(year in draft.text for year in re.findall(_YEAR, above.text))


def _announces_old_law(text: str) -> bool:
    if len(text) <= _LONGEST_HEADING and text[-1] != "." and _OLD_LAW.search(text):
        return True
    return text.startswith(("Nach ", "Für ", "Unter ")) and (
        text.endswith((":", "Folgendes.")) and _OLD_LAW.search(text) is not None
    )


def _applies_old_law(text: str) -> bool:
    clause = text.partition(", ")[0]
    is_applied = (_OLD_LAW.search(clause) and _GOVERNS.search(clause)) or _ONCE_HELD.search(clause)
    return bool(is_applied and not _NOT_ONLY_OLD.search(text))


def _openings(ruling: Ruling, sentence: Sentence) -> Iterator[Sentence]:
    """Its paragraph so far, and the sentences before it in the same outline item or one above."""
    outline = ruling.paragraphs[sentence.paragraph].outline
    for earlier in reversed(ruling.sentences[max(0, sentence.index - _FURTHEST) : sentence.index]):
        paragraph = ruling.paragraphs[earlier.paragraph]
        holds_it = paragraph.outline == outline[: len(paragraph.outline)]
        is_near = bool(paragraph.outline) or sentence.paragraph - earlier.paragraph <= 1
        if holds_it and is_near and earlier.voice == "court":
            yield earlier
