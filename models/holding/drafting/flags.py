"""Marks an obiter, a tentative view or a change of case law, only where the court says so."""

from collections.abc import Sequence

from models.summarizer import Flag
from rulings.german.rules import Rule, either, in_clause, in_sentence, opening_too, some_words
from rulings.german.views import THIS_COURT
from rulings.ruling import Ruling, Sentence
from rulings.voice.precedents import replaces_precedent

_NEXT_ROUND = (
    rf"Für d(?:as|ie|en) (?:weitere|neue|neuerliche|erneute|wiedereröffnete)n? {some_words(1)}"
    r"\w*(?i:verfahren|verhandlung|entscheidung|sachbehandlung)"
)
# "Ergänzend zur Antragsschrift" adds to another's reasons, and what follows carries the decision.
_BY_THE_WAY = opening_too("vorsorglich", "ergänzend(?! zu[mr]? )", "beiläufig", "obiter")
_REMARKS = either(f"(?:weist|bemerkt|merkt) {THIS_COURT}", "hinzuweisen|hingewiesen")
_OBITER = Rule(
    rf"(?:\bweist {THIS_COURT}|{THIS_COURT} weist) {in_clause(90)}\bhin[,:.]",
    rf"{either(_NEXT_ROUND, _BY_THE_WAY)}{in_sentence(90)}{_REMARKS}",
    rf"{THIS_COURT} (?:weist|bemerkt|merkt) {some_words(2)}{_BY_THE_WAY}",
    rf"{_NEXT_ROUND}{in_clause(60)} wird {in_clause(90)}zu (?:beachten|bedenken|berücksichtigen)",
    r"\bAnla(?:ss|ß) zu (?:dem|folgende[mn]) Hinweis|Vollständigkeit halber",
    rf"^Ohne dass es {some_words(6)}ank(?:äme|ommt)",
    matches=[
        "Für das weitere Verfahren weist der Senat auf Folgendes hin:",
        "Für die neue Verhandlung wird Folgendes zu beachten sein:",
        "Die Akten geben Anlass zu folgendem Hinweis:",
    ],
    rejects=[
        "Der Senat weist die Revision zurück.",
        "Ein Bürge haftet, ohne dass es auf sein Wissen ankommt.",
        "Der 5. Senat hat das obiter und damit nicht tragend bejaht.",
        "Ergänzend zur Antragsschrift bemerkt der Senat:",
    ],
)
_TENTATIVE = Rule(
    rf"\b(?:neigt|tendiert) {THIS_COURT}|{THIS_COURT} (?:neigt|tendiert)\b",
    rf"{THIS_COURT} beabsichtigt\b{in_clause(40)},? ?zu entscheiden",
    r"\bspricht (?:viel|vieles|einiges|manches)\b|(?:Vieles|Einiges|Manches) spricht",
    r"(?:^[^,(–]{0,300}|,) dürften? \w",  # in a later clause, it mostly says what is allowed
    matches=["Der Senat neigt dazu.", "Der Senat beabsichtigt zu entscheiden:", "Es dürfte gehen."],
    rejects=[
        "Das entspricht vielmehr dem Gesetz.",
        "Wer zur Gewalt neigt, ist ungeeignet.",
        "Daraus folgt nicht, dass er schweigen dürfte.",
    ],
)


def flags_of(ruling: Ruling, stated: Sequence[Sentence]) -> tuple[Flag, ...]:
    said: dict[Flag, bool] = {
        "obiter": any(_OBITER.search(s.text) for s in _headings(ruling, stated[0])),
        "tentative": any(_TENTATIVE.search(sentence.text) for sentence in stated),
        "departs_from_precedent": any(replaces_precedent(ruling, s) for s in stated),
    }
    return tuple(flag for flag, is_said in said.items() if is_said)


def _headings(ruling: Ruling, sentence: Sentence) -> list[Sentence]:
    """The sentence, its paragraph so far, and what opens each outline item that holds it."""
    paragraph = ruling.paragraphs[sentence.paragraph]
    found = [s for s in paragraph.sentences if s.index <= sentence.index]
    for earlier in reversed(ruling.paragraphs[: sentence.paragraph]):
        if earlier.section != "reasons" or earlier.outline[:1] != paragraph.outline[:1]:
            break
        holds = earlier.outline == paragraph.outline[: len(earlier.outline)]
        announces = earlier.sentences[-1].text.endswith(":")
        if holds and announces:
            found.append(earlier.sentences[-1])
        if holds and earlier.outline:
            found.append(earlier.sentences[0])
    return found
