"""What the remedies are called, and how they rank."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from rulings.german.rules import either, opening_too


class Rank(IntEnum):
    """A Tenor also disposes of the remedies below its own, which do not count."""

    ACTION = 0
    SOME_APPEAL = 1  # "das Rechtsmittel", or a ruling that is changed
    ON_THE_FACTS = 2
    ON_THE_LAW = 3
    LEAVE = 4  # to appeal
    CONSTITUTIONAL = 5


class _Noun(NamedTuple):
    word: str
    endings: str
    rank: Rank | None  # None if no Tenor disposes of it
    first_part: str = ""  # of its compounds, as in "Anschlussrevision"
    is_plain: bool = True  # it means a remedy also outside a Tenor or a verdict


_ANY = r"[A-ZÄÖÜ][a-zäöüß]{2,30}?"
_NOT_TO_AN_OFFICE = rf"{_ANY}(?<![Ee]in)(?<![Aa]b)(?<!Neu)(?<!Wieder)(?<!ück)"
_NOUNS = (
    _Noun("Revision", "en", Rank.ON_THE_LAW, _ANY),
    _Noun("Rechtsbeschwerde", "n", Rank.ON_THE_LAW, _ANY),
    _Noun("Berufung", "en", Rank.ON_THE_FACTS, _NOT_TO_AN_OFFICE),
    _Noun("Beschwerde", "n", Rank.ON_THE_FACTS, _ANY),
    _Noun("Rekurs", "es?", Rank.ON_THE_FACTS, _ANY),
    _Noun("Rechtsmittel", "[ns]", Rank.SOME_APPEAL),
    _Noun("Klage", "n", Rank.ACTION, _ANY),
    _Noun("Antr[aä]g", "e[ns]?|s", Rank.ACTION, _ANY),
    _Noun("Rüge", "n", Rank.ACTION, f"{_ANY}s"),
    _Noun("Rüge", "n", None, _ANY),  # a "Sachrüge" is a ground of an appeal
    _Noun("Erinnerung", "en", Rank.ACTION),
    _Noun("Vorlage", "n", None),
    _Noun("Gegenvorstellung", "en", Rank.ACTION, is_plain=False),
    _Noun("Gesuch", "e", Rank.ACTION, _ANY, is_plain=False),
    _Noun("Begehren", "", Rank.ACTION, _ANY, is_plain=False),
    _Noun("Einspruch", "", Rank.ACTION, is_plain=False),
    _Noun("Widerspruch", "", Rank.ACTION, is_plain=False),
    _Noun("Eingabe", "", Rank.ACTION, is_plain=False),
)
# Compounds and phrases that rank above their noun.
_RAISED = {
    Rank.CONSTITUTIONAL: [
        r"(?:Kommunal|Individual)?(?:[Vv]erfassungs|(?<=Individual))beschwerden?"
    ],
    Rank.LEAVE: [
        r"Nichtzulassungsbeschwerden?|Zulassungsantr[aä]ge?s?",
        r"Beschwerden?(?=[^;]{0,100}? Nichtzulassung)",
        r"Antr[aä]ge?s?(?=[^;]{0,100}? Zulassung der"
        r"|[^;]{0,80}? die (?:Berufung|Beschwerde|\w*[Rr]evision)[^;]{0,300} zuzulassen)",
    ],
    Rank.ON_THE_LAW: [r"\w*[Rr]evisionsrekurs(?:es?)?|Nichtigkeitsbeschwerden?"],
}
_QUALIFIED = r"(?:(?:sofortige|weitere|außerordentliche)n? ){0,2}"


def _in_prose(nouns: Iterable[_Noun]) -> str:
    """Undeclined, alone or at the end of a compound."""
    return either(
        *(f"{n.word}|{n.first_part}{n.word.lower()}" if n.first_part else n.word for n in nouns)
    )


def _in_an_order(noun: _Noun) -> str:
    """Declined, and with or without the capital, which OCR may lose."""
    qualities = _QUALIFIED if noun.rank == Rank.ON_THE_FACTS else ""
    word = f"(?:{noun.first_part})?{opening_too(noun.word)}" if noun.first_part else noun.word
    return f"{qualities}{word}(?:{noun.endings})?"


# An appeal takes a ruling to a higher court.
_APPEALS = [noun for noun in _NOUNS if noun.rank and noun.rank > Rank.ACTION]
_NAMED_APPEALS = [noun for noun in _APPEALS if noun.rank != Rank.SOME_APPEAL]
APPEAL = _in_prose(_APPEALS)
NAMED_APPEAL = _in_prose(_NAMED_APPEALS)
KINDS_OF_APPEAL = "|".join(noun.word for noun in _NAMED_APPEALS)  # without compounds
# It goes back to the court that has ruled.
OBJECTION = either(f"{_ANY}rüge", "Erinnerung|Gegenvorstellung")
# An appeal or anything else that is brought before a court, also in the plural.
REMEDY = _in_prose(noun for noun in _NOUNS if noun.is_plain) + "(?:e?n|e)?"
# As a Tenor or a verdict names them, the highest first.
NAMES_BY_RANK = {
    rank: either(*_RAISED.get(rank, []), *(_in_an_order(n) for n in _NOUNS if n.rank == rank))
    for rank in reversed(Rank)
}
