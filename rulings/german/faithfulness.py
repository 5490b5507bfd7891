"""The words that no edit may add or drop, because the rule changes with them."""

import re

from rulings.german.logic import LIMITS, NEGATIONS
from rulings.law.courts import COURT_ABBREVIATIONS

_LISTED = {*NEGATIONS, *LIMITS, "oder", "bis", "trotz", "af", "nf"}
_PHRASES = "|".join(sorted(mark for mark in _LISTED if " " in mark))
_TOKEN = re.compile(rf" ?+((?:{_PHRASES}|[an]\. ?f\.)(?!\w)|[^\W\d]++|\d+(?:[.,]\d+)*[a-z]?|§+)")
_STATUTE = re.compile(r"[A-ZÄÖÜ](?<!\w.)[a-zäöü]*+[A-ZÄÖÜ]\w*")  # BGB, InsO, VwGO


def sorted_marks(text: str) -> list[str]:
    """A text's negations, conditions, qualifiers, numbers and statutes."""
    statutes = [name for name in _STATUTE.findall(text) if name not in COURT_ABBREVIATIONS]
    return sorted(_marks(text) + statutes)


def meaning_words(text: str) -> list[str]:
    """Only the negations, conditions and qualifiers."""
    return [mark for mark in _marks(text) if mark[0].isalpha()]


def _marks(text: str) -> list[str]:
    tokens = _TOKEN.findall(text.lower())
    return [token for token in tokens if token in _LISTED or not token.isalpha()]
