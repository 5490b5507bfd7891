"""What one sentence, read alone, says about whose view it gives."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from rulings.german.clauses import main_verb
from rulings.german.rules import Rule, one_of, some_words
from rulings.german.verbs import PAST, PRESENT, SUBJUNCTIVE, UNREAL, verb
from rulings.german.words import word_set, words
from rulings.ruling import Voice
from rulings.voice.opinions import WRITERS, weighs
from rulings.voice.speakers import named_speaker, unnamed_speaker

Mood = Literal["indicative", "subjunctive", "unclear"]

# In the plural, Konjunktiv I looks like the indicative, so reported speech borrows these.
_REPORTED_PLURAL = frozenset(form for form in UNREAL | PAST if form.endswith("n")) - word_set("""
    waren hatten wurden konnten mussten durften wären hätten würden könnten müssten
""")
_UNCLEAR = UNREAL | word_set("""
    führten fehlten gingen genügten reichten stellten blieben sollten ließen
""")
_INDICATIVE = (PRESENT | PAST) - _UNCLEAR
_FINITE = _INDICATIVE | SUBJUNCTIVE | _UNCLEAR
_MAY_BE_PARTICIPLE = frozenset(form for form in PRESENT if (v := verb(form)) and not v.sure)
_AFTER_A_PARTICIPLE = word_set("sei seien habe hätten werde würden worden werden gewesen")

_NOT_REPORTING = Rule(
    r"sei denn|[,(–-] ?sei es\b",
    rf"sei {some_words(3)}(?:dahingestellt|angemerkt|hingewiesen|erwähnt|bemerkt)",
    matches=["Er haftet, es sei denn, er widerspricht.", "Das sei nur angemerkt."],
    rejects=["Er sei frei."],
)
_OPENING_SUBJUNCTIVE = Rule(
    rf"^{one_of('Sei Seien Habe Werde Könne Müsse Bestehe Fehle Gehe Komme Liege Gelte')} ",
    matches=["Habe er gezahlt, sei er frei."],
    rejects=["Folge ist seine Haftung."],
)
_NARRATES = Rule(
    r"\b(?:[Aa]m|vom|dem) \d+\. ?\w+\.? ?\d{4}|[a-z]te (?:d[eia]\w|er|sie|es) ",
    matches=["Am 4. Mai 2020", "Später verbürgte er sich"],
    rejects=["Zur Haftung des Bürgen"],
)


@dataclass(frozen=True, slots=True)
class Attribution:
    speaker: Voice | None = None  # the source that the sentence names for its view
    mood: Mood = "indicative"  # of its main clause
    names_writers: bool = False  # one side of a controversy, which is often told in the indicative


_NONE, _GOES_ON = Attribution(), Attribution(mood="subjunctive")


def attribute(text: str, tokens: list[str], after_report: bool) -> Attribution:
    """`tokens` are the words of `text`."""
    reported = not SUBJUNCTIVE.isdisjoint(tokens) and not ("sei" in tokens and _is_idiom(text))
    mood, verbs = _mood(text, tokens, reported) if reported or after_report else (None, [])
    if after_report and mood == "subjunctive":
        return _GOES_ON
    writers = WRITERS.search(text) is not None
    speaker = "other" if writers else named_speaker(text, reported)
    if mood is None:
        if not speaker:
            return _NONE
        mood, verbs = _mood(text, tokens, reported)
    if mood == "subjunctive" and _embeds_a_report(text):
        mood = "indicative"
    ends_reported = reported and not SUBJUNCTIVE.isdisjoint(verbs[-1:])
    if not speaker and mood == "indicative" and (ends_reported or after_report):
        speaker = unnamed_speaker(text, ends_reported)
    if speaker and mood != "subjunctive" and weighs(text):
        return _NONE
    return Attribution(speaker, mood, writers)


def is_indicative(text: str) -> bool:
    return attribute(text, words(text), after_report=False).mood == "indicative"


def _is_idiom(text: str) -> bool:
    return _NOT_REPORTING.regex.search(text) is not None


def _mood(text: str, tokens: list[str], reported: bool) -> tuple[Mood, list[str]]:
    """That of the main clause, and all the finite verbs."""
    verbs = [word for word in tokens if word in _FINITE]
    if reported and not _MAY_BE_PARTICIPLE.isdisjoint(verbs):
        participles = {word for word, after in pairwise(tokens) if after in _AFTER_A_PARTICIPLE}
        verbs = [word for word in verbs if word not in participles & _MAY_BE_PARTICIPLE]
    return _main_mood(text, verbs, reported and bool(verbs)), verbs


def _main_mood(text: str, verbs: list[str], reported: bool) -> Mood:
    first_clause, *later = text.split(", ")
    if reported and (verbs[0] in SUBJUNCTIVE or _OPENING_SUBJUNCTIVE.match(text)):
        # "Der Einwand, X sei ..., greift nicht" only embeds a report.
        embedded = _resumes(later) and _FINITE.isdisjoint(words(first_clause))
        return "indicative" if embedded and verbs[-1] not in SUBJUNCTIVE else "subjunctive"
    if verbs and verbs[0] in _UNCLEAR:
        return "subjunctive" if reported and verbs[0] in _REPORTED_PLURAL else "unclear"
    if verbs and (verbs[-1] in _INDICATIVE or _resumes(later)):
        return "indicative"
    narrates = not _INDICATIVE.isdisjoint(words(first_clause)) or _NARRATES.search(first_clause)
    return "indicative" if narrates else "unclear"


def _embeds_a_report(text: str) -> bool:
    """Whether the main clause is in another mood: "Die Annahme, er sei frei, wäre falsch"."""
    main = main_verb(text)
    if not main or main.verb.tense == "subjunctive" or ": " in text:
        return False
    return not main.verb.plural or main.verb.tense == "present"


def _resumes(clauses: list[str]) -> bool:
    """Whether one of them opens with a verb in the indicative."""
    return any(clause.removeprefix("so ").partition(" ")[0] in PRESENT for clause in clauses)
