"""A sentence that names the court below or a party as the source of its view."""

from re import Match

from rulings.german.rules import Rule, either, in_clause, one_of, opening_too, some_words, whole
from rulings.german.views import COURT_BELOW, HAS_HELD, OPINION
from rulings.german.words import PREPOSITIONS
from rulings.law.parties import PARTY
from rulings.law.remedies import APPEAL
from rulings.ruling import Voice

_REACH = 160  # characters: a source that is named later is not the sentence's

_PARTY = either(
    PARTY,
    rf"{APPEAL}(?:en|s?erwiderung|s?begründung)?",
    r"(?<=nde )Partei|(?<=[gt]te )(?:Partei|Behörde)",  # "die klagende Partei", "belangte Behörde"
    r"Verteidiger(?:in|innen|s)?|Verteidigung|Kl|Bekl|Bf",
    r"(?:Bundes)?[Rr]egierung|Kommission|Rat|Parlament",
)
_ROLE = r"(?:Schuldner|Gläubiger)(?:in|s)?"  # in rules too, so only reported speech makes it speak
_NAME = (
    rf"(?:(?!vom |beim |im )[a-zäöü]+ )?(?=[A-Z])"
    rf"(?:(?P<lower_court>{COURT_BELOW})|(?P<party>{_PARTY})|(?P<role>{_ROLE}))\b"
)
_SOURCE = Rule(  # what the next three rules share
    rf"[Dd](?:as|er|ie|es) {_NAME}",
    matches=["des Landgerichts"],
    rejects=["des Bürgen"],
)
_SPEAKER = Rule(
    rf"\b(?P<article>[Dd](?:as|er|ie)) {_NAME}",
    matches=[
        "Das OLG meint",
        "Die klagende Partei rügt",
        "Die Vorinstanz erwog",
        "Die Anschlussrevision meint",
    ],
    rejects=["Der Bürge meint", "Die AG meint", "Das Gericht prüft"],
)
_VIEW_OF = Rule(
    rf"{opening_too('nach', 'gemäss')} (?:de[rm] )?"
    rf"(?!eigenen){some_words(1)}{OPINION} de[sr] {_NAME}",
    matches=["Nach Ansicht des Landgerichts haftet er.", "Nach dem Vorbringen der Klägerin"],
    rejects=["Nach Ansicht des Senats haftet er."],
)
_HAS_THE_VIEW = Rule(
    rf"^D(?:ie|er|as) {OPINION} de[sr] {_NAME}, (?:dass|daß|wonach) [^,]*$",
    matches=["Die Annahme des Oberlandesgerichts, dass ein Bürge haftet."],
    rejects=["Die Annahme des Senats, dass ein Bürge haftet."],
)

