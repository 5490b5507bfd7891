"""Remarks on this case, on the court below and on the case law, which a rule does without.

The examples of the three public rules are whole remarks: training draws on them.
"""

import re
from collections.abc import Iterator

from rulings.german.clauses import clauses, main_verb, opens_clause, opens_with_condition
from rulings.german.cuts import Cut
from rulings.german.logic import IF, IF_WORD
from rulings.german.rules import Rule, either, one_of, opening_too, some_words, whole
from rulings.german.verbs import verb
from rulings.german.views import OF_THIS_COURT, OPINION, RIGHTLY, THIS_COURT
from rulings.german.words import ARTICLES, word_set
from rulings.law.courts import COURT_WORD, HIGH_COURT

_SETTLED = either(
    one_of("ständige gefestigte höchstrichterliche bundesgerichtliche oberstgerichtliche neuere"),
    one_of("allgemeine einhellige zutreffende richtige langjährige konstante herrschende"),
)
_OF_A_HIGH_COURT = either(
    OF_THIS_COURT,
    # Not the Reichsgericht, whose view may be history.
    rf"des (?!R)(?:[IVX\d]+\. (?:Zivils|Strafs|S)enate?s des )?{HIGH_COURT}",
    r"des Gerichtshofe?s(?: der Europäischen Union)?",
)
CASE_LAW = (
    rf"(?:(?:inzwischen|mittlerweile|ganz) )?(?:{_SETTLED}[nr]? (?:und )?)*"
    rf"\b(?:(?:Senats|[A-Z]{{3}}-)?[Rr]echtsprechung|Judikatur)\b(?: {_OF_A_HIGH_COURT})?"
)
_NAMED = r"(?:[a-zäöü]+e[nr] )?[A-ZÄÖÜ][\w-]+(?: zu \d[.)]?)?"
_OF_SOMEONE = rf"(?:de[sr]|von) {_NAMED}(?: und (?:de[sr] )?{_NAMED})?"
_JOINED_BY_THIS_COURT = (
    rf", (?:der|welcher) (?:sich )?(?:auch )?{THIS_COURT} (?:sich )?(?:anschließt|folgt),"
)
# No other court or subject follows, as in "Rechtsprechung der Finanzgerichte zur Leihe".
_IS_COMPLETE = either(
    r"(?! (?:de[sr]|eines|zu[mr]?|und|oder|in|im)\b|,)",
    r"(?= i[mn] (?:der Regel|Regelfall)|, (?:dass|ob|wenn) )",
    r"(?<!rechung)(?= (?:der|in|im) (?!Europ|[A-Z]\w+sachen))",  # after the court's name
)
_SET_OUT = r"(?:dargelegten|dargestellten|vorstehenden|(?:vor|oben )?genannten|aufgezeigten)"
_STANDARDS = r"(?:(?:rechtlichen )?(?:Maßstäben?|Grundsätzen?|Maßgaben))"

