"""The words that no edit may add or drop, because the rule changes with them."""

import re
from collections import Counter

from rulings.german.words import word_set

_KINDS = {
    "negation": r"nicht|nichts|kein(?:e[mnrs]?|erlei|esfalls|eswegs)?|nie(?:mals|mand\w*)?|ohne"
    r"|weder|mangels",
    "condition": r"wenn|falls|sofern|soweit|solange|sobald|bevor|nachdem|bis|obwohl|außer"
    r"|vorausgesetzt|vorbehaltlich|unbeschadet|es sei denn|oder|trotz|andernfalls|anderenfalls",
    "qualifier": r"nur|erst|allein|lediglich|ausschließlich|grundsätzlich|regelmäßig|in der regel"
    r"|im regelfall|im allgemeinen|im zweifel|ausnahmsweise|jedenfalls|zumindest|mindestens"
    r"|höchstens|spätestens|frühestens|allenfalls|stets|immer|typischerweise|neigt|dürfte"
    r"|a\. ?f\.|af|n\. ?f\.|nf",
}
_MARK = re.compile(rf"(?<!\w)(?:{'|'.join(_KINDS.values())})(?!\w)|\d+(?:[.,]\d+)*[a-z]?|§+")
_STATUTE = re.compile(r"\b[A-ZÄÖÜ][a-zäöü]*[A-ZÄÖÜ]\w*")  # BGB, InsO, VwGO
_COURTS = word_set("BGH BFH BAG BSG BVerwG BVerfG EuGH FG LSG LAG OLG OVG VGH")  # look like one


def meaning_marks(text: str) -> Counter[str]:
    """Count a text's negations, conditions, qualifiers, numbers and statutes."""
    marks = Counter(_MARK.findall(text.lower()))
    marks.update(name for name in _STATUTE.findall(text) if name not in _COURTS)
    return marks


def meaning_words(text: str) -> list[str]:
    """Only the negations, conditions and qualifiers."""
    return [mark for mark in _MARK.findall(text.lower()) if mark[0].isalpha()]
