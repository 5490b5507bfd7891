"""Frames such as "Daraus folgt, dass", which assert what follows, no more and no less."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rulings.german.asides import ATTRIBUTION, CASE_LAW, TRANSITION
from rulings.german.clauses import (
    COORDINATORS,
    Clause,
    clauses,
    is_infinitive_clause,
    main_verb,
    opens_clause,
    opens_relative_clause,
)
from rulings.german.connectives import ADDITIONS, CONTRASTS, INFERENCES
from rulings.german.rules import Rule, either, in_any_order, one_of, whole
from rulings.german.verb_lists import AUXILIARIES, MODALS
from rulings.german.verbs import Verb, verb
from rulings.german.views import COURT_BELOW, OF_THIS_COURT, OPINION, RIGHTLY, THIS_COURT
from rulings.german.words import ARTICLES, PERSONAL_PRONOUNS, PREPOSITIONS
from rulings.law.courts import HIGH_COURT

_FILLER = either(
    one_of((*INFERENCES, *CONTRASTS, *ADDITIONS)),
    one_of("bereits schon auch zugleich weiter weiterhin mehrfach allgemein etwa wiederholt es"),
    one_of("ausdrücklich insbesondere umgekehrt zunächst erstens zweitens drittens sodann vorab"),
    "vor allem|unter anderem|seit langem|zum einen|zum anderen|im Ergebnis|ergänzend",
    "als (?:Erstes|Zweites|Drittes)",
)
_HIGH = rf"(?:{THIS_COURT}|d(?:er|as) (?:{HIGH_COURT}|Gerichtshof))"
_IN_CASE_LAW = (
    rf"(?:in|durch) (?:der |die )?{CASE_LAW}(?: und (?:im )?(?:Literatur|Schrifttum|Lehre))?"
)
_WITH_OR_AGAINST = either(
    rf"(?:in Übereinstimmung )?mit de[mr] {COURT_BELOW}",
    rf"anders als d(?:as|ie) {COURT_BELOW}",
    rf"(?:entgegen|mit) der [^,]{{1,60}} vertretenen {OPINION}",
    r"entgegen de[mr] \w+",
)
_THE_QUESTION = (
    r"(?:auf )?die (?:(?:erste|zweite|dritte|vierte|vorgelegte|gestellte)n? )?"
    r"(?:Rechts|Vorlegungs|Vorlage|Streit)?fragen?(?: \d\w?(?: und \d\w?)?)?"
)


def _frame(*required: str, also: str = "") -> str:
    return in_any_order(*required, optional=either(_FILLER, also) if also else _FILLER)


# All that stands before ", dass" or a colon. Training draws on the examples.
FRAME = Rule(
    # A conclusion.
    _frame("daraus|hieraus|daran|hierdurch", "folgt|ergibt sich|wird", also="deutlich"),
    _frame("aus (?:alle?dem|dem (?:Vorstehenden|Gesagten))", "folgt|ergibt sich"),
    _frame("das|dies", "bedeutet|heißt|hat zur Folge"),
    _frame("hinzu", "kommt"),
    "^Grund (?:da|hier)für ist$|^Damit wird deutlich$|^Es gilt$",
    # A reminder.
    _frame(
        "ist",
        "zu (?:beachten|berücksichtigen|bedenken|betonen)|fest(?:zustellen|zuhalten)|hervorzuheben"
        "|darauf hinzuweisen|daran zu erinnern|klarzustellen|in den Blick zu nehmen",
        also="dabei|hierbei|hierzu|dazu|insoweit|in diesem Zusammenhang",
    ),
    # Settled law.
    _frame("ist", "anerkannt|geklärt", also=f"{_IN_CASE_LAW}|höchstrichterlich"),
    _frame("entspricht", rf"(?:der )?(?=ständig|gefestigt){CASE_LAW}"),
    _frame(f"aus (?:der )?{CASE_LAW}", "ergibt sich|folgt|geht", also="hervor"),
    _frame(_HIGH, "hat", "entschieden|klargestellt|geklärt|ausgesprochen"),
    _frame(_HIGH, "geht", "in ständiger Rechtsprechung", "davon aus"),
    # The court's own view.
    _frame(
        THIS_COURT,
        "ist|geht|hält|stellt|weist|entscheidet|folgt|schließt sich|erkennt",
        "der (?:Auffassung|Ansicht)(?: an)?|davon aus|daran fest|klar|dahin(?:gehend)?|an"
        "|(?:darauf|auf Folgendes) hin",
        also=rf"{_WITH_OR_AGAINST}|{_THE_QUESTION}|nach (?:nochmaliger|erneuter) Prüfung"
        r"|für (?:die|das) (?:neue|weitere) \w+|zur Klarstellung|vorsorglich",
    ),
    _frame(
        "ist",
        f"{_THE_QUESTION}|sie|dem vorlegenden Gericht",
        "(?:dahin(?:gehend)? zu (?:entscheiden|beantworten)|zu antworten)",
        also=f"{_WITH_OR_AGAINST}|nach {OPINION} {OF_THIS_COURT}",
    ),
    rf"^(?:Vorzugswürdig|Zutreffend|Richtig) ist(?: {one_of(CONTRASTS + INFERENCES)})?"
    rf"(?: die {OPINION}(?: des \w+)?)?$",
    # The court below was right, or overlooked it. "Im Ansatz zutreffend" announces a turn.
    _frame(
        RIGHTLY,
        f"d(?:as|er|ie) {COURT_BELOW}",
        "hat|ist|geht|nimmt|weist",
        "angenommen|entschieden|erkannt|gesehen|ausgeführt|(?:davon )?ausgegangen|erwogen|an"
        "|zu dem Ergebnis gelangt|darauf hin(?:gewiesen)?|davon aus|der (?:Auffassung|Ansicht)",
        also="dabei|hierbei|insoweit|davon",
    ),
    _frame(
        f"de[mr] {COURT_BELOW}", "ist", "darin", "beizutreten|zuzustimmen|beizupflichten|zu folgen"
    ),
    _frame(f"d(?:as|ie) {COURT_BELOW}", "hat", "übersehen|verkannt|außer Acht gelassen"),
    matches=[
        "daraus folgt",
        "hieraus ergibt sich zugleich",
        "das bedeutet",
        "dies hat zur Folge",
        "hinzu kommt",
        "es ist allgemein anerkannt",
        "geklärt ist",
        "in der Rechtsprechung des Bundesgerichtshofs ist geklärt",
        "der Senat hat bereits entschieden",
        "der Senat ist der Auffassung",
        "mit dem Landgericht geht der erkennende Senat davon aus",
        "hierzu ist festzustellen",
        "nach alledem ist auf die erste Frage zu antworten",
        "zu Recht hat das Berufungsgericht angenommen",
        "die Vorinstanz hat zutreffend erwogen",
    ],
    rejects=[
        "daraus folgt nicht",
        "der Senat neigt dazu",
        "der Senat hat zwar entschieden",
        "das Bundesamt hat entschieden",
        "das Landgericht hat angenommen",
        "im Ansatz zutreffend hat das Landgericht angenommen",
        "die Frage ist bei Arglist dahin zu entscheiden",
        "in der Rechtsprechung des OLG ist anerkannt",
    ],
    ignore_case=True,
)
_END_OF_FRAME = Rule(
    r"^(?P<frame>[^,:]{6,150})(?:, (?:dass|daß)(?=[ ,])|:(?= \w))",
    matches=["Daraus folgt, dass er zahlt.", "Daraus folgt: Er zahlt."],
    rejects=["Er haftet, wenn er zahlt."],
)
_ASIDE = Rule(
    whole(ATTRIBUTION, TRANSITION) + " ?",
    matches=["Nach diesen Maßstäben ist festzuhalten"],
    rejects=["Es ist festzuhalten"],
)
_OPENS_PREDICATE = PREPOSITIONS | {*INFERENCES, "nicht", "auch", "nur", "zugleich", "insoweit"}
_MAY_BE_SUBJECT = (ARTICLES | PERSONAL_PRONOUNS | {"kein", "keine", "dies", "diese", "dieser"}) - {
    *("des", "dem", "den", "eines", "einem", "einen", "einer", "sich", "ihm", "ihn", "ihnen")
}


class LastVerb(NamedTuple):
    """A finite verb of a dass-clause."""

    start: int
    end: int
    verb: Verb
    conjunct: int  # where the words that it has to itself begin


def frame_end(text: str) -> int:
    """Where the sentence goes on after its frame and that one's "dass" or colon. Or 0."""
    found = _END_OF_FRAME.match(text)
    return found.end() if found and FRAME.match(_ASIDE.sub("", found["frame"])) else 0