# Who holds the view that the court goes on to state as its own, or against whom it does.
ATTRIBUTION = Rule(
    rf"{opening_too('entgegen')} de[rm] {OPINION} {_OF_SOMEONE}",
    rf"{opening_too('entgegen')} der (?:Revision|Rechtsbeschwerde)\b(?! de[sr] )",
    rf"{opening_too('entgegen')} (?:der|einer) (?:[\w-]+ ){{1,8}}?(?:vertretenen|geäußerten) "
    rf"{OPINION}(?! de[sr] )",
    rf"{opening_too('nach')} (?:der )?(?:{CASE_LAW}|{OPINION})(?: de[sr] [^,]{{1,50}})?"
    rf"{_JOINED_BY_THIS_COURT}",
    rf"{opening_too('nach', 'gemäss')} (?:der )?{CASE_LAW}{_IS_COMPLETE}",
    rf"{opening_too('nach')} (?:allgemeiner|einhelliger|zutreffender|richtiger) {OPINION}"
    r"(?! (?:de[sr]|zu[mr]?|und|in|im)\b|,)",
    rf"{opening_too('nach')} (?:der )?{OPINION} "
    rf"(?:{OF_THIS_COURT}|des (?:erkennenden )?Gerichts\b(?! [eI]))",  # not "erster Instanz"
    rf"{opening_too('zur')} Überzeugung {OF_THIS_COURT}",
    opening_too("anerkanntermaßen"),
    matches=[
        "entgegen der Auffassung der Revision",
        "entgegen der Ansicht des Berufungsgerichts",
        "entgegen der Annahme des Klägers",
        "entgegen einer im Schrifttum vertretenen Ansicht",
        "nach ständiger Rechtsprechung",
        "nach ständiger Rechtsprechung des Bundesgerichtshofs",
        "nach der gefestigten Rechtsprechung des Senats",
        "nach der Rechtsprechung des Bundesfinanzhofs",
        "nach allgemeiner Ansicht",
        "nach Auffassung des erkennenden Senats",
        "nach der Überzeugung der Kammer",
        "anerkanntermaßen",
    ],
    rejects=[
        "nach der bisherigen Rechtsprechung",
        "nach der Rechtsprechung des Landgerichts",
        "nach der Auffassung des Mieters",
        "zur Überzeugung des Gerichts",
    ],
)
# They only say that what follows is drawn from what went before.
TRANSITION = Rule(
    either(
        opening_too("nach", "gemessen an", "ausgehend von"),
        opening_too("unter (?:Zugrundelegung|Berücksichtigung)", "bei Anwendung", "in Anwendung"),
    )
    + rf" (?:diese[nr]|de[nr] {_SET_OUT}) {_STANDARDS}",
    rf"{opening_too('an')} diesen {_STANDARDS} gemessen",
    opening_too("gemessen (?:daran|hieran)", "vor diesem Hintergrund"),
    opening_too("ausgehend (?:da|hier)von(?!,)", "davon ausgehend", "hiervon ausgehend"),
    r"Aus diese[mn] (?:Grunde?|Gründen)\b",  # further on, it may mean the grounds of a rule
    matches=[
        "nach diesen Grundsätzen",
        "gemessen an diesen Maßstäben",
        "in Anwendung dieser Grundsätze",
        "vor diesem Hintergrund",
        "Aus diesem Grund",
    ],
    rejects=["nach den Grundsätzen der Vertrauenshaftung", "kündigt aus diesen Gründen"],
)
_AS_HERE = r"(?:so )?[Ww]ie (?:auch )?(?:hier|vorliegend|im (?:Streitfall|vorliegenden Fall))"
_SOMEONE = r"(?:auch )?d(?:as|er|ie) \w+"
# These stand between commas or dashes.
REMARK = Rule(
    rf"{_AS_HERE}(?: geschehen)?",
    r"[Ww]ie (?:bereits |oben |schon |zuvor |vorstehend |unter [^,–]{1,14} )*\b"
    + one_of("ausgeführt dargelegt dargestellt erwähnt gezeigt"),
    rf"[Ww]ie (?:{THIS_COURT}|d(?:er|as) (?:{HIGH_COURT}|Gerichtshof)) {some_words(3)}"
    r"(?:entschieden|ausgeführt|klargestellt|ausgesprochen) hat",
    rf"[Ww](?:ie|orauf|as|ovon) {_SOMEONE} {some_words(2)}{RIGHTLY} \w+"
    r"(?: (?:hat|haben|ist|macht))?",
    rf"[Ww]ie (?:auch )?vom {COURT_WORD} {RIGHTLY} \w+",
    r"[Ww]ie sich (?:bereits |schon |auch )?aus [^,]{3,90} ergibt",
    rf"[Aa]nders als {_SOMEONE} (?:\w+ )?(?:meint|meinen|annimmt|(?:gemeint|angenommen) hat)",
    matches=[
        "wie hier",
        "wie im Streitfall",
        "wie vorliegend geschehen",
        "wie bereits dargelegt",
        "wie ausgeführt",
        "wie der Senat bereits entschieden hat",
        "wie das Landgericht zutreffend erkannt hat",
        "anders als die Revision meint",
    ],
    rejects=["anders als der Pächter", "wie das Landgericht meint"],
)

