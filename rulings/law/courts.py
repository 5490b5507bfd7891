"""The courts of `courts.toml`: one name for each, and the parts of patterns that find them."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Literal

from rulings.german.rules import either, one_of

Jurisdiction = Literal[
    "ordinary", "administrative", "tax", "labour", "social", "constitutional", "european"
]

TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_TYPES, _LANDS = TABLE["types"], TABLE["lands"]
SUPREME = 4  # the level
_PLAIN_LETTERS = str.maketrans({"ä": "a", "ö": "o", "ü": "u", "ß": "ss"})


@dataclass(frozen=True, slots=True)
class Court:
    name: str  # as every answer gives it: "BGH", "OLG Hamm", "VGH Bayern"
    type: str  # "OLG". It is all of `name` where the text does not say which one
    full_name: str  # "Bayerischer Verwaltungsgerichtshof"
    level: int  # 1 first instance, 2 Landgericht, 3 appeal, 4 supreme, 5 constitutional or European
    jurisdiction: Jurisdiction
    seat: str | None = None
    land: str | None = None

    @property
    def is_identified(self) -> bool:
        return self.name != self.type or _TYPES[self.type]["seats"] == "one"

    @property
    def is_first_instance(self) -> bool:
        """A Landgericht also hears appeals, and a Finanzgericht has no court below it."""
        return self.level == 1 or self.type in ("LG", "FG", "EuG")


def _declined(name: str) -> str:
    """A pattern for a name in every case: "des Europäischen Gerichtshofs"."""
    name = re.sub(r"(isch|Oberst|Gemeinsam)e[rs]\b", r"\1e[mnrs]?", name)
    return re.sub(r"(ericht|hof|Senat)\b", r"\1(?:e?s)?", name)


def _names(types: Iterable[str]) -> str:
    rows = {short: _TYPES[short] for short in types}
    written = [_declined(name) for row in rows.values() for name in row["names"]]
    short = [name for key, row in rows.items() for name in (key, *row.get("short", ()))]
    return rf"{either(*sorted({*written, *short} - _WORDS, key=lambda name: (-len(name), name)))}\b"


_WORDS = {name for row in _TYPES.values() for name in row["names"]}
COURT_ABBREVIATIONS = frozenset(
    name for key, row in _TYPES.items() for name in (key, *row.get("short", ()))
).difference(_WORDS)

# Parts of patterns, without groups. These three are a name alone: "OLG", "Landgerichts".
COURT_WORD = _names(_TYPES)
HIGH_COURT = _names(key for key, row in _TYPES.items() if row["level"] >= SUPREME)
LOWER_COURT = _names(key for key, row in _TYPES.items() if row["level"] < SUPREME)

LAND = one_of(_LANDS)
LAND_SHORT = one_of(s for row in _LANDS.values() for s in row.get("short", ()))
LAND_ADJECTIVE = one_of(a for row in _LANDS.values() for a in row.get("adjectives", ()))
_BEFORE = rf"(?:{LAND_ADJECTIVE}e[mnrs]? |Pfälzische[ns]? |{LAND_SHORT}(?:\. ?| )?)"
_LINK = (
    r"(?:für das (?:Land )?|de[sr] (?:Landes |Freistaate?s |Kantons |Fürstentums "
    r"|Freien (?:und )?Hansestadt |(?=Saarl))|in |zu )"
)
_PLACE_WORD = (
    r"(?!(?:Urt|Beschl|Az\b|I[mn]\b|Senat|Kammer|Datum|Spruch|Entsch|Akten|Dr\b|Prof\b|D(?:er|ie|as)\b))"
    r"[A-ZÄÖÜ][a-zäöüß]{1,30}+(?:[-/][A-ZÄÖÜ][a-zäöüß]{0,30}+){0,2}(?![A-Z])"
)
_PLACE = (
    rf"(?:{LAND_SHORT}(?![\w-])|(?:Bad |St\. )?{_PLACE_WORD}"
    rf"(?: (?:am|an der|im|a\. ?d\.) {_PLACE_WORD}| a\. ?M\.| II?\b(?! Z)| ?\({_PLACE_WORD}\.?\))?)"
)
# A name with its Land or seat: "Hessischen VGH", "Oberlandesgericht Frankfurt am Main".
COURT = rf"(?:{_BEFORE}?{COURT_WORD}(?: {_LINK}?{_PLACE})?)"

_PARTS = re.compile(
    rf"\b(?P<before>{_BEFORE})??(?P<word>{COURT_WORD})(?: {_LINK}?(?P<place>{_PLACE}))?"
)
_CAPITALS = re.compile(r"\b[A-ZÄÖÜß]{2,}\b")
_SMALL_WORDS = ("FÜR", "DAS", "DES", "DER", "UND", "AM", "AN", "IN", "ERSTER")
_TYPE_NAMES = {key: re.compile(_names([key])) for key in _TYPES}


def _key(place: str) -> str:
    """Without what spelling and OCR vary."""
    return "".join(filter(str.isalpha, place.lower().translate(_PLAIN_LETTERS)))


_LAND_OF = {
    _key(spelling): land
    for land, row in _LANDS.items()
    for spelling in (land, f"{land}es", *row.get("adjectives", ()), *row.get("short", ()))
}
_TOWN_OF = {
    _key(spelling): (town.split(" = ")[0], land)
    for land, towns in TABLE["towns"].items()
    for town in towns.split(", ")
    for spelling in town.split(" = ")
}
_NAME_WORDS = {
    *(name + ending for name in _WORDS if " " not in name for ending in ("", "s")),
    *(town for town, _ in _TOWN_OF.values()),
    *_LANDS,
}
_SHORTEST_TO_MEND, _LONGEST_TO_MEND, _NEARLY = 7, 30, 0.87
_BY_FIRST_WORD = {_key(town.split()[0]): (town, land) for town, land in _TOWN_OF.values()}


def _court(type_: str, place: str | None, seat: str | None, land: str | None) -> Court:
    row, name = _TYPES[type_], f"{type_} {place or ''}".rstrip()
    written = next(iter(row["names"]), type_) + name.removeprefix(type_)
    full_name = TABLE["courts"].get(name, {}).get("name", written)
    return Court(name, type_, full_name, row["level"], row["jurisdiction"], seat, land)


def _listed(name: str, row: dict[str, str]) -> Court:
    type_, _, place = name.partition(" ")
    land = place if place in _LANDS else _TOWN_OF[_key(place)][1] if place else row.get("land")
    return _court(type_, place, row["seat"], land)


COURTS = {name: _listed(name, row) for name, row in TABLE["courts"].items()}


@lru_cache(maxsize=1024)
def court_in(text: str, country: str | None = None, any_seat: bool = False) -> Court | None:
    """The first court that a text names, however it is spelt.

    `country` is "AT", "CH" or "LI" for a ruling from there, where some names mean other courts.
    With `any_seat`, the word after the name is its seat even where the table lacks that town.
    """
    match = _PARTS.search(without_capitals(text))
    if not match:
        return None
    court = _identified(*match.groups())
    if any_seat and match["place"] and not court.is_identified:
        court = _court(court.type, match["place"], match["place"], court.land)
    return COURTS.get(TABLE["homonyms"].get(country, {}).get(court.name), court)


def find_courts(text: str) -> list[tuple[int, int, Court]]:
    """Each court that a sentence names, with its start and end."""
    return [(*match.span(), _identified(*match.groups())) for match in _PARTS.finditer(text)]


def same_court(one: str, other: str) -> bool:
    """Whether two names may mean one court, as "Verwaltungsgericht" and "VG Berlin" do."""
    first, second = court_in(one, any_seat=True), court_in(other, any_seat=True)
    if not (first and second):
        return one == other
    if first.is_identified and second.is_identified:
        return first == second
    return _are_peers(first.type, second.type)


@lru_cache(maxsize=1024)
def court_name(text: str, country: str | None = None) -> str:
    """Our name for a court. One that the table does not know keeps its own."""
    is_only_a_name = bool(_PARTS.fullmatch(without_capitals(text)))
    court = court_in(text, country, any_seat=is_only_a_name)
    return court.name if court and (court.is_identified or is_only_a_name) else text.strip()


@lru_cache(maxsize=4096)
def nearest_name(word: str) -> str:
    """The word of a court's name that this one nearly is, or else itself."""
    if not _SHORTEST_TO_MEND <= len(word) <= _LONGEST_TO_MEND or not word[0].isupper():
        return word
    return next(iter(get_close_matches(word, _NAME_WORDS, 1, _NEARLY)), word)