def last_verbs(text: str) -> list[LastVerb]:
    """The finite verb of what followed "dass", and that of a second predicate. None in doubt."""
    parts = clauses(text)
    closing = _closing_clause(parts)
    if closing is None or not _only_subordinate(text, parts[closing + 1 :]):
        return []
    part = parts[closing]
    words = _without_trailing_parenthesis(part.words)
    ends = [n for n, word in enumerate(words[1:], 1) if word in COORDINATORS] + [len(words)]
    found = [(end - 1, last) for end in ends if (last := _closing_verb(words[:end]))]
    closed = {place for place, _ in found}
    if any((v := verb(word)) and v.sure for n, word in enumerate(words) if n not in closed):
        return []
    if len(found) == 2 and _is_governed(words[found[0][0]], found[0][1], words):
        del found[0]
    if len(found) > 2 or (len(found) == 2 and not _is_second_predicate(words, *found[0])):
        return []
    if any(last.tense not in ("present", "past") for _, last in found):
        return []
    starts = [part.start + sum(len(word) + 1 for word in words[:n]) for n in range(len(words) + 1)]
    conjuncts = [0, starts[found[0][0] + 2]] if len(found) == 2 else [0]
    return [
        LastVerb(starts[place], starts[place + 1] - 1, last, conjunct)
        for (place, last), conjunct in zip(found, conjuncts, strict=True)
    ]


