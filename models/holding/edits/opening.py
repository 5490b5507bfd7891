"""Drops a sentence's first phrase, and lets the next one take its place."""

import re

from models.holding.edits.word_order import WordOrder
from rulings.words import PRESENT, PRESENT_PLURAL

_KNOWN_SUBJECT = re.compile(r"(?:sich )?(?:der|die|das|er|sie|es|dies\w*|[A-ZÄÖÜ§]\S*) |.* es\b")


def drop_opening(text: str, opening: re.Pattern[str], word_order: WordOrder) -> str:
    """`text` without `opening`, or unchanged where the word order could not be mended."""
    found = opening.match(text)
    if not found:
        return text
    verb, _, rest = text[found.end() :].partition(" ")
    if (verb not in PRESENT and verb not in PRESENT_PLURAL) or rest.partition(" ")[0] in PRESENT:
        return text
    if rest.startswith("es, "):
        return f"Es {verb}{rest.removeprefix('es')}"
    # Where no phrase is sure, "Es" can hold the first place, though not before a known subject.
    filled = text if _KNOWN_SUBJECT.match(rest) else f"Es {verb} {rest}"
    return word_order.main_clause(verb, rest) or filled
