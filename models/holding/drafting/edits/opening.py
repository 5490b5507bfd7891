"""Drops a sentence's first phrase, and lets the next one take its place."""

import re

from models.holding.drafting.edits.word_order import WordOrder
from rulings.german.words import PRESENT, PRESENT_PLURAL, word_set

_KNOWN_SUBJECT = re.compile(r"(?:sich )?(?:der|die|das|er|sie|es|dies\w*|[A-ZÄÖÜ§]\S*) |.* es\b")
_OPENS_NOUN_PHRASE = re.compile(r"(?:d(?:e[mnr]|ie|as)|k?ein\w{0,2}|sich|es|§) ")
_NO_VERBS = word_set("""
    nicht mit seit erst selbst soweit insoweit damit somit statt samt laut weit oft fast recht gut
    jetzt dort sonst zuletzt zuerst überhaupt insgesamt unbeachtet ungeachtet umgekehrt
""")


def could_be_verb(word: str) -> bool:
    """Where only a finite verb can stand, its ending is enough to tell it."""
    return word.isalpha() and word.islower() and word[-1] == "t" and word not in _NO_VERBS


def drop_opening(text: str, opening: re.Pattern[str], word_order: WordOrder) -> str:
    """`text` without `opening`, or unchanged where the word order could not be mended."""
    found = opening.match(text)
    if not found:
        return text
    verb, _, rest = text[found.end() :].partition(" ")
    if not _is_present_tense(verb, rest) or rest.partition(" ")[0] in PRESENT:
        return text
    if rest.startswith("es, "):
        return f"Es {verb}{rest.removeprefix('es')}"
    # Where no phrase is sure, "Es" can hold the first place, though not before a known subject.
    filled = text if _KNOWN_SUBJECT.match(rest) else f"Es {verb} {rest}"
    return word_order.main_clause(verb, rest) or filled


def _is_present_tense(word: str, rest: str) -> bool:
    """In "Auch befristet beschäftigte ...", the ending alone would mislead."""
    guessed = (
        could_be_verb(word) and not word.startswith(("ge", "un")) and not word.endswith("haft")
    )
    return (
        word in PRESENT
        or word in PRESENT_PLURAL
        or bool(guessed and _OPENS_NOUN_PHRASE.match(rest))
    )
