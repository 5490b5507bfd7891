"""Drops a sentence's first phrase, and lets the next one take its place."""

import re

from models.holding.edits.word_order import WordOrder
from rulings.words import PRESENT, PRESENT_PLURAL


def drop_opening(text: str, opening: re.Pattern[str], word_order: WordOrder) -> str:
    """`text` without `opening`, or unchanged where the word order could not be mended."""
    found = opening.match(text)
    if not found:
        return text
    verb, _, rest = text[found.end() :].partition(" ")
    if verb not in PRESENT and verb not in PRESENT_PLURAL:
        return text
    return word_order.main_clause(verb, rest) or text
