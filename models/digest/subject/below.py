"""A view of the court below, always named as that court's and never as this one's."""

import re

from models.digest.case import Case
from models.digest.edits import edited
from models.digest.nouns import noun_of
from models.digest.pointers import points_elsewhere
from models.digest.subject.forms import PARTY, Form
from models.digest.terms import is_person
from models.holding.drafting.edits.references import points_back
from models.holding.drafting.vetoes.not_held import only_concedes
from models.summarizer import Passage
from rulings.german.clauses import main_verb
from rulings.german.rules import Rule, some_words
from rulings.german.views import COURT_BELOW, OPINION
from rulings.german.words import words
from rulings.law.courts import SUPREME, court_in
from rulings.ruling import Sentence

_COURT = rf"D(?:as|er|ie) {COURT_BELOW}"
_INTRODUCES = Rule(
    rf"^(?P<court>{_COURT}) (?:hat {some_words(9)}"
    r"(?:ausgeführt|gemeint|angenommen|begründet)|meint)[:,] ",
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
_NAMES_THE_COURT = Rule(
    rf"^{_COURT}(?:, .{{0,120}}?,)? (?:hat|meint|ist der|hält|vertritt)\b",
    rf"^Nach (?:der )?{OPINION} de[sr] {COURT_BELOW}\b",
    matches=["Das Amtsgericht hat die Restschuldbefreiung versagt.", "Der VGH meint, er hafte."],
    rejects=["Die Beschwerde sei unzulässig."],
)
_LEANS_OR_JUDGES = Rule(
    r"^[^,:]*\b(?:(?:[Hh]ier|[Dd]a)gegen|[Dd]ies\w*|daraufhin|zugelassen|auch)\b",
    matches=["Das Landgericht hat die hiergegen gerichtete Beschwerde verworfen."],
    rejects=["Das Amtsgericht hat die Restschuldbefreiung versagt."],
)
_OF_A_PARTY = Rule(
    rf"D(?:er|ie) {PARTY} (?:rüg|mach|mein|hält|halt|such|will|woll|möcht|wende|beanstand|beruf)"
    r"|Gegen .* (?:richte|wende|wehr)[tn] sich",
    matches=["Der Beklagte rügt, er habe gezahlt.", "Gegen den Bescheid wehrt sich der Kläger."],
    rejects=["Er habe gezahlt."],
)
_HIM = re.compile(r" ih[mn]\b")
_A_PARTY = re.compile(rf"(?<![Dd]ie ){PARTY}|Angeklagt|Verurteilt|Betroffen")
_NEEDS_ITS_CAUSE = re.compile(r"\b(?:deshalb|deswegen)\b")
_CUT_AT_AN_INITIAL = re.compile(r" [A-Z]\w?\.$")
_HAS_RULED = Rule(
    rf"^(?P<court>{_COURT}) hat\b",
    matches=["Das LAG hat die Klage abgewiesen."],
    rejects=["Das Bundesarbeitsgericht hat die Klage abgewiesen."],
)
_OF_APPEAL = ("Berufungsgericht", "Beschwerdegericht", "Patentgericht")
_REPORT = 12  # sentences, within which the court is named
_LONGEST = 55  # words


def is_of_the_court_below(sentence: Sentence) -> bool:
    return sentence.voice == "lower_court" or _HAS_RULED.match(sentence.text) is not None


def is_reported(sentence: Sentence, form: Form | None) -> bool:
    """Whether it gives another's view, and not only the story or a motion."""
    if _OPENS_THE_REPORT.match(sentence.text):
        return not (form and form.name in ("sued", "sues"))
    if form and form.name in ("quarrel", "at issue", "moves", "referred"):
        return False
    finite = main_verb(sentence.text)
    if finite and finite.verb.tense in ("subjunctive", "unreal"):
        return not finite.verb.form.startswith("möchte")
    if sentence.voice == "party":  # "Der Beklagte rügt ..." names whose view it is
        return not (form or _OF_A_PARTY.regex.match(sentence.text))
    return sentence.voice == "lower_court" and not form


def as_a_view(case: Case, place: int) -> Passage | None:
    """None for the view of anyone else."""
    sentence = case.sentences[place]
    text, sources = edited(sentence.text), [sentence]
    if text.count(" ") > _LONGEST and not _NEEDS_ITS_CAUSE.search(text):
        text = _GOES_ON.sub(".", text)
    opening = _opening(case, place) if sentence.voice == "lower_court" else None
    if opening and text.startswith("Es hat "):
        text, sources = opening[0] + text.removeprefix("Es"), [opening[1], sentence]
    if introduces := _INTRODUCES.match(text):
        text = f"{introduces['court']} hat angenommen{text[introduces.end() - 2 :]}"
    elif not _NAMES_THE_COURT.match(text):
        # A party's complaints about that court are in the subjunctive too.
        if not opening or opening[0].partition(" ")[2] in text or points_back(text):
            return None
        text, sources = f"{opening[0]} hat angenommen: {text}", [opening[1], sentence]
    is_whole = text.endswith(".") and not _CUT_AT_AN_INITIAL.search(text)
    if not is_whole or text.count(" ") > _LONGEST or _LEANS_OR_JUDGES.match(text):
        return None
    # A concession would need the sentence after it.
    if points_elsewhere(text) or lacks_a_person(text) or only_concedes(text):
        return None
    view = Passage(text, tuple(sources))
    return (
        view
        if place > case.first_verdict and sentence.voice == "court"
        else _with_its_fate(case, view)
    )


def lacks_a_person(text: str) -> bool:
    """Whether it says "ihm" before it names anyone."""
    pronoun = _HIM.search(text)
    if not pronoun or _A_PARTY.search(text, 0, pronoun.start()):
        return False
    nouns = filter(None, map(noun_of, words(text[: pronoun.start()])))
    return not any(map(is_person, nouns))


def _opening(case: Case, place: int) -> tuple[str, Sentence] | None:
    """The court whose report this sentence continues, and the sentence that names it."""
    for sentence in reversed(case.sentences[max(place - _REPORT, 0) : place]):
        if names := _OPENS_THE_REPORT.match(sentence.text):
            return names["court"], sentence
    return None


def _with_its_fate(case: Case, view: Passage) -> Passage:
    """Lest a view that has been overturned is read as the law."""
    outcome = case.ruling.metadata.outcome
    quashes = next((s for s in case.ruling.sentences_in("tenor") if "aufgehoben" in s.text), None)
    if outcome == "dismissed" or not quashes or not (court := _HAS_RULED.match(view.text)):
        return view
    if not _is_appealed_from(court["court"], quashes):
        return view
    extent = "teilweise " * ("soweit" in quashes.text or "teilweise" in quashes.text)
    fate = f"{extent}aufgehobenen" if extent or outcome == "granted" else "angefochtenen"
    opening = f"In der {fate} Entscheidung hat d{court['court'][1:]}"
    return Passage(opening + view.text[court.end() :], (quashes, *view.sources))


def _is_appealed_from(name: str, quashing: Sentence) -> bool:
    """The view of a first instance may be the very one that is restored."""
    if not (court := court_in(name)):
        return name.endswith(_OF_APPEAL)
    quashed = court_in(quashing.text)
    return court.level == SUPREME - 1 or (quashed is not None and quashed.type == court.type)
