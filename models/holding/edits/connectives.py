"""Drops the words that only tie a sentence to the one before it."""

import re

from models.holding.edits.opening import drop_opening
from models.holding.edits.word_order import WordOrder, capitalized
from rulings.words import PRESENT, PRESENT_PLURAL, word_set

_ALWAYS = (
    "daher|somit|mithin|folglich|demnach|demgemäß|demzufolge|jedoch|allerdings|indes|indessen"
    "|hingegen|demgegenüber|vielmehr|nämlich|zudem|überdies|freilich|also|aber|ferner|außerdem"
    "|dementsprechend|infolgedessen|hiernach|im übrigen|schließlich|darüber hinaus|des weiteren"
    "|gleichwohl|dennoch|andererseits|nach alledem"
)
# These can also point ahead ("deshalb ..., weil"), or mean "afterwards" or "with it".
_SOMETIMES = "deshalb|deswegen|danach|damit|dagegen"
_OPENING = re.compile(
    rf"(?:{_ALWAYS}|{_SOMETIMES}|doch|so(?! (?:verhält|liegt|ist es))|auch"
    r"|umgekehrt|insbesondere|zum einen|zum anderen|im ergebnis|richtigerweise"
    r"|weiter|zunächst|daneben|namentlich) ",
    re.IGNORECASE,
)
_CONJUNCTION = re.compile(r"(?:Denn|Aber|Und) (?P<first>\S+)")
_INNER = re.compile(rf" (?:(?P<always>{_ALWAYS.replace('im ü', 'im [üÜ]')})|{_SOMETIMES})(?=[ ,.])")
_POINTS_AHEAD = re.compile(
    r", (?:\w+ )?(?:dass|daß|ob|w[aeio](?!nn\b)\w+|inwie\w+)\b|, [^,]*zu ?\w+en[,.]"
)
_ATTRIBUTE = re.compile(r" [a-zäöü]+(?:te|ende|ene)[nmrs]? [A-Z]")  # "damit verbundene Kosten"
_AFTERWARDS = re.compile(r"nicht mehr|nur noch|keine? \w+ mehr")
_TAKES_PREPOSITION = re.compile(
    r"verbunden|einher|zusammenh|vereinbar|vergleichbar|rechnen|befass|einverstanden|begründe"
    r"|Beschwerde|Rechtsmittel|Einspruch|Widerspruch|Einwend|wenden|wehren|verst[oö]ß|spr[ei]ch"
    r"|Bedenken|gerichtet"
)
_FINITE = PRESENT | PRESENT_PLURAL
_NO_VERBS = word_set("nicht mit seit erst selbst soweit insoweit damit somit statt samt laut")
_STRESSES = word_set("schon bereits gerade allein nur nicht wohl")  # "schon deshalb"
_CONTRAST_WITHIN = re.compile(r"\b(?:[Zz]war|und|oder|sondern)\b|[(–]| - ")


def drop_opening_connective(text: str, word_order: WordOrder) -> str:
    conjunction = _CONJUNCTION.match(text)
    if conjunction and conjunction["first"] not in ("deshalb", "nur"):
        text = capitalized(text[conjunction.start("first") :])
    if text.startswith("Danach") and _AFTERWARDS.search(text):
        return text
    if text.startswith(("Damit", "Dagegen")) and _TAKES_PREPOSITION.search(text):
        return text
    return drop_opening(text, _OPENING, word_order)


def drop_inner_connective(text: str, word_order: WordOrder) -> str:
    """Only the first clause and the main clause look back: elsewhere it is part of the rule."""
    for found in _INNER.finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        if _looks_back(before) and (found["always"] or _is_mere_connective(found[0], after)):
            return before + after
    return text


def _looks_back(before: str) -> bool:
    clauses = before.split(", ")
    if ";" in before or "zwar" in before.lower():
        return False
    opening = clauses[-1].removeprefix("so ").removeprefix("dann ").split(" ", 1)[0]
    if len(clauses) > 1 and not _is_finite(opening):
        return False
    words = clauses[-1].split()
    verb = next((n for n, word in enumerate(words) if _is_finite(word)), None)
    if verb is None or before.endswith(",") or words[-1] in _STRESSES:
        return False
    return not _CONTRAST_WITHIN.search(" ".join(words[verb:]))


def _is_finite(word: str) -> bool:
    guessed = word.islower() and word.endswith("t") and word not in _NO_VERBS
    return guessed or word.lower() in _FINITE


def _is_mere_connective(word: str, after: str) -> bool:
    if word in (" deshalb", " deswegen"):
        return not re.search(r", (?:weil|um|da) ", after)
    if word != " dagegen" and _POINTS_AHEAD.match(after, max(after.find(","), 0)):
        return False
    risky = _AFTERWARDS if word == " danach" else _TAKES_PREPOSITION
    return not risky.search(after.partition(",")[0]) and not _ATTRIBUTE.match(after)
