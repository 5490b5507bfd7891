"""The words that only tie a sentence to the one before it, and where they can be left out."""

import re
from collections.abc import Iterator

from rulings.german.clauses import (
    COORDINATORS,
    Clause,
    clauses,
    finite_at,
    main_verb,
    opens_with_condition,
)
from rulings.german.cuts import Cut
from rulings.german.rules import Rule, either, one_of, whole
from rulings.german.verbs import verb
from rulings.german.words import ARTICLES, phrase_list, word_set, words

INFERENCES = phrase_list("""
    daher, deshalb, deswegen, somit, mithin, folglich, also, nämlich, demnach, demgemäß, demzufolge,
    dementsprechend, infolgedessen, sonach, hiernach, danach, damit, nach alledem, nach allem
""")
CONTRASTS = phrase_list("""
    jedoch, aber, allerdings, freilich, indes, indessen, gleichwohl, dennoch, hingegen, dagegen,
    demgegenüber, andererseits, vielmehr
""")
ADDITIONS = phrase_list("""
    zudem, ferner, außerdem, überdies, des Weiteren, des weiteren, im Übrigen, im übrigen,
    schließlich, darüber hinaus, letztlich, ohnehin, richtigerweise, ebenfalls
""")
# Inside a sentence these mean something. In first place they only tie it to the one before.
OPENERS = phrase_list("""
    doch, so, auch, umgekehrt, insbesondere, namentlich, zum einen, zum anderen, im Ergebnis,
    weiter, weiterhin, zunächst, daneben, im Gegenteil, auf der anderen Seite, unabhängig davon,
    unabhängig hiervon, wohl aber, im Gegensatz dazu, anders gewendet, mit anderen Worten,
    erstens, zweitens, drittens, abgesehen davon, davon abgesehen, ungeachtet dessen
""")
CONJUNCTIONS = phrase_list("Denn, Aber, Und, Anders gewendet:, Mit anderen Worten:, Das heißt:")