def _without_trailing_parenthesis(words: list[str]) -> list[str]:
    return words[:-1] if len(words) > 1 and words[-1].startswith("_") else words


def _closing_verb(words: Sequence[str]) -> Verb | None:
    words = _without_trailing_parenthesis(list(words))
    return None if words[-2:-1] == ["zu"] else verb(words[-1])


def _closing_clause(parts: Sequence[Clause]) -> int | None:
    """The part with which the first clause ends, after those that interrupt it."""
    waiting, after_verb = 0, False  # inner clauses whose verb is still to come
    for number, part in enumerate(parts):
        ends_in_verb = _closing_verb(part.words) is not None
        is_relative = not after_verb and opens_relative_clause(part.words)
        if number and (opens_clause(part.words) or is_relative):
            waiting += not is_infinitive_clause(part.words)
        if ends_in_verb and not waiting:
            return number
        waiting -= ends_in_verb
        after_verb = ends_in_verb or is_infinitive_clause(part.words)
    return None


def _only_subordinate(text: str, parts: Sequence[Clause]) -> bool:
    """Whether no later clause shares the "dass", and so would keep its verb at the end."""
    waiting, has_own_dass = 0, False
    for part in parts:
        words = part.words
        if text[part.start - 2] in ";:":
            return main_verb(text[part.start :]) is not None and not opens_clause(words)
        if words == ["es", "sei", "denn"]:
            return True
        has_own_dass = has_own_dass or words[0] in ("dass", "daß")
        adds_dass = any(w in COORDINATORS and n in ("dass", "daß") for w, n in pairwise(words))
        goes_on = words[0] in COORDINATORS or words in (["nicht"], ["nicht", "aber"])
        if (adds_dass or (goes_on and not waiting)) and not has_own_dass:
            return False
        opens = opens_clause(words) or opens_relative_clause(words) or words[0] == "als"
        waiting += opens and not is_infinitive_clause(words)
        waiting -= _closing_verb(words) is not None
        if waiting < 0 and not has_own_dass:
            return False
    return True


def _is_governed(word: str, looks_like: Verb, words: Sequence[str]) -> bool:
    """Whether it is an infinitive that waits for the last verb: "zahlen und liefern muss"."""
    is_infinitive = looks_like.plural and not looks_like.sure
    return is_infinitive and words[-1] in MODALS and word not in MODALS


def _is_second_predicate(words: Sequence[str], place: int, first: Verb) -> bool:
    """Whether "und" adds a predicate with the same subject, and with no shared object."""
    conjunction, *second = words[place + 1 :]
    if conjunction not in ("und", "sondern") or len(second) < 2:
        return False
    if not first.sure and not first.plural and second[-1] in AUXILIARIES:
        return False  # perhaps a participle: "verjährt und auch erloschen ist"
    has_subject = any(
        word in _MAY_BE_SUBJECT and before not in PREPOSITIONS and not before[:1].isupper()
        for before, word in pairwise(["", *second])
    )
    return not has_subject and second[0] in _OPENS_PREDICATE
