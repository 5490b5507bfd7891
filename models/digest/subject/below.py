"""What the court below or the authority made of the case, for a subject that says little."""

import re

from models.digest.case import Case
from models.digest.sentences import edited, points_elsewhere
from models.digest.subject.forms import PARTY
from models.holding.drafting.edits.references import points_back
from models.holding.drafting.vetoes.not_held import only_concedes
from models.summarizer import Passage
from rulings.german.clauses import main_verb
from rulings.german.rules import Rule, one_of, some_words

_COURT = r"Das (?:\w+gericht|FG|LSG|SG)(?: \([^()]*\))?"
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
_AUTHORITY = r"(?:[Dd]as (?:FA|HZA|Finanzamt|Hauptzollamt)|[Dd]ie Familienkasse|[Dd]er Beklagte)\b"
_DECIDES = one_of("""
    setzte lehnte berücksichtigte erkannte versagte forderte behandelte erfasste unterwarf kürzte
    erhöhte vertrat ging rechnete
""")
_AUTHORITY_DECIDED = Rule(
    rf"^(?:{_AUTHORITY}[^,]{{0,90}}? {_DECIDES}|[^,]{{0,120}}? {_DECIDES} {_AUTHORITY})",
    matches=["Das FA setzte die Steuer fest.", "Den Abzug der Spende lehnte das Finanzamt ab."],
    rejects=["Das FA beantragt, die Klage abzuweisen."],
)
_NAMES_A_PARTY = re.compile(rf"\b{PARTY}")
_HOW_FAR, _REPORTED, _STORY, _MOST_TRIES = 30, 5, 40, 20  # sentences
_LONGEST = 44  # words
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
        if text.endswith(".") and text.count(" ") <= _LONGEST and _is_rounded(text):
            weight = min(case.weight_at(place), 1.2) + 0.4 * bool(_NAMES_A_PARTY.search(text))
            weight += 0.4 * ("nspruch" in text) - 0.3 * reported - ("offen" in text)
            views.append((weight + 0.3, Passage(text, tuple(sources))))
    weight, view = max(views, key=lambda pair: pair[0], default=(0, None))
    return view if weight >= _LEAST_WEIGHT else _decision_of_authority(case)


def _is_rounded(text: str) -> bool:
    """A concession would need the sentence after it."""
    return not (points_elsewhere(text) or only_concedes(text))


def _decision_of_authority(case: Case) -> Passage | None:
    """The assessment or refusal that names most of what the ruling is about."""
    story = range(min(case.own[0] or case.first_verdict, _STORY)) if case.own else ()
    for place in sorted(story, key=case.weight_at, reverse=True)[:_MOST_TRIES]:
        sentence = case.sentences[place]
        if case.weight_at(place) > _LEAST_WEIGHT and _AUTHORITY_DECIDED.match(sentence.text):
            text = edited(sentence.text)
            is_whole = text.endswith(".") and text.count(" ") <= _LONGEST
            if is_whole and not (points_back(text) or points_elsewhere(text)):
                return Passage(text, (sentence,))
    return None
