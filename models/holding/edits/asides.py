"""Drops remarks on this case, on the court below and on the state of the case law."""

import re

from models.holding.edits.opening import drop_opening
from models.holding.edits.word_order import WordOrder, opens_clause
from rulings.words import PRESENT, word_set, words

_OPINION = r"(?:Rechts)?(?:[Aa]nsicht|[Aa]uffassung|[Mm]einung|Annahme|Überzeugung|Vorbringen)"
_OF_SOMEONE = (
    r"de[sr] (?:[a-zäöü]+e[nr] )?[A-ZÄÖÜ][\w-]+(?: zu \d\)?)?(?: und de[sr] [A-ZÄÖÜ][\w-]+)?"
)
_CASE_LAW = (
    r"[Nn]ach (?:der )?(?:(?:inzwischen|mittlerweile) )?"
    r"(?:(?:ständige|gefestigte|höchstrichterliche|neuere|allgemeine|einhellige|zutreffende)[nr] )*"
    r"(?:(?:Senats)?[Rr]echtsprechung(?: des (?:erkennenden )?(?:Senats|Bundes\w+|BGH|BFH|BSG|BAG"
    r"|BVerwG)\b)?|(?<=r )(?:Ansicht|Auffassung|Meinung))(?! (?:de[sr]|zu[mr]?|und|in|im)\b)"
)
_PHRASE = (
    rf"(?:[Ee]ntgegen de[rm] {_OPINION} {_OF_SOMEONE}"
    rf"|(?:[Nn]ach|[Zz]ur) (?:der )?{_OPINION} des (?:erkennenden )?(?:Senats|Gerichts)"
    rf"|{_CASE_LAW}"
    r"|(?:[Nn]ach|[Gg]emessen an|[Aa]usgehend von|[Uu]nter Zugrundelegung|[Bb]ei Anwendung) "
    r"(?:diese[nr]|de[nr] (?:dargelegten|vorstehenden|genannten)) (?:Maßstäben?|Grundsätzen?)"
    r"|[Vv]or diesem Hintergrund|[Nn]ach alle(?:de)?m|[Aa]us diese[mn] (?:Grund|Grunde|Gründen)"
    r"|[Aa]n diesen (?:Maßstäben|Grundsätzen) gemessen|[Hh]iervon ausgehend|[Gg]emessen (?:daran"
    r"|hieran))"
)
_CLAUSE = (
    r"(?:(?:so )?[Ww]ie (?:auch )?(?:hier|vorliegend|im (?:Streitfall|vorliegenden Fall))"
    r"|[Ww]ie (?:bereits |oben |schon |zuvor |unter [^,–]{1,14} )*(?:ausgeführt|dargelegt"
    r"|dargestellt|erwähnt|gezeigt)"
    r"|[Ww]ie der (?:Senat|Bundesgerichtshof) (?:\w+ ){0,3}(?:entschieden|ausgeführt) hat"
    r"|(?:[Ww]ie|[Ww]orauf|[Ww]as|[Ww]ovon) d(?:as|er|ie) \w+ (?:\w+ ){0,2}?"
    r"(?:zutreffend|richtig|zu Recht|mit Recht) \w+(?: (?:hat|haben|ist|macht))?"
    r"|[Aa]nders als d(?:as|er|ie) \w+ (?:\w+ )?(?:meint|meinen|annimmt|(?:gemeint"
    r"|angenommen) hat))"
)
_OPENING = re.compile(rf"(?:{_PHRASE}|{_CLAUSE},) ")
_BETWEEN_DASHES = re.compile(
    rf" [-–—]{{1,2}} ?(?:(?:{_CLAUSE}|{_PHRASE}|hier|vorliegend|im Streitfall)(?: [^-–—,]{{0,60}})?"
    r") ?[-–—]{1,2}(?=[ ,])| \((?:wie )?hier\b[^()]*\)"
)
_BETWEEN_COMMAS = re.compile(rf", {_CLAUSE},(?= (?P<next>.{{0,30}}))")
_INSIDE = re.compile(
    rf" (?<!Jedenfalls )(?<!Auch )(?<!Schon )(?<!Nur )(?<!Denn )(?<!Bereits )(?<!, )"
    rf"(?:{_PHRASE}(?=[ .])"
    r"|wie hier(?= [A-ZÄÖÜ])"
    r"|wie (?:dargelegt|ausgeführt)(?= ))"
)
_HINTS = word_set("""
    wie hier vorliegend Streitfall entgegen Rechtsprechung Senatsrechtsprechung Senats Gerichts
    diesen diesem dieser Grundsätzen Maßstäben Auffassung Ansicht Meinung alledem allem anders
    worauf was wovon hiervon gemessen
""")


def drop_opening_aside(text: str, word_order: WordOrder) -> str:
    return drop_opening(text, _OPENING, word_order)


def drop_inner_asides(text: str, word_order: WordOrder) -> str:
    if _HINTS.isdisjoint(words(text)):
        return text
    text = _BETWEEN_DASHES.sub("", text)
    text = _BETWEEN_COMMAS.sub(_mend_commas, text)
    return _INSIDE.sub("", text)


def _mend_commas(aside: re.Match[str]) -> str:
    """One comma stays if a clause ends or starts where the aside stood."""
    _, comma, clause = aside.string[: aside.start()].rpartition(",")
    tokens = clause.split()
    closes_clause = comma and len(tokens) > 1 and tokens[-1] in PRESENT
    return "," if closes_clause or opens_clause(aside["next"]) else ""