_SAYS = one_of("""
    meint meinen meinte meinten rügt rügen rügte rügten behauptet behaupten behauptete argumentiert
    argumentieren argumentierte beanstandet beanstanden beantragt beantragen vertritt vertreten
    vertrat erwog erwägt folgert folgerte entgegnet entgegnen erwidert erwidern moniert
    bemängelt kritisiert
    verneint verneinte bejaht bejahte erachtet erachtete stützt sieht sah ansieht ausführt versteht
    verteidigt
""")
_HAS_SAID = either(
    HAS_HELD, one_of("dargelegt gerügt vorgetragen vorgebracht eingewandt gewürdigt erwogen")
)
_SAYS_WITH_PARTICLE = {
    "geltend": "macht machen machte machten",
    "vor": "trägt tragen trug trugen bringt bringen brachte",
    "aus": "führt führen führte führten geht gehen",
    "ein": "wendet wenden wandte",
    "an": "nimmt nehmen nahm führt führen",
}
# The verbs and phrases with which a view is reported, whoever holds it.
SPEECH = Rule(
    whole(
        _SAYS,
        _HAS_SAID,
        *(
            rf"{one_of(verbs)} {in_clause(90)}\b{particle}(?=[,:.]| und)"
            for particle, verbs in _SAYS_WITH_PARTICLE.items()
        ),
        r"geltend gemacht|beruf(?:t|en) (?:er |sie |es )?sich|[Zz]ur Begründung|Standpunkt",
        r"leitet .{0,200} (?:ab|her)|(?:tritt|treten) .{0,200} entgegen",
        rf"(?:wies|weist|weisen|verweist) {in_clause(40)}\bdarauf hin",
        rf"ging {in_clause(90)}davon aus",
        rf"h(?:ält|ielt) {in_clause(90)} (?:für|fest(?=,))",
        rf"begründete? {in_clause(40)}(?:damit|wie folgt)|(?:wie folgt|damit) begründet",
        r"(?:begründet|gestützt)(?=:|, dass)",
        r"folgenden? (?:Erwägungen|Überlegungen) (?:leiten|gestützt|angestellt)",
        rf"(?:ist|sind|war) {some_words(2)}der {OPINION}",
    ),
    matches=["Die Kläger argumentieren, er hafte.", "Sie macht mit der Klage geltend, er hafte."],
    rejects=["Der Kläger ist Bürge.", "Das Landgericht hat die Klage abgewiesen."],
)
_BY_MEANS_OF = Rule(  # the appeal is named first here, but does not speak
    rf"^(?:Mit|Zur Begründung) der {APPEAL}\b",
    matches=["Mit der Revision rügt das FA"],
    rejects=["Die Revision rügt"],
)
_ONLY_COMPARES = Rule(
    rf"\b{opening_too('entgegen', 'anders als', 'wie')} (?:auch |bereits |schon )?"
    r"d(?:er|as|ie|em|en) ",
    matches=["Anders als das Landgericht meint"],
    rejects=["Das Landgericht meint"],
)
_CONDITIONAL = Rule(
    r"^(?:Auch )?[Ss]oweit ",
    rf"^{one_of('Da Wird Sollte Wenn Hat Ist Macht Trägt Rügt Hält Geht Nimmt Sieht Beruft')} ",
    matches=["Macht der Kläger geltend, er sei frei, muss er es beweisen."],
    rejects=["Der Kläger macht geltend, er sei frei."],
)
_DENIED = Rule(
    whole("kann|können|muss|darf"),
    r"nicht .{0,200}(?:geltend|angenommen|gerügt|vorge|behaupt)",
    r"(?:behauptet|teilt|rügt) (?:\w+ )?nicht|keine? [^,]{0,40}(?:dargelegt|vorge|geltend)",
    matches=["Der Kläger kann einwenden", "Das hat der Kläger nicht behauptet"],
    rejects=["Der Kläger behauptet"],
)
_INTRODUCES = Rule(
    rf"{one_of('entschieden betont erklärt mitgeteilt angeführt abgeleitet darauf wird')},",
    matches=["Es wird betont,"],
    rejects=["Es ist anerkannt,"],
)
_PRONOUN = Rule(
    r"\b(?:[Ee][rs]|[Ss]ie)\b(?! (?:ist|sich|kommt|gibt))",
    matches=["Er macht geltend,"],
    rejects=["Es kommt darauf an,"],
)


def named_speaker(text: str, reported: bool) -> Voice | None:
    """`reported` says that the sentence has a subjunctive."""
    opening = text[:_REACH].partition(",")[0]
    if not _SOURCE.may_match(opening):
        return None
    named = _VIEW_OF.search(opening) or _HAS_THE_VIEW.match(text)
    named = named or _subject_that_speaks(text, opening)
    if not named or _ONLY_COMPARES.search(text[: named.end()]):
        return None
    if named["lower_court"]:
        return "lower_court"
    return "party" if named["party"] or reported else None


def unnamed_speaker(text: str, ends_reported: bool) -> Voice | None:
    """For "Er macht geltend, ... sei" and "Es wird betont, ... sei"."""
    introduction = text[:200].partition(",")[0] + ","
    if not _INTRODUCES.search(introduction) and not SPEECH.search(introduction):
        return None
    if _CONDITIONAL.match(text) or _DENIED.search(introduction):
        return None
    pronoun = _PRONOUN.search(introduction)
    if not pronoun or "wird" in introduction:
        return "other" if ends_reported else None
    is_a_court = pronoun[0].lower() == "es" and "beantragt" not in introduction
    return "lower_court" if is_a_court else "party"


def _subject_that_speaks(text: str, opening: str) -> Match[str] | None:
    if not SPEECH.may_match(text) or _CONDITIONAL.match(text):
        return None
    means = _BY_MEANS_OF.match(opening)
    named = _SPEAKER.search(opening, means.end() if means else 0)
    if not named or not _is_subject(named):
        return None
    rest = text[named.end() :].partition(", dass")[0].partition(", wie vo")[0]
    main_clause = f"{text[: named.end()]}{rest[:200]},"
    speaks = SPEECH.search(main_clause) and not _DENIED.search(main_clause.partition(",")[0])
    return named if speaks else None


def _is_subject(named: Match[str]) -> bool:
    feminine = ("in", "en", "ung", "ion", "de", "instanz", "kammer", "Partei")
    if named["article"] == "der" and named[0].endswith(feminine):
        return False
    before = named.string[: named.start()].split()
    return not before or (before[-1].islower() and before[-1] not in PREPOSITIONS)
