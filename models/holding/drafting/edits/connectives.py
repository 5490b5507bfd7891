"""Drops the words that only tie a sentence to the one before it."""

import re

from models.holding.drafting.edits.opening import could_be_verb, drop_opening
from models.holding.drafting.edits.word_order import WordOrder
from rulings.german.words import PRESENT, PRESENT_PLURAL, capitalized, word_set, words

_ALWAYS = (
    "daher|somit|mithin|folglich|demnach|demgemäß|demzufolge|jedoch|allerdings|indes|indessen"
    "|hingegen|demgegenüber|vielmehr|nämlich|zudem|überdies|freilich|also|aber|ferner|außerdem"
    "|dementsprechend|infolgedessen|hiernach|im [üÜ]brigen"
    "|schließlich|darüber hinaus|des [wW]eiteren"
    "|gleichwohl|dennoch|andererseits|nach alledem"
)
# These can also point ahead ("deshalb ..., weil"), or mean "afterwards" or "with it".
_SOMETIMES = "deshalb|deswegen|danach|damit|dagegen"
_OPENING = re.compile(
    rf"(?:{_ALWAYS}|{_SOMETIMES}|doch|so(?! (?:verhält|liegt|ist es))|auch"
    r"|umgekehrt|insbesondere|zum einen|zum anderen|im ergebnis|richtigerweise"
    r"|weiter|zunächst|daneben|namentlich|im gegenteil|auf der anderen seite|unabhängig davon"
    r"|wohl aber|im gegensatz dazu|anders gewendet|mit anderen worten) ",
    re.IGNORECASE,
)
_CONJUNCTION = re.compile(r"(?:Denn|Aber|Und) ")
_INNER = re.compile(rf" (?:(?P<always>{_ALWAYS})|{_SOMETIMES})(?=[ ,.])")
_INNER_HINTS = frozenset(
    f"{_ALWAYS}|{_SOMETIMES}|Übrigen|übrigen|hinaus|Weiteren|alledem".split("|")
)
_POINTS_AHEAD = re.compile(
    r", (?:\w+ )?(?:dass|daß|ob|w[aeio](?!nn\b)\w+|inwie\w+)\b|, [^,]*zu ?\w+en[,.]"
)
_ATTRIBUTE = re.compile(r" [a-zäöü]+(?:te|ende|ene)[nmrs]? [A-Z]")  # "damit verbundene Kosten"
_OTHER_SENSE = {
    "danach": re.compile(r"nicht mehr|nur noch|kein[^,]+ mehr"),
    "weiter": re.compile(r"^Weiter (?:reich|geh)"),
    "daneben": re.compile(r"\b(?:kein\w*|nicht)\b"),
    "umgekehrt": re.compile(r"entsch[ei]{2}d|^Umgekehrt (?:liegt|ist es|verhält)"),
    "damit": re.compile(
        r"verbunden|einher|zusammenh|vereinbar|vergleichbar|rechnen|befass|einverstanden|begründe"
    ),
    "dagegen": re.compile(
        r"Beschwerde|Rechtsmittel|Einspruch|Widerspruch|Einwend|wenden|wehren|verst[oö]ß|spr[ei]ch"
        r"|Bedenken|gerichtet|erinnern"
    ),
}
_FINITE = PRESENT | PRESENT_PLURAL
_AFTER_A_VERB = word_set("der die das ein eine sich es")
_STRESSES = word_set("schon bereits gerade allein nur nicht wohl")  # "schon deshalb"
_CONTRAST_WITHIN = re.compile(r"\b(?:[Zz]war|und|oder|sondern)\b|\([^)]*$|^[^–]*–[^–]*$")


def drop_conjunction(text: str, word_order: WordOrder) -> str:
    conjunction = _CONJUNCTION.match(text)
    return capitalized(text[conjunction.end() :]) if conjunction else text


def drop_opening_connective(text: str, word_order: WordOrder) -> str:
    other_sense = _OTHER_SENSE.get(text.partition(" ")[0].lower())
    if other_sense and other_sense.search(text):
        return text
    return drop_opening(text, _OPENING, word_order)


def drop_inner_connective(text: str, word_order: WordOrder) -> str:
    """Only the first clause and the main clause look back: elsewhere it is part of the rule."""
    if _INNER_HINTS.isdisjoint(words(text)):
        return text
    for found in _INNER.finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        if _looks_back(before, after) and (found["always"] or _is_mere_connective(found[0], after)):
            return before + after
    return text


def _looks_back(before: str, after: str) -> bool:
    if ";" in before or "zwar" in before.lower() or before.endswith(","):
        return False
    earlier, _, clause = before.rpartition(", ")
    tokens = clause.removeprefix("so ").removeprefix("dann ").split()
    verb = _finite_verb(tokens)
    if verb is None or tokens[-1] in _STRESSES:
        return False
    if verb > 0 and _finite_verb(earlier.replace(",", "").split()) is not None:
        return False  # a subordinate clause, or a second main clause
    if verb == 0 and earlier and _has_other_main_clause(earlier, after):
        return False  # "haftet, kann aber aufrechnen", or the second of two conditions
    return not _CONTRAST_WITHIN.search(" ".join(tokens[verb:]))


def _has_other_main_clause(earlier: str, after: str) -> bool:
    """A first clause that opens with its verb is only a condition. A later one is a main clause."""
    first, *others = earlier.split(", ")
    others += [clause.removeprefix("so ") for clause in after.split(", ")[1:]]
    verb_in_second_place = not _FINITE.isdisjoint(first.split()[1:-1])
    return verb_in_second_place or any(other.partition(" ")[0] in _FINITE for other in others)


def _finite_verb(tokens: list[str]) -> int | None:
    for place, word in enumerate(tokens):
        opens = place == 0 and tokens[1:2] and tokens[1] in _AFTER_A_VERB
        if word.lower() in _FINITE or could_be_verb(word.lower() if opens else word):
            return place
    return None


def _is_mere_connective(word: str, after: str) -> bool:
    if word in (" deshalb", " deswegen"):
        return not re.search(r", (?:weil|da) |^[^,]*, um ", after)
    if word != " dagegen" and _POINTS_AHEAD.match(after, max(after.find(","), 0)):
        return False
    clause = after.partition(",")[0]
    return not _OTHER_SENSE[word.strip()].search(clause) and not _ATTRIBUTE.match(after)
