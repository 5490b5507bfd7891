"""Marks an obiter, a tentative view or a change of case law, only where the court says so."""

from collections.abc import Sequence

from models.summarizer import Flag
from rulings.german.rules import Rule, either, in_sentence, opening_too, some_words, whole
from rulings.ruling import Ruling, Sentence
from rulings.voice.precedents import abandons_precedent

_BY_THE_WAY = either(
    "Für (?:das|die) (?:weitere|neue|erneute|wiedereröffnete)",
    opening_too("vorsorglich", "ergänzend", "beiläufig"),
)
_OBITER = Rule(
    "[Oo]biter|nicht tragend|Vollständigkeit halber",
    rf"[Oo]hne dass es {some_words(6)}ank(?:äme|ommt)",
    rf"{_BY_THE_WAY}{in_sentence(90)}"
    "(?:(?:weist|bemerkt|merkt) der Senat|Senat weist|hinzuweisen|hingewiesen)",
    rf"Senat weist {some_words(2)}(?:vorsorglich|ergänzend)",
    matches=["Für das weitere Verfahren weist der Senat auf Folgendes hin:"],
    rejects=["Der Senat weist die Revision zurück."],
)
_TENTATIVE = Rule(
    whole("neigt|tendiert|dürften?"),
    "spricht (?:viel|einiges)",
    matches=["Der Senat neigt dazu.", "Dafür spricht vieles."],
    rejects=["Er darf zahlen."],
)
_NEAR = 3  # sentences


def flags_of(ruling: Ruling, stated: Sequence[Sentence]) -> tuple[Flag, ...]:
    first, last = stated[0].index, stated[-1].index
    nearby = ruling.sentences[max(0, first - _NEAR) : last + _NEAR + 1]
    said: dict[Flag, bool] = {
        "obiter": any(_OBITER.search(s.text) for s in _headings(ruling, stated[0])),
        "tentative": any(_TENTATIVE.search(sentence.text) for sentence in stated),
        "departs_from_precedent": any(
            s.voice == "court" and abandons_precedent(s.text) for s in nearby
        ),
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
