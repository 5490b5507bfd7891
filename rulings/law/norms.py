"""Statutory norms: where a text cites them, and which of them a ruling turns on."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulings.german.words import word_set

_SIGN = r"(?:§§?|Artt?\.|Art\b|Artikel)"
_NUMBER = r"\d{1,4}(?:[a-z]\b| [a-eg-t]\b(?!\.)|\b)"
_PART = (
    r"(?:Abs(?:atz|ätze)?|Unterabs(?:atz)?|UAbs|S(?:atz|ätze)?|Halbs(?:atz)?|H[sS]|Nrn?|Nummer"
    r"|Ziff(?:er)?|Alt(?:ernative)?|Var(?:iante)?|Fall|Buchst(?:abe)?|lit|Doppelbuchst)\b\.?"
)
_DETAIL = (
    rf"(?: {_PART}(?: ?{_NUMBER}| [a-z]{{1,2}}\b\)?)?| \d\.(?= {_PART})| [IVX]{{1,4}}\b(?: \d\b)?"
    rf"| ff?\b\.?|(?:,| und| oder| bis| u\.) (?:{_NUMBER}|(?={_PART})\w+\.? ?{_NUMBER}))"
)
_PROVISION = rf"{_SIGN} ?{_NUMBER}{_DETAIL}{{0,20}}+"
_LINK = r"(?:,|;| und| oder| sowie| i\. ?V\. ?m\.| iVm\.?| in Verbindung mit) "
_STATUTE = (
    r"(?:SGB[ -][IVX]{1,4}\b|[A-ZÄÖÜ][a-zäöüß]{0,12}+[A-ZÄÖÜ][A-Za-zÄÖÜäöüß]{0,20}+"
    r"(?:-[A-Z][A-Za-z]{0,8}\b)?(?: (?:NRW|BW|LSA|Bln))?)"
)
_VERSION = r"(?: \(?[an]\. ?F\.\)?| [an]F\b| (?:19|20)\d\d\b(?![,/]| S))"
_CHAIN = (
    rf"(?P<chain>{_NUMBER}{_DETAIL}{{0,20}}+(?:{_LINK}{_PROVISION}){{0,8}}+)(?P<early>{_VERSION})?"
    rf"(?: (?:de[sr] (?:[^\W\d]{{1,40}}+ ){{1,7}}?[(-] ?(?={_STATUTE} ?[)-]))?"
    rf"(?P<statute>{_STATUTE})(?P<version>{_VERSION})?)?"
)
# Two patterns, because one that starts with a literal is searched several times faster.
_CITED = (re.compile(rf"§§? ?{_CHAIN}"), re.compile(rf"Art(?:t?\.|ikel)? ?{_CHAIN}"))
_STATUTE_FIRST = re.compile(
    rf"(?P<statute>{_STATUTE})(?P<early>{_VERSION})?(?: \(\w{{1,20}}\))? "
    rf"(?P<chain>{_PROVISION}(?:{_LINK}{_PROVISION}){{0,12}}+)(?P<version>{_VERSION})?"
)
_OPENS_WITH_SIGN = re.compile(rf"\s*{_SIGN}")
_SINGLE = re.compile(rf"({_SIGN}) ?({_PROVISION.removeprefix(_SIGN + ' ?')})")
_NEXT_IN_LIST = re.compile(r"(?:,| und) (?=\d)")
_SECTION = re.compile(rf"({_NUMBER})(?: Abs(?:\.|atz)? ?(\d+[a-z]?))?")
_SPELLINGS = (
    (re.compile(r"\b(Abs|Nr|Buchst|Alt|Halbs)\b\.? ?"), r"\1. "),
    (re.compile(r"\bS\b\.? ?"), "Satz "),
    (re.compile(r"(?<=\d) (?=[a-eg-t]\b)"), ""),
)

_LEADING = 3
_MOST_STATED = 12
# Cited in nearly every ruling, for costs, enforcement and the course of an appeal.
_ROUTINE = {
    "ZPO": word_set("91 92 97 543 544 559 561 562 563 574 575 577 708 709 711 713"),
    "StPO": word_set("337 344 349 353 354 473"),
    "VwGO": word_set("132 137 144 154 155 162 167"),
    "FGO": word_set("118 126 135 136 143"),
    "SGG": word_set("160 163 170 193 197a"),
    "GKG": word_set("47 52 53 63"),
}


@dataclass(frozen=True, slots=True)
class NormCitation:
    """A run of provisions as it stands in a text: "§ 4 Abs. 1, § 5 EStG a.F."."""

    start: int
    end: int
    text: str
    statute: str | None  # with its version; None for "§ 9 des Vertrags"


def find_norms(text: str) -> list[NormCitation]:
    matches = sorted((m for p in _CITED for m in p.finditer(text)), key=re.Match.start)
    found: list[NormCitation] = []
    for match in matches:
        if not found or match.start() >= found[-1].end:
            found.append(NormCitation(*match.span(), match[0], _statute(match)))
    return found


def stated_norms(lines: Iterable[str]) -> list[str]:
    """The norms that a head lists, either as "§ 17 InsO" or as "InsO § 17"."""
    norms = []
    for line in lines:
        if _OPENS_WITH_SIGN.match(line):
            runs = [(norm.text, norm.statute) for norm in find_norms(line)]
        else:
            runs = [(match["chain"], _statute(match)) for match in _STATUTE_FIRST.finditer(line)]
        for chain, statute in runs:
            norms += [_spelt(*provision, statute) for provision in _provisions(chain) if statute]
    return list(dict.fromkeys(norms))[:_MOST_STATED]


def norm_list_length(text: str) -> int:
    """The length of the list of norms that opens a text: "GG Art. 103, AMG § 95 a.F. Regelt …"."""
    length = 0
    while match := _STATUTE_FIRST.match(text, length):
        length = match.end()
        while text[length : length + 1] in (" ", ",", ";"):
            length += 1
    return length


def leading_norms(reasons: str) -> list[str]:
    """The norms cited most, each with the subsection that most of its citations name."""
    cited: dict[tuple[str, str, str], Counter[str | None]] = {}
    for (chain, statute), count in Counter(
        (n.text, n.statute) for n in find_norms(reasons)
    ).items():
        for sign, rest in _provisions(chain):
            section = _SECTION.match(rest)
            if statute and section and section[1] not in _ROUTINE.get(statute, ()):
                key = (sign, section[1].replace(" ", ""), statute)
                cited.setdefault(key, Counter())[section[2]] += count
    ranked = sorted(cited.items(), key=lambda item: -item[1].total())[:_LEADING]
    norms = []
    for (sign, number, statute), subsections in ranked:
        if subsections.total() * 3 > ranked[0][1].total():
            subsection, count = subsections.most_common(1)[0]
            part = f" Abs. {subsection}" if subsection and count * 2 > subsections.total() else ""
            norms.append(f"{sign} {number}{part} {statute}")
    return norms


def _spelt(sign: str, provision: str, statute: str) -> str:
    """The norm in one spelling, whatever the portal's habits."""
    for pattern, replacement in _SPELLINGS:
        provision = pattern.sub(replacement, provision)
    return f"{sign} {provision} {statute}"


def _statute(match: re.Match[str]) -> str | None:
    if not match["statute"]:
        return None
    version = (match["version"] or match["early"] or "").strip(" ()")
    if "F" in version:
        version = f"{version[0]}.F."
    return f"{match['statute']} {version}".rstrip()


def _provisions(chain: str) -> Iterator[tuple[str, str]]:
    """Each provision of a run: "§§ 3, 9 Abs. 1, 2" has ("§", "3") and ("§", "9 Abs. 1, 2")."""
    for sign, rest in _SINGLE.findall(chain):
        provisions = [rest]
        if sign in ("§§", "Artt."):
            provisions = []
            for item in _NEXT_IN_LIST.split(rest):
                if provisions and " " in provisions[-1] and len(item) == 1:
                    provisions[-1] += f", {item}"
                else:
                    provisions.append(item)
        for provision in provisions:
            yield "§" if sign[0] == "§" else "Art.", provision
