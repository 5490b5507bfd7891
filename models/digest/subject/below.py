"""What the court below or the authority made of the case, for a subject that says little."""

import re
from collections.abc import Iterator
from itertools import islice

from models.digest.case import Case
from models.digest.sentences import edited, points_elsewhere
from models.digest.subject.forms import PARTY
from models.holding.drafting.edits.references import points_back
from models.holding.drafting.vetoes.not_held import only_concedes
from models.summarizer import Passage
from rulings.german.clauses import main_verb
from rulings.german.rules import Rule, one_of, some_words
from rulings.ruling import Sentence

_COURT = r"Das (?:\w+gericht|FG|LSG|SG)"
_INTRODUCES = Rule(
    rf"^(?P<court>{_COURT}) (?:hat {some_words(7)}(?:ausgeführt|gemeint|angenommen)|meint)[:,] ",
    matches=["Das Berufungsgericht hat zur Begründung ausgeführt: Er hafte."],
    rejects=["Das Berufungsgericht hat die Klage abgewiesen."],
)
_OPENS_THE_REPORT = Rule(
    rf"^(?P<court>{_COURT}) (?:hat|meint|ist)\b",
    matches=["Das Berufungsgericht hat ausgeführt:"],
    rejects=["Das Berufungsurteil hat Bestand."],
)
_GOES_ON = Rule(
    r"(?:, weil| und (?:dabei|hierzu|dazu|zur Begründung) ausgeführt)\b.*",
    matches=["Es hat die Klage abgewiesen, weil er gezahlt habe."],
    rejects=["Es hat die Klage abgewiesen."],
)
_DECIDED = Rule(
    rf"^{_COURT} hat\b(?!.*\b(?:(?:[Hh]ier|[Dd]a)gegen|[Dd]ies\w*|daraufhin|zugelassen"
    r"|zutreffend|[zm]\w\w? (?:Un)?[Rr]echt)\b)",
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
_NEEDS_ITS_CAUSE = re.compile(r"\b(?:deshalb|deswegen)\b")
_CUT_AT_AN_INITIAL = re.compile(r" [A-Z]\w?\.$")
_APPEALED = re.compile(r"Das ((?:Berufungs|Beschwerde|Oberlandes|Land|Patent)gericht|FG|LSG) hat\b")
_NAMES_A_PARTY = re.compile(rf"\b{PARTY}")
_OPENING, _HOW_FAR, _REPORTED, _STORY, _MOST_TRIES = 6, 30, 3, 40, 20  # sentences
_LONGEST = 44  # words
_LEAST_WEIGHT, _GOOD_ENOUGH = 0.3, 1.2


def view_below(case: Case) -> Passage | None:
    """Always as that court's view, and never as this one's."""
    best, most = None, _LEAST_WEIGHT
    for order, (place, view) in enumerate(islice(_views(case), _REPORTED)):
        text = view.text
        weight = min(case.weight_at(place), 1.2) + 0.4 * bool(_NAMES_A_PARTY.search(text))
        weight += 0.4 * ("nspruch" in text) - 0.45 * order - ("offen" in text)
        if weight > most:
            best, most = view, weight
        if most >= _GOOD_ENOUGH:
            break
    return _with_its_fate(case, best) if best else _decision_of_authority(case)


def _with_its_fate(case: Case, view: Passage) -> Passage:
    """Lest a view that has been overturned is read as the law."""
    outcome = case.ruling.metadata.outcome
    quashes = next((s for s in case.ruling.sentences_in("tenor") if "aufgehoben" in s.text), None)
    if outcome == "dismissed" or not quashes or not (court := _APPEALED.match(view.text)):
        return view
    if court[1] == "Landgericht" and "Landgericht" not in quashes.text:
        return view
    extent = "" if outcome == "granted" and "soweit" not in quashes.text else "teilweise "
    opening = f"In der {extent}aufgehobenen Entscheidung hat das {court[1]}"
    return Passage(opening + view.text[court.end() :], (quashes, *view.sources))


def _views(case: Case) -> Iterator[tuple[int, Passage]]:
    review = (place for place, kind in case.verdicts.items() if kind == "review")
    opening: tuple[str, Sentence] | None = None
    for place, sentence in enumerate(case.sentences[: min(next(review, _HOW_FAR), _HOW_FAR)]):
        is_reported = sentence.voice in ("lower_court", "other")
        is_early = place < max(case.first_verdict, _OPENING) and sentence.text.startswith("Das ")
        if sentence.voice == "party" or not (is_reported or is_early):
            continue
        if names := _OPENS_THE_REPORT.match(sentence.text):
            opening = (names["court"], sentence)
        if len(case.words[place]) <= 2 * _LONGEST and (view := _view(sentence, opening)):
            yield place, view


def _view(sentence: Sentence, opening: tuple[str, Sentence] | None) -> Passage | None:
    text, sources = edited(sentence.text), [sentence]
    if text.count(" ") > _LONGEST and not _NEEDS_ITS_CAUSE.search(text):
        text = _GOES_ON.sub(".", text)
    if introduces := _INTRODUCES.match(text):
        text = f"{introduces['court']} hat angenommen{text[introduces.end() - 2 :]}"
    elif not _DECIDED.match(text):
        finite = main_verb(text)
        if not (opening and finite and finite.verb.tense == "subjunctive") or points_back(text):
            return None
        # A party's complaints about that court are in the subjunctive too.
        if sentence.voice != "lower_court" or opening[0].partition(" ")[2] in text:
            return None
        text, sources = f"{opening[0]} hat angenommen: {text}", [opening[1], sentence]
    is_whole = (
        text.endswith(".") and not _CUT_AT_AN_INITIAL.search(text) and text.count(" ") <= _LONGEST
    )
    return Passage(text, tuple(sources)) if is_whole and _is_rounded(text) else None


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