CONNECTIVES = (*INFERENCES, *CONTRASTS, *ADDITIONS)
_RETORTS = word_set("gerade schon bereits")  # before a negation. In a condition they tell the time
_CONJUNCTION = re.compile(f"{one_of(CONJUNCTIONS)} ")
_OPENING = Rule(
    f"^{one_of((*CONNECTIVES, *OPENERS))}(?=[ ,])",
    matches=["Daher haftet er.", "Im Übrigen haftet er."],
    rejects=["Dahergelaufene haften.", "Er haftet daher."],
    ignore_case=True,
)
_INNER = Rule(
    f" {whole(one_of(CONNECTIVES))}(?=[ ,.])",
    r" auch(?= (?:nicht(?:\.| (?!dann|nur|deshalb|dadurch|etwa|sonst))|kein(?:e[mnrs]?)? ))",
    # These answer an argument, or count the steps of one.
    rf" {one_of(_RETORTS)}(?= (?:nicht|kein(?:e[mnrs]?)?)[ ,.](?!mehr|.{{0,200}}erst recht))",
    r"(?<= nicht) etwa(?= \D)(?!.{0,300}, (?:weil|da) )",  # there it denies the reason
    r" (?:weiter|zunächst)(?= voraus,)",
    matches=["Er haftet daher.", "Er hat auch keinen Anspruch.", "Er haftet gerade nicht."],
    rejects=["Daher haftet er.", "Er haftet auch nicht, wenn er säumt.", "Er haftet auch dafür."],
)
_POINTS_AHEAD = Rule(
    r"^[^,]*, (?:\w+ )?(?:dass|daß|ob|w(?!enn\b|eil\b)[aeio]\w+|inwie\w+)\b",
    r"^[^,]*, [^,]*zu ?\w+en[,.]",
    matches=[
        ", ob er zahlt.",
        " zu erfolgen, wann er zahlt.",
        " begründet, nicht gezahlt zu haben.",
    ],
    rejects=[" frei, wenn er zahlt."],
)
_CAUSE_FOLLOWS = Rule(
    r", (?:weil|da) |^[^,]*, um ",
    matches=[" frei, weil er zahlt."],
    rejects=[" frei, wenn er zahlt."],
)
_ATTRIBUTE_FOLLOWS = Rule(
    r"^ [a-zäöü]+(?:te|ende|ene)[nmrs]? [A-Z]",
    matches=[" verbundenen Kosten."],
    rejects=[" die Kosten."],
)
_NO_FURTHER = r"^[^,]*\b(?:nur|lediglich|erst)\b"  # "beyond that, only" is not "only"
# With one of these in its clause, a word is no mere connective.
_OTHER_SENSE = {
    "danach": Rule(
        r"nicht mehr|nur noch|kein[^,]+ mehr",  # afterwards
        r"(?:richte[tn]|bestimm(?:t|en)|bemisst|frag(?:t|en)|beurteilt) (?:sich )?danach\.",
        r"^Danach (?:richte[tn]|bestimm(?:t|en)|bemisst|beurteilt) sich (?!.*\bnach )",
        matches=["Danach kann er nicht mehr zahlen.", "Die Höhe richtet sich danach."],
        rejects=["Danach haftet er nicht."],
    ),
    "damit": Rule(
        one_of("verbunden einher zusammenh vereinbar vergleichbar rechnen befass einverstanden"),
        "begründe|gemeint|auseinander|gesagt|aufgezeigt|^Damit (?:wird|werden) ",
        "damit i[mn] Zusammenh",
        r"^[^,]*\b(?:[sw]oll(?:en|ten?)?|will|verwiesen|entschieden)\b",  # by this means
        matches=["Damit ist ein Risiko verbunden.", "Damit soll der Erbe geschützt werden."],
        rejects=["Damit haftet er."],
    ),
    "dagegen": Rule(
        one_of("Beschwerde Rechtsmittel Einspruch Widerspruch Einwend Bedenken"),
        "wenden|wehr[et]|verst(?:[oö]|ie)ß|spr[aeiä]ch|gerichtet|erinner|einge(?:legt|wandt)",
        r"\b(?:wendet|wandten?|erh[eo]b(?:t|en)?|richte(?:te?)?n? sich(?![^,]* nach ))\b",
        "agegen (?:nicht )?(?:geschützt|gesichert|vor(?:zu)?gehen)",
        matches=["Dagegen ist die Beschwerde statthaft.", "Dagegen richtet sich die Revision."],
        rejects=["Dagegen haftet der Erbe.", "Dagegen richtet sich der Zins nach dem Vertrag."],
    ),
    "darüber hinaus": Rule(
        r"\bgeh(?:t|en)\b|\breich(?:t|en)\b|darüber hinaus[.,]|\bnicht\b|\bkein",
        _NO_FURTHER,
        matches=["Die Haftung geht darüber hinaus.", "Darüber hinaus haftet er nicht."],
        rejects=["Darüber hinaus haftet er."],
    ),
    "daneben": Rule(
        r"\b(?:kein\w*|nicht)\b",
        _NO_FURTHER,
        matches=["Daneben haftet er nicht."],
        rejects=["Daneben haftet er."],
    ),
    "des weiteren": Rule(
        "des weiteren [A-ZÄÖÜ]",
        matches=["auf Antrag des weiteren Beteiligten"],
        rejects=["Er haftet des Weiteren Dritten."],
    ),
    "im übrigen": Rule(  # as to the rest
        "im übrigen [A-ZÄÖÜ]",
        r"(?:Freispr|[Aa]bweis|[Zz]urückweis|[Vv]erwerf)\w+ (?:de[sr] \w+ )?im [Üü]brigen",
        r"[Üü]brigen [^,]*(?:freigesprochen|(?:ab|zurück)(?:gewiesen|zuweisen)|verw[eo]rfen)",
        r"^[^,]*(?:(?:zulässig|begründet|wirksam|unberührt|Erfolg|erfolglos|anzuwenden)\b|bleib)",
        r"[Üü]brigen\.|(?:gilt|gelten) im [Üü]brigen|^Im [Üü]brigen (?:gilt|gelten) ",
        r"[Üü]brigen [^,]*kein[^,]* Rechtsfehler",
        _NO_FURTHER,
        matches=[
            "Er ist unter Freispruch im Übrigen verurteilt.",
            "Im Übrigen wird sie abgewiesen.",
        ],
        rejects=["Er haftet im Übrigen nicht."],
    ),
    "so": Rule(
        "^So (?:soll|verh(?:ä|ie)lt|liegt (?:es|der Fall)|ist es)",
        matches=["So liegt es hier."],
        rejects=["So haftet etwa der Erbe."],
    ),
    "umgekehrt": Rule(
        r"entsch[ei]{2}d|^Umgekehrt (?:liegt|ist es|verhält)",
        matches=["Umgekehrt liegt es beim Erben."],
        rejects=["Umgekehrt haftet der Erbe."],
    ),
    "weiter": Rule(
        "^Weiter (?:reich|geh)", matches=["Weiter reicht sie nicht."], rejects=["Weiter haftet er."]
    ),
    "weiterhin": Rule(
        whole(either("bleib(?:t|en)", "fort", "gilt", "gelten", "besteh(?:t|en)")),  # still
        matches=["Weiterhin gilt das alte Recht."],
        rejects=["Weiterhin haftet der Erbe."],
    ),
    "zunächst": Rule(
        whole("dann|danach|sodann|anschließend|bevor|später|zu prüfen"),  # at first
        matches=["Zunächst haftet der Erbe, dann der Bürge."],
        rejects=["Zunächst haftet der Erbe."],
    ),
}
_TURNS = frozenset([*CONTRASTS, "doch"])
_STRESSES = word_set("schon bereits gerade allein nur nicht wohl auch jedenfalls erst")
_NEVER_STRESSED = ("mithin", "somit", "folglich", "demnach", "etwa")
_OF_TIME_OR_MEANS = word_set("danach damit dagegen schließlich")
# "Ist er zudem säumig" is a narrower condition than "Ist er säumig". So it is in an attribute.
_NARROWING = {*map(str.lower, ADDITIONS), *_RETORTS, "auch", "damit", "dennoch", "gleichwohl"}
_OPENS_AN_ATTRIBUTE = ARTICLES - {"das", "dem"}  # these two are often pronouns
_AFTER_CONDITION = word_set("damit dennoch gleichwohl")  # these look back no further than to it
_FIRST_HALF = re.compile("[Zz]war|[Ee]iner(?:seits|- )")  # "aber" or "andererseits" completes it
_LEANS_ON_ITSELF = COORDINATORS | {"weder"}