def without_capitals(text: str) -> str:
    """A title such as "VERWALTUNGSGERICHT DES SAARLANDES" as it is written in a sentence."""
    return _CAPITALS.sub(_in_sentence, text)


def _in_sentence(match: re.Match[str]) -> str:
    word = match[0]
    if word in _SMALL_WORDS:
        return word.lower()
    is_short = word in COURT_ABBREVIATIONS or word in ("II", "ECLI") or _key(word) in _LAND_OF
    return word if is_short and len(word) < 5 and word != "LAND" else word.capitalize()


@lru_cache(maxsize=4096)
def _identified(before: str | None, word: str, place: str | None) -> Court:
    type_ = next(key for key, names in _TYPE_NAMES.items() if names.fullmatch(word))
    seats = _TYPES[type_]["seats"]
    adjective = _key(re.sub(r"e[mnrs]? $", "", before or ""))
    land, town = _LAND_OF.get(adjective), None
    if not (place or land) and adjective:  # "Pfälzisches" names a seat
        town, land = _TOWN_OF.get(adjective, (None, None))
    if place:
        land = _LAND_OF.get(_key(place), land)
        town, land = _town(place, seats) or (None, land)
    peers = [court for court in COURTS.values() if _are_peers(court.type, type_)]
    if seats == "one":
        own = (court for court in peers if court.land == land and court.name != court.type)
        return next(own, None) or COURTS.get(type_) or _court(type_, None, None, None)
    if town:
        listed = [court for court in peers if court.name == f"{court.type} {town}"]
        listed += [court for court in peers if court.seat == town]
    else:  # An OLG bears the name of its seat, also where its Land has no other.
        listed = [
            c for c in peers if land and c.land == land and (land in c.name or type_ == "OLG")
        ]
    if listed:
        return listed[0]
    return _court(type_, land if seats == "lands" and land else town, town, land)


def _town(place: str, seats: str) -> tuple[str, str | None] | None:
    """A town and its Land. Where all seats are known, any other word is a judge's name."""
    if known := _TOWN_OF.get(_key(place)):
        return known
    if _key(place) in _LAND_OF:
        return None
    if seats == "any":
        return place, None
    first_word = _key(re.split(r"[ /(]", place)[0])
    return _TOWN_OF.get(first_word) or _BY_FIRST_WORD.get(first_word)


def _are_peers(one: str, other: str) -> bool:
    """Whether these types are the Länder's names for the same court."""
    return one == other or any({one, other} <= same for same in _SAME)


_SAME = ({"OVG", "VGH"}, {"VerfGH", "StGH", "VerfG"})
