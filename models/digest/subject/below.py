"""What the court below made of the case, for a subject that would say little without it."""

import re

from models.digest.case import Case
from models.digest.sentences import edited, points_elsewhere
from models.digest.subject.forms import PARTY
from models.holding.drafting.edits.references import points_back
from models.summarizer import Passage
from rulings.german.clauses import main_verb
from rulings.german.rules import Rule, some_words

_COURT = r"Das (?:\w+gericht|FG|LSG|SG)"
_INTRODUCES = Rule(
    rf"^(?P<court>{_COURT}) (?:hat {some_words(7)}(?:ausgeführt|gemeint|angenommen)|meint)[:,] ",
    matches=["Das Berufungsgericht hat zur Begründung ausgeführt: Er hafte."],
    rejects=["Das Berufungsgericht hat die Klage abgewiesen."],
)
_DECIDED = Rule(
    rf"^{_COURT} hat\b(?!.*\b(?:(?:[Hh]ier|[Dd]a)gegen|[Dd]ies\w*|zugelassen)\b)",
    matches=["Das Amtsgericht hat die Restschuldbefreiung versagt."],
    rejects=["Das Landgericht hat die hiergegen gerichtete Beschwerde verworfen."],
)
_NAMES_A_PARTY = re.compile(rf"\b{PARTY}")
_HOW_FAR, _REPORTED = 30, 5  # sentences
_LONGEST = 36  # words
_LEAST_WEIGHT = 0.35


def view_below(case: Case) -> Passage | None:
    """Always as that court's view, and never as this one's."""
    views: list[tuple[float, Passage]] = []
    opening, reported = None, 0
    for place, sentence in enumerate(case.sentences[:_HOW_FAR]):
        is_reported = sentence.voice == "lower_court"
        if is_reported:
            reported += 1
        elif place >= case.first_verdict or not sentence.text.startswith("Das "):
            continue
        if reported > _REPORTED or len(case.words[place]) > _LONGEST + 12:
            continue
        text, sources = edited(sentence.text), [sentence]
        if introduces := _INTRODUCES.match(text):
            opening = opening or (introduces["court"], sentence)
            text = f"{introduces['court']} hat angenommen{text[introduces.end() - 2 :]}"
        elif not _DECIDED.match(text):
            finite = main_verb(text)
            if not (opening and finite and finite.verb.tense == "subjunctive") or points_back(text):
                continue
            text, sources = f"{opening[0]} hat angenommen: {text}", [opening[1], sentence]
        if text.endswith(".") and text.count(" ") <= _LONGEST and not points_elsewhere(text):
            weight = min(case.weight_at(place), 1.2) + 0.4 * bool(_NAMES_A_PARTY.search(text))
            weight += 0.4 * ("nspruch" in text) - 0.3 * reported - ("offen" in text)
            views.append((weight + 0.3, Passage(text, tuple(sources))))
    weight, view = max(views, key=lambda pair: pair[0], default=(0, None))
    return view if weight >= _LEAST_WEIGHT else None
