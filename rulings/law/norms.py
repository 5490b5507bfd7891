"""Statutory norms: where a text cites them, and their sections and parts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from rulings.german.rules import one_of
from rulings.law.statutes import ABBREVIATION, short_name, statute_key, written_statute

Parts = tuple[tuple[str, str], ...]  # (("Abs.", "2"), ("Satz", "1"))

# Our label for each part of a section, from the largest down, and how else it is written.
_LABELS = {
    "Abs.": "Abs Absatz Absätze Absatzes",
    "Unterabs.": "Unterabs Unterabsatz UAbs",
    "Satz": "S Satz Sätze",
    "Halbs.": "Halbs Halbsatz Hs HS",
    "Nr.": "Nr Nrn Nummer Nummern Ziff Ziffer Ziffern Z",
    "Buchst.": "Buchst Buchstabe Buchstaben lit Bst",
    "Doppelbuchst.": "Doppelbuchst",
    "Gedankenstrich": "Gedankenstrich Spiegelstrich",
    "Alt.": "Alt Alternative Var Variante Fall",
}
_LABEL_OF = {word: label for label, words in _LABELS.items() for word in words.split()}
_RANK = {label: rank for rank, label in enumerate(_LABELS)}
_ORDINALS = ("erste", "zweite", "dritte", "vierte", "fünfte")
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
_NUMBERED_ACTS = tuple(act + gap for act in ("SGB", "Brüssel", "Dublin", "Rom") for gap in " -")
_LONGEST_RANGE, _MOST_PARAGRAPHS = 10, 20

_SIGN = r"(?:§§?|Artt?\.|Art\b|Artikel|Paragra(?:f|ph)(?:en)?)"
_NUMBER = r"\d{1,4}(?:[a-z]\b| [a-eg-t]\b(?!\.)|\b|(?=ff\b))"
_LABEL = rf"{one_of(_LABEL_OF)}\b\.?"
_ORDINAL = rf"(?:\d\.|{one_of(_ORDINALS)}[rn]?)(?= {_LABEL}(?![. ]+\d+ ))"
_AND = r"(?:,| und| oder| bis| u\.| bzw\.)"
_WITH = r"(?: sowie| i\. ?V\. ?m\.| iVm\.?| in Verbindung mit)"
_DETAIL = (
    rf"(?:{_AND}? {_ORDINAL} {_LABEL}"  # "2. Alt."
    rf"| {_LABEL}(?: ?{_NUMBER}(?:(?<=[a-z])\)(?= [A-Z]))?"  # "Nr. 1 g)"
    r"| (?!i[mn]|a[mn]|zu|so|um|ob)[a-z]{1,2}\b(?!\.\w)(?:\)(?= ))?)?"
    rf"| {one_of(_ROMAN)}\b(?: \d\b)?| \(\d\d?\)"  # "II 1" and "(2)" for "Abs. 2 Satz 1"
    rf"|(?: ff?|ff)\b\.?|{_AND} (?:{_NUMBER}|{_LABEL} ?{_NUMBER}|[IV]{{1,3}}\b(?= [A-Z\d]))"
    rf"|{_WITH} {_LABEL} ?{_NUMBER}|(?<= [a-h]){_AND} [b-i](?= [A-Z]))"
)
_SECTION = rf"{_NUMBER}(?: §§? ?{_NUMBER})?{_DETAIL}{{0,20}}+"  # as in "Art. 229 § 6"
_PROVISION = rf"{_SIGN} ?{_SECTION}"
_LINK = rf"(?:,|;| und| oder|{_WITH}) "
_VERSION = r"(?: \(?[an]\. ?F\.\)?| [an]F\b| (?:19|20)\d\d\b(?![,/]| S))"
_CHAIN = (
    rf"{_SECTION}(?:{_LINK}{_PROVISION}){{0,8}}+(?P<early>{_VERSION})?"
    rf"(?: (?:de[sr] )?(?P<statute>{ABBREVIATION})(?P<version>{_VERSION})?)?"
)
# A pattern for each sign, because one that starts with a literal is searched several times faster.
_CITED = (re.compile(rf"§§? ?{_CHAIN}"), re.compile(rf"Art(?:t?\.|ikel)? ?{_CHAIN}"))
_SPELT_OUT = rf"Paragra(?:f|ph)(?:en)? {_CHAIN}"  # rare, and so compiled on first use
_STATUTE_FIRST = re.compile(
    rf"(?P<statute>{ABBREVIATION})(?P<early>{_VERSION})?(?: \(\w{{1,20}}\))? "
    rf"(?P<chain>{_PROVISION}(?:{_LINK}{_PROVISION}){{0,12}}+)(?P<version>{_VERSION})?"
)
_TOKEN = re.compile(
    r"(?! [A-Z\d§]|\.)"  # where none starts, to be quick
    rf"(?:(?P<sign>{_SIGN})|(?:(?<=\d), )?(?P<ordinal>{_ORDINAL}) (?P<counted>{_LABEL})"
    rf"|\b(?P<label>{_LABEL}) ?(?P<value>{_NUMBER}|[a-z]{{1,2}}\b)|(?P<number>{_NUMBER})"
    rf"|(?<= )(?P<roman>[IVX]+)\b|(?P<link>;|{_AND}|{_WITH})|(?<![a-z])(?P<onward>ff?)\b)"
)


class NormCitation(NamedTuple):
    """A run of provisions as it stands in a text: "§ 4 Abs. 1, § 5 EStG a.F."."""

    start: int
    end: int  # before a statute that is written out
    text: str
    statute: str | None  # with its version; None for "§ 9 des Vertrags"
    statute_end: int


@dataclass(frozen=True, slots=True)
class Provision:
    """One norm, equal however it is written. Its place is that of its whole run."""

    sign: str  # "§" or "Art."
    section: str  # "536a"
    parts: Parts = ()
    statute: str | None = None
    onward: bool = field(default=False, compare=False)  # "ff."
    start: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)
    article: str | None = None  # the "Art. 229" of "Art. 229 § 6"

    def __str__(self) -> str:
        parts = (word for part in self.parts for word in part)
        words = (self.article, self.sign, self.section, *parts, self.onward and "ff.", self.statute)
        return " ".join(word for word in words if word)

    def covers(self, other: "Provision") -> bool:
        """Whether the other is this norm or a part of it. An unnamed statute is any."""
        if (self.sign, self.section) != (other.sign, other.section):
            return False
        if self.article and other.article and self.article != other.article:
            return False
        statutes = {statute_key(statute) for statute in (self.statute, other.statute) if statute}
        return len(statutes) < 2 and set(self.parts) <= set(other.parts)


def find_norms(text: str) -> list[NormCitation]:
    is_spelt_out = "Paragra" in text
    if "§" not in text and "Art" not in text and not is_spelt_out:
        return []
    patterns = (*_CITED, re.compile(_SPELT_OUT)) if is_spelt_out else _CITED
    matches = sorted((m for p in patterns for m in p.finditer(text)), key=re.Match.start)
    found: list[NormCitation] = []
    for match in matches:
        if not found or match.start() >= found[-1].end:
            statute, end = _statute(match), match.end()
            if not statute:
                statute, end = written_statute(text, end) or (None, end)
            found.append(NormCitation(*match.span(), match[0], statute, end))
    return found


def provisions_in(text: str) -> list[Provision]:
    """Each norm that a text cites: "§§ 3, 9 Abs. 1 und 2 IFG" are three."""
    return [provision for norm in find_norms(text) for provision in provisions_of(norm)]


def provisions_of(norm: NormCitation) -> list[Provision]:
    return [
        Provision(sign, section, parts, norm.statute, onward, norm.start, norm.statute_end, article)
        for article, sign, section, parts, onward in _members(norm.text)
    ]


def provisions_after_statute(text: str) -> list[Provision]:
    """Those written as heads list them: "InsO § 17 Abs. 2, § 130"."""
    return [
        Provision(sign, section, parts, _statute(match), onward, *match.span(), article)
        for match in _STATUTE_FIRST.finditer(text)
        for article, sign, section, parts, onward in _members(match["chain"])
    ]


def norm_list_length(text: str) -> int:
    """The length of the list of norms that opens a text: "GG Art. 103, AMG § 95 a.F. Regelt …"."""
    length = 0
    while match := _STATUTE_FIRST.match(text, length):
        length = match.end()
        while text[length : length + 1] in (" ", ",", ";"):
            length += 1
    return length


def _statute(match: re.Match[str]) -> str | None:
    if not match["statute"]:
        return None
    version = (match["version"] or match["early"] or "").strip(" ()")
    if "F" in version:
        version = f"{version[0]}.F."
    return f"{short_name(match['statute'])} {version}".rstrip()


@dataclass(slots=True)
class _Member:
    sign: tuple[str | None, str]  # with the article that holds the section
    section: str
    parts: Parts = ()
    onward: bool = False


@lru_cache(maxsize=4096)
def _members(run: str) -> tuple[tuple[str | None, str, str, Parts, bool], ...]:
    """Article, sign, section, parts and "ff." of each provision in a run."""
    members: list[_Member] = []
    sign: tuple[str | None, str] = (None, "")
    link, is_plural = "", False
    tokens = list(_tokens(run))
    for (kind, value), (following, _) in zip(tokens, [*tokens[1:], ("", "")], strict=True):
        if kind == "sign":
            is_within = value[0] == "§" and sign[1] == "Art." and not link
            article = f"Art. {members.pop().section}" if is_within else sign[0]
            sign = (None, "Art.") if value.startswith("Art") else (article, "§")
            is_plural = value in ("§§", "Artt.", "Paragrafen", "Paragraphen")
        elif kind == "onward":
            members[-1].onward = True
        elif kind == "number" and (link == "sign" or (link and not members[-1].parts)):
            after = members[-1].section if link == "bis" else None
            members += [_Member(sign, section) for section in _counted_up(after, value)]
        elif kind == "number" and link:
            members += _listed_after(members[-1], value, link, is_plural, following)
        elif kind in _RANK and link:
            kept = tuple(part for part in members[-1].parts if _RANK[part[0]] < _RANK[kind])
            members.append(_Member(sign, members[-1].section, (*kept, (kind, value))))
        elif kind in _RANK:
            members[-1].parts += ((kind, value),)
        link = value if kind == "link" else "sign" if kind == "sign" else ""
    return tuple((*m.sign, m.section, m.parts, m.onward) for m in members)


def _listed_after(
    last: _Member, number: str, link: str, is_plural: bool, following: str
) -> list[_Member]:
    """A bare number after "§ 9 Abs. 1,": a further Absatz, or else a further section."""
    label, value = last.parts[-1]
    step = int(number) - int(value) if value.isdecimal() and number.isdecimal() else 1
    is_far = not 0 < step < 5 if is_plural else step > _MOST_PARAGRAPHS and label == "Abs."
    if is_far or _RANK.get(following, len(_RANK)) <= _RANK[label]:
        return [_Member(last.sign, number)]
    values = _counted_up(value if link == "bis" else None, number)
    return [_Member(last.sign, last.section, (*last.parts[:-1], (label, v))) for v in values]


def _counted_up(after: str | None, last: str) -> list[str]:
    """The numbers of a short range after its first. Of any other, only the last."""
    if after and after.isdecimal() and last.isdecimal():
        numbers = range(int(after) + 1, int(last) + 1)
        if 0 < len(numbers) <= _LONGEST_RANGE:
            return list(map(str, numbers))
    return [last]


def _tokens(run: str) -> Iterator[tuple[str, str]]:
    """Each piece as its kind and value. The kind of a part is its label."""
    after_roman = False
    for token in _TOKEN.finditer(run):
        if token["label"]:
            yield _LABEL_OF[token["label"].rstrip(".")], token["value"].replace(" ", "")
        elif ordinal := token["ordinal"]:
            count = ordinal[0] if ordinal[1] == "." else _ORDINALS.index(ordinal.rstrip("rn")) + 1
            yield _LABEL_OF[token["counted"].rstrip(".")], str(count)
        elif token["roman"]:
            if run[: token.start()].endswith(_NUMBERED_ACTS) or token[0] not in _ROMAN:
                return
            yield "Abs.", str(_ROMAN.index(token[0]) + 1)
        elif token["number"] and (after_roman or run[token.start() - 1] == "("):
            yield "Satz" if after_roman else "Abs.", token[0]
        else:
            yield token.lastgroup or "", token[0].replace(" ", "")
        after_roman = bool(token["roman"])
