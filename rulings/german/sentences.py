"""Sentences, with abbreviations, ordinals, citations and short quotations kept whole."""

import re

from rulings.german.abbreviations import (
    ABBREVIATIONS,
    BEFORE_AN_ORDINAL,
    COUNTED,
    LEADING_ABBREVIATIONS,
    LEGAL_FORMS,
    OPENERS,
)
from rulings.german.characters import clean
from rulings.german.dates import MONTH
from rulings.german.hyphens import join_lines
from rulings.german.parentheses import PARENTHESIS, QUOTATION, has_quotation_mark

# A quotation longer than this is a passage with sentences of its own.
_LONGEST_QUOTATION = 300
_LONGEST_ASIDE = 1500
_LOOK_BACK = 60

_ENUMERATOR = r"(?:\(?(?:[a-z]{1,3}|\d{1,2})\)|(?:\d{1,2}|[IVX]{1,4})\.)\ "
_STOP = re.compile(
    rf"""[.!?](?:["“”«»‘’')\]]{{0,3}}\x20
    (?=(?:{_ENUMERATOR}){{0,4}}["„“»«‚'(\[]?([A-ZÄÖÜ§][\w§]{{0,30}}))
    |(?<=[a-zäöüß)]{{2}}\.)(?=([A-ZÄÖÜ][a-zäöüß]{{1,20}})\ ))""",
    re.VERBOSE,
)
_ROMAN = re.compile(r"[IVX]{1,5}[a-z]?")
_DOTTED = re.compile(r"(?:[A-Za-zÄÖÜäöü]{1,4}\.-?)+[A-Za-zÄÖÜäöü]{1,4}")
_ORDINAL_NOUN = re.compile(
    MONTH + r"|Aufl|Alt|Halbs|Hs|Var|Fall$|Instanz|\w*(?:[Ss]enat|[Kk]ammer)"
)


def split_sentences(text: str) -> list[str]:
    """The sentences of one paragraph, as typed or pasted."""
    text = clean(join_lines(text.splitlines()))
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where each sentence of a cleaned paragraph starts and ends."""
    spans = []
    start = 0
    enclosed = _enclosures(text)
    for stop in _STOP.finditer(text):
        end = stop.end()
        while enclosed and enclosed[-1][1] <= end:
            enclosed.pop()
        if enclosed and enclosed[-1][0] < end:
            continue
        if _ends_sentence(text, start, stop):
            spans.append((start, end - 1 if stop[1] else end))
            start = end
    if start < len(text):
        spans.append((start, len(text)))
    return spans


def _enclosures(text: str) -> list[tuple[int, int]]:
    """The brackets and quotations that no sentence ends in, last first."""
    asides = map(re.Match.span, PARENTHESIS.finditer(text)) if "(" in text else ()
    spans = [(start, end) for start, end in asides if end - start <= _LONGEST_ASIDE]
    if has_quotation_mark(text):
        quoted = (match.span() for match in QUOTATION.finditer(text))
        spans += [(start, end) for start, end in quoted if end - start <= _LONGEST_QUOTATION]
    return sorted(spans, reverse=True)


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    dot = stop.start()
    *earlier, word = text[max(start, dot - _LOOK_BACK) : dot].rsplit(" ", 2)
    before = earlier[-1] if earlier else ""
    following = stop[1] or stop[2]
    opens = following in OPENERS
    word = word.lstrip("([„\"»‚'")
    if stop[2]:  # the space is missing
        return opens and not _is_abbreviation(word)
    if stop[0] != ". ":  # a question, or the end of a quotation or bracket
        return opens or (text[dot] == "." and not _is_abbreviation(word) and len(word) > 2)
    lower = word.lower()
    if lower in LEADING_ABBREVIATIONS and not (word[0].isupper() and len(word) == 1):
        return False
    if word[-1:].isdigit() or _ROMAN.fullmatch(word):
        return _number_ends_sentence(before, word, following)
    if text[stop.end()].isdigit() and f"{lower}." in COUNTED:  # "Nr. 3. Die" has no item 3
        return False
    if following in LEGAL_FORMS and word[:1].isupper() and len(word) < 5 and before.isalpha():
        return False
    if _is_abbreviation(word):
        return opens and bool(before) and (before + word).lower() not in LEADING_ABBREVIATIONS
    return opens or bool(word.strip("."))


def _number_ends_sentence(before: str, number: str, following: str) -> bool:
    if not before or before.endswith((":", "beantragt,")):  # an enumerator
        return len(number) > 3 and following in OPENERS
    if following in OPENERS:
        return True
    if len(number) > 3 and number[-4:].isdigit():  # a year
        return True
    if before.lower() in BEFORE_AN_ORDINAL or _ORDINAL_NOUN.match(following):
        return False
    if before in ("SGB", "Abs.", "Satz") or (before.lower() in COUNTED and number.isdigit()):
        return not following.isupper()
    return "/" in number and "." not in number


def _is_abbreviation(word: str) -> bool:
    word = word if word.isalpha() else word.rpartition("-")[2].rpartition("/")[2]
    if len(word) <= 2:  # initials stand for names: "K.", "Ma."
        return (
            word.istitle() or word.lower() in ABBREVIATIONS or (len(word) == 1 and word.isalpha())
        )
    lower = word.lower()
    return (
        (lower in ABBREVIATIONS and not word.isupper())
        or lower in LEADING_ABBREVIATIONS
        or word == "Sch"
        or lower.endswith("str")
        or ("." in word and _DOTTED.fullmatch(word) is not None)
    )
