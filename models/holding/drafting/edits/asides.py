"""Drops remarks on this case, on the court below and on the state of the case law."""

import re

from models.holding.drafting.edits.opening import drop_opening
from models.holding.drafting.edits.word_order import WordOrder, opens_clause
from rulings.german.words import PRESENT, word_set, words

_OPINION = r"(?:Rechts)?(?:[Aa]nsicht|[Aa]uffassung|[Mm]einung|Annahme|Überzeugung|Vorbringen)"
_OF_SOMEONE = (
    r"de[sr] (?:[a-zäöü]+e[nr] )?[A-ZÄÖÜ][\w-]+(?: zu \d\)?)?(?: und de[sr] [A-ZÄÖÜ][\w-]+)?"
)
_AGAINST_A_VIEW = (
    rf"[Ee]ntgegen (?:de[rm] {_OPINION} {_OF_SOMEONE}"
    r"|der (?:Revision|Rechtsbeschwerde)\b(?! de[sr] )"
    rf"|(?:der|einer) (?:[\w-]+ ){{1,8}}?(?:vertretenen|geäußerten) {_OPINION}(?! de[sr] ))"
)
_CASE_LAW = (
    r"[Nn]ach (?:der )?(?:(?:inzwischen|mittlerweile|ganz) )?"
    r"(?:(?:ständige|gefestigte|höchstrichterliche|neuere|allgemeine|einhellige|zutreffende"
    r"|langjährige)[nr] )*"
    r"(?:(?:Senats|BFH-|BGH-)?[Rr]echtsprechung(?: des (?:erkennenden )?(?:Senats|BGH"
    r"|Bundes(?!patent)\w+|BFH|BSG|BAG|BVerwG|BVerfG)\b)?"
    r"|(?<=e[nr] )(?<!der )(?:(?:Rechts)?[Aa]nsicht|Auffassung|Meinung))"
    r"(?! (?:de[sr]|zu[mr]?|und|in|im)\b)"
)
_AS_SET_OUT = r"(?:dargelegten|dargestellten|vorstehenden|(?:vor|oben )?genannten|aufgezeigten)"
_PHRASE = (
    rf"(?:{_AGAINST_A_VIEW}|{_CASE_LAW}"
    rf"|[Nn]ach (?:der )?{_OPINION} (?:des (?:erkennenden )?(?:Senats|Gerichts)"
    r"|der (?:erkennenden )?Kammer)\b|[Zz]ur Überzeugung des Senats"
    r"|(?:[Nn]ach|[Gg]emessen an|[Aa]usgehend von|[Uu]nter Zugrundelegung|(?:[Bb]ei|[Ii]n) "
    rf"Anwendung) (?:diese[nr]|de[nr] {_AS_SET_OUT}) (?:Maßstäben?|Grundsätzen?)"
    r"|Aus diese[mn] (?:Grunde?|Gründen)\b"
    r"|[Vv]or diesem Hintergrund|[Nn]ach alle(?:de)?m|[Aa]usgehend (?:da|hier)von(?!,)"
    r"|[Aa]n diesen (?:Maßstäben|Grundsätzen) gemessen|(?:[Hh]ier|[Dd]a)von ausgehend"
    r"|[Gg]emessen (?:daran|hieran))"
)
_AS_HERE = r"(?:so )?[Ww]ie (?:auch )?(?:hier|vorliegend|im (?:Streitfall|vorliegenden Fall))"
_CLAUSE = (
    rf"(?:{_AS_HERE}"
    r"|[Ww]ie (?:bereits |oben |schon |zuvor |vorstehend |unter [^,–]{1,14} )*(?:ausgeführt"
    r"|dargelegt|dargestellt|erwähnt|gezeigt)"
    r"|[Ww]ie der (?:Senat|Bundesgerichtshof) (?:\w+ ){0,3}(?:entschieden|ausgeführt) hat"
    r"|(?:[Ww]ie|[Ww]orauf|[Ww]as|[Ww]ovon) (?:auch )?d(?:as|er|ie) \w+ (?:\w+ ){0,2}?"
    r"(?:zutreffend|richtig|zu Recht|mit Recht) \w+(?: (?:hat|haben|ist|macht))?"
    r"|[Aa]nders als d(?:as|er|ie) \w+ (?:\w+ )?(?:meint|meinen|annimmt|(?:gemeint"
    r"|angenommen) hat))"
)
_OPENING = re.compile(rf"(?:{_PHRASE}|{_CLAUSE},) ")
_BETWEEN_DASHES = re.compile(
    rf" [-–—]{{1,2}} ?(?:{_CLAUSE}|{_PHRASE}|(?:auch )?(?:hier|vorliegend|im Streitfall):?"
    r"|wie (?:d(?:er|ie|em|en) )(?:Kläger|Beklagte|Antragsteller)\w*(?= ?[-–—])"
    r"|insoweit ändert der Senat)(?: [^-–—,]{0,120})? ?[-–—]{1,2}(?=[ ,])"
    r"| \((?:wie )?(?:hier|im Streitfall)\b[^()]*\)"
)
_BETWEEN_COMMAS = re.compile(rf", {_CLAUSE},(?= (?P<next>.{{0,30}}))")
# After a noun, these two would narrow it: "unter Umständen wie hier".
_AT_THE_END = re.compile(rf" (?!so,|anders,)[a-zäöüß]+(?P<aside>, {_CLAUSE})(?=\.$)")
_AS_HERE_IN_A_CLAUSE = re.compile(
    rf"(?:^(?:Hat|Ist|Wird|Sind|Haben|Werden)|\b(?:[Ww]enn|[Ss]oweit|denen|sich))"
    rf"(?P<aside> {_AS_HERE})(?= (?:[A-ZÄÖÜ]|(?:d|k?ein)\w* ))"
)
_INSIDE = re.compile(
    rf" (?<!Jedenfalls )(?<!Auch )(?<!Schon )(?<!Nur )(?<!Denn )(?<!Bereits )(?<!, )"
    r"(?<!nicht )(?<!nur )"
    rf"(?:{_PHRASE}(?=[ .])"
    r"|wie (?:dargelegt|ausgeführt)(?= ))"
)
_HINTS = word_set("""
    wie hier vorliegend Streitfall entgegen Rechtsprechung Senatsrechtsprechung Senats Gerichts
    diesen diesem dieser Grundsätzen Maßstäben Auffassung Ansicht Meinung alledem allem anders
    worauf was wovon hiervon gemessen Rechtsansicht ausgehend Senat
""")


def drop_opening_aside(text: str, word_order: WordOrder) -> str:
    return drop_opening(text, _OPENING, word_order)


def drop_inner_asides(text: str, word_order: WordOrder) -> str:
    if _HINTS.isdisjoint(words(text)):
        return text
    text = _BETWEEN_DASHES.sub("", text)
    text = _BETWEEN_COMMAS.sub(_mend_commas, text)
    for pattern in (_AT_THE_END, _AS_HERE_IN_A_CLAUSE):
        text = pattern.sub(lambda found: found[0].removesuffix(found["aside"]), text)
    return _INSIDE.sub("", text)


def _mend_commas(aside: re.Match[str]) -> str:
    """One comma stays if a clause ends or starts where the aside stood."""
    _, comma, clause = aside.string[: aside.start()].rpartition(",")
    tokens = clause.split()
    closes_clause = comma and len(tokens) > 1 and tokens[-1] in PRESENT
    return "," if closes_clause or opens_clause(aside["next"]) else ""