_PHRASE = either(ATTRIBUTION, TRANSITION)
_DASH = "[-–—]{1,2}"
_OPENING = Rule(
    rf"^(?:{_PHRASE}|{REMARK},)(?=,? )",
    matches=["Nach diesen Maßstäben haftet er.", "Wie ausgeführt, haftet er."],
    rejects=["Nach Ansicht der Revision haftet er."],
)
_BETWEEN_DASHES = Rule(
    rf" {_DASH} ?"
    + either(
        REMARK,
        _PHRASE,
        r"(?:auch )?(?:hier|vorliegend|im Streitfall):?",
        rf"wie d(?:er|ie|em|en) (?:Kläger|Beklagte|Antragsteller)\w*(?= ?{_DASH})",
        "insoweit ändert der Senat",
    )
    + rf"(?: [^-–—,]{{0,120}})? ?{_DASH}(?=[ ,])",
    r" \((?:wie )?(?:hier|im Streitfall)\b[^()]*\)",
    matches=["Ist er - wie hier - säumig", "Die Frist (hier: ein Monat) läuft."],
    rejects=["Er haftet - anders als der Pächter - nicht."],
)
_BETWEEN_COMMAS = Rule(
    rf", (?:{REMARK}|{ATTRIBUTION}),(?= )",
    matches=["Er haftet, wie ausgeführt, nicht."],
    rejects=["Er haftet, wie ein Erbe haftet, nicht."],
)
_LIKE_THIS_ONE = "wie (?:de[mn] vorliegenden|hier)"
_UNMARKED = Rule(
    rf"(?P<phrase> (?:{_PHRASE}(?=[ .])|wie (?:dargelegt|ausgeführt)(?= )))",
    # After a noun, these two would narrow it: "unter Umständen wie hier".
    rf" (?!so,|anders,)[a-zäöüß]+(?P<last>, {REMARK})(?=\.$)",
    rf"(?:^(?:Hat|Ist|Wird|Sind|Haben|Werden)|\b(?:{opening_too(*sorted(IF))}|denen|sich))"
    rf"(?P<here> {_AS_HERE})(?= (?:[A-ZÄÖÜ]|(?:d|k?ein)\w* ))",
    # The relative clause says which cases are meant.
    rf"\bF(?:all|älle|ällen)(?P<alike> {_LIKE_THIS_ONE})(?=, in de(?:m|nen) )",
    matches=[
        "Er haftet nach ständiger Rechtsprechung.",
        "Hat wie hier der Mieter gekündigt",
        "In Fällen wie dem vorliegenden, in denen er säumt, haftet er.",
    ],
    rejects=["Er haftet in dem Umfang, wie oben dargelegt.", "In einem Fall wie hier haftet er."],
)
_ANY = Rule(
    whole(ATTRIBUTION, TRANSITION, REMARK, _LIKE_THIS_ONE),
    matches=["wie hier"],
    rejects=["wie ein Erbe"],
)
# In a condition, this is what any court or party thinks, not the one of this case.
_ANYONES_VIEW = Rule(
    r"Annahme|des Gerichts\b|Sachverständig",
    matches=["nach der Überzeugung des Gerichts"],
    rejects=["nach Ansicht des Senats"],
)
_IF = re.compile(whole(IF_WORD))
_DASH_OR_BRACKET = re.compile(r" [-–—(]")
_STRESSES = word_set("jedenfalls auch schon nur denn bereits nicht selbst und oder")


def opening_aside(text: str) -> str:
    """The remark that opens the sentence, or "". It can go if the finite verb follows it."""
    found = _OPENING.match(text)
    return found[0] if found else ""


def inner_asides(text: str) -> Iterator[Cut]:
    """They may overlap."""
    for cut in _remarks(text):
        is_anyones = _ANYONES_VIEW.regex.search(text, *cut)
        if not (is_anyones and (opens_with_condition(text) or _IF.search(text, 0, cut.start))):
            yield cut


def _remarks(text: str) -> Iterator[Cut]:
    for found in _BETWEEN_DASHES.finditer(text) if _DASH_OR_BRACKET.search(text) else ():
        yield Cut(*found.span())
    if not _ANY.may_match(text):
        return
    for found in _BETWEEN_COMMAS.regex.finditer(text):
        yield Cut(found.start(), found.end() - _keeps_comma(text, *found.span()))
    for found in _UNMARKED.regex.finditer(text):
        before = text[: found.start()].rpartition(" ")[2].lower()
        is_stressed = before in _STRESSES and (before != "auch" or found[0][1:4] != "ent")
        # "Pflichten, die nach der Rechtsprechung bestehen" says which ones are meant.
        narrows = (before in ARTICLES or before == "denen") and "echtsprechung" in found[0]
        if not found["phrase"] or not (is_stressed or narrows or before.endswith(",")):
            start, end = found.span(found.lastgroup or 0)
            yield Cut(start, end - (text[end - 1] == "," and _keeps_comma(text, start, end)))


def _keeps_comma(text: str, start: int, end: int) -> bool:
    """One stays if a clause ends or starts where the remark stood."""
    *earlier, clause = clauses(text[:start])
    closes_clause = earlier and len(clause.words) > 1 and verb(clause.words[-1])
    if closes_clause and (main := main_verb(text)) and main.end == start:
        closes_clause = None
    return bool(closes_clause) or opens_clause(clauses(text[end + 1 :])[0].words)
