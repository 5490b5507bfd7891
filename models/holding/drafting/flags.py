"""Marks an obiter, a tentative view or a change of case law, only where the court says so."""

import re

from models.holding.drafting.drafts import Draft
from models.summarizer import Flag
from rulings.ruling import Ruling, Sentence
from rulings.voice.reports import abandons_precedent

_OBITER = re.compile(
    r"[Oo]biter|nicht tragend|[Oo]hne dass es (?:\w+ ){0,6}ank(?:äme|ommt)|Vollständigkeit halber"
    r"|(?:Für (?:das|die) (?:weitere|neue|erneute|wiedereröffnete)|[Vv]orsorglich|[Ee]rgänzend"
    r"|[Bb]eiläufig)[^.]{0,90}?(?:weist der Senat|Senat weist|bemerkt der Senat|hinzuweisen"
    r"|hingewiesen|merkt der Senat)|Senat weist (?:\w+ ){0,2}(?:vorsorglich|ergänzend)"
)
_TENTATIVE = re.compile(r"\bneigt\b|\btendiert\b|\bdürften?\b|spricht (?:viel|einiges|vieles)")
_NEAR = 3  # sentences


def flags_of(ruling: Ruling, draft: Draft) -> tuple[Flag, ...]:
    first, last = draft.stated[0].index, draft.stated[-1].index
    nearby = ruling.sentences[max(0, first - _NEAR) : last + _NEAR + 1]
    said: dict[Flag, bool] = {
        "obiter": any(_is_obiter(s.text) for s in _headings(ruling, draft.stated[0])),
        "tentative": any(_TENTATIVE.search(sentence.text) for sentence in draft.stated),
        "departs_from_precedent": any(
            s.voice == "court" and abandons_precedent(s.text) for s in nearby
        ),
    }
    return tuple(flag for flag, is_said in said.items() if is_said)


def _is_obiter(text: str) -> bool:
    hints = ("biter", "tragend", "hne dass es", "halber", "Senat", "hinzuweisen", "hingewiesen")
    return any(hint in text for hint in hints) and _OBITER.search(text) is not None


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