def has_turn(text: str) -> bool:
    """Whether it has a word like "aber"."""
    return not _TURNS.isdisjoint(words(text.lower()))


def conjunction_end(text: str) -> int:
    """Where the sentence goes on after "Denn", which leaves its word order alone. Or 0."""
    found = _CONJUNCTION.match(text)
    return found.end() if found else 0


def opening_connective(text: str) -> str:
    """The connective that opens the sentence, or "". It can go if the finite verb follows it."""
    found = _OPENING.match(text)
    if not found or _has_other_sense(found[0].lower(), text, text[found.end() :]):
        return ""
    return found[0]


def inner_connectives(text: str) -> Iterator[Cut]:
    """Only the main clause and an opening condition look back. Elsewhere it is part of the rule."""
    for found in _INNER.finditer(text):
        word, after = found[0][1:].lower(), text[found.end() :]
        clause = _clause_that_looks_back(text, found.start())
        if not clause or _has_other_sense(word, text[clause.start : clause.end + 1], after):
            continue
        if word in _OF_TIME_OR_MEANS and _ATTRIBUTE_FOLLOWS.match(after):
            continue
        narrows = not clause.start and not text.startswith("Soweit")  # that takes up a topic
        if word in (_NARROWING if narrows else _AFTER_CONDITION) and opens_with_condition(text):
            continue
        before = text[: found.start()].rpartition(" ")[2]
        if before in _OPENS_AN_ATTRIBUTE and (word in _NARROWING or word.endswith("nach")):
            continue
        if word not in ("danach", "damit") or not _POINTS_AHEAD.match(after):
            yield Cut(*found.span())


def _has_other_sense(word: str, context: str, after: str) -> bool:
    if word in ("deshalb", "deswegen"):
        return _CAUSE_FOLLOWS.search(after) is not None
    return word in _OTHER_SENSE and _OTHER_SENSE[word].search(context) is not None


def _clause_that_looks_back(text: str, at: int) -> Clause | None:
    parts = clauses(text)
    number = next((n for n, part in enumerate(parts) if part.start < at < part.end), None)
    if number is None or _FIRST_HALF.search(text, 0, at) or not (main := main_verb(text)):
        return None
    clause = parts[number]
    place = text.count(" ", clause.start, at) + 1
    is_enclosed = " ".join(clause.words)[at - clause.start] != " "
    is_stressed = text[clause.start : at].rpartition(" ")[2] in _STRESSES
    if is_enclosed or (is_stressed and not text.startswith(_NEVER_STRESSED, at + 1)):
        return None
    if number == main.clause and at < main.start:  # "Der Erbe hingegen haftet"
        return clause if text[at + 1 : main.start - 1] in CONTRASTS and place > 1 else None
    conditional = opens_with_condition(text)
    if number != main.clause and (number or not conditional):
        return None
    later = parts[main.clause + 1 :]
    if conditional and number and any(finite_at(part.words, 0) for part in later):
        return None  # this may be a second condition, with the main clause still to come
    between = text[main.end if number == main.clause else 0 : at].split()
    in_dashes = sum(word in ("-", "–", "—") for word in between) % 2
    # "und" between two nouns opens no second predicate.
    leans = any(
        word in _LEANS_ON_ITSELF
        and not (word in COORDINATORS and _is_noun_phrase(between[n + 1 :]))
        for n, word in enumerate(between)
    )
    return None if in_dashes or leans else clause


def _is_noun_phrase(following: list[str]) -> bool:
    has_verb = any((found := verb(word)) and not found.plural for word in following)
    return not has_verb and any(word[0].isupper() or word[0] == "§" for word in following[:3])
