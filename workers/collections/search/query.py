"""What a user typed, as an FTS5 expression. Only terms reach it, so nothing is ever syntax."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from string import ascii_lowercase

from rulings.german import compounds
from rulings.german.dates import DATE, iso_date
from rulings.german.stems import folded_words, stem
from rulings.german.words import ARTICLES, PREPOSITIONS, word_set
from rulings.law.courts import COURT_ABBREVIATIONS, Court, court_in, find_courts
from rulings.law.dockets import find_dockets
from rulings.law.norms import Provision, provisions_in
from workers.collections.search.terms import date_term, norm_term, statute_term, stems
from workers.problems import Problem

LONGEST = 500

_FILLERS = frozenset(folded_words(" ".join(PREPOSITIONS | ARTICLES))) | word_set("und oder bzw az")
_WORD = re.compile(r"[^\W\d]+")
_CASED = {
    name.lower(): name for name in (*COURT_ABBREVIATIONS, "NRW", *word_set("am an der des für das"))
}
_QUOTED = re.compile(r"[\"„“”»«]([^\"„“”»«]+)[\"„“”»«]")
_REPORTED_AT = re.compile(r"\b([A-Z][a-z]*[A-Z][\w-]*) \d{1,4}, ?\d{1,5}\b")
_DECIDED_ON = r"(?i:(?:(?:urt|beschl|entsch|[ub])\. ?)?(?:v\. ?|vom ))"
_DATE = re.compile(rf"(?<![\w.]){_DECIDED_ON}?(?P<typed>{DATE}|\d{{4}}-\d\d-\d\d\b)")
_SIGN = re.compile(r"(?i)\b(?:(paragra(?:ph|f)(?:en)?|par\.)|art(?:ikel|\.)?) ?(?=\d)")
_PART_NAME = re.compile(r"(?i)(?<![^\W\d])(?:abs(?:atz)?|satz|s|nr|nummer|alt|buchst)(?![^\W\d])")
_ROMAN = re.compile(r"(?<=\d )[ivx]{1,4}\b(?!\.)|(?<=\d[a-z] )[ivx]{1,4}\b(?!\.)")
_SPACE_LEFT_OUT = re.compile(r"(?<=\d)(?=(?:ff|[IVX]+)\b)|(?:(?<=Abs)|(?<=Nr))(?=\d)")
_BARE_NORM = re.compile(
    r"(?<!\S)(\d{1,4}(?:[a-z]| [a-eg-t])?)"
    r"(?: (?:[IVX]+|\d+[a-z]?|(?:Abs|S|Satz|Nr|ff?)\.?))*(?!\S)"
)
_NAMES = (r"[^\W\d]\w* [^\W\d]\w*", r"[^\W\d]\w*")  # "IFG NRW" before "IFG"
_STATUTES_AFTER = [re.compile(rf" ?({name})") for name in _NAMES]
_STATUTES_BEFORE = [re.compile(rf"(?<!\S)({name}) $") for name in _NAMES]


@dataclass(frozen=True, slots=True)
class Phrase:
    terms: tuple[str, ...]
    columns: str = ""  # empty for all

    def __str__(self) -> str:
        return f'{{{self.columns}}}: "{" ".join(self.terms)}"'.removeprefix("{}: ")


Wish = tuple[Phrase, ...]  # any of these
IsIndexed = Callable[[str], bool]

_WORDS_ONLY = "record head text"


@dataclass(frozen=True, slots=True)
class Query:
    wishes: tuple[Wish, ...]  # all of these

    def __str__(self) -> str:
        return " AND ".join(f"({' OR '.join(map(str, wish))})" for wish in self.wishes)


def parse(words: str, norm: str, is_indexed: IsIndexed) -> Query | None:
    """None if nothing was typed. What holds no word, such as "*", finds nothing."""
    if max(len(words), len(norm)) > LONGEST:
        raise Problem(422, "query_too_long", f"A query has at most {LONGEST} characters.")
    words, norm = " ".join(words.split()), " ".join(norm.split())
    if not words and not norm:
        return None
    if not re.search(r"(?i)§|\b(?:art|par)", norm):  # here, a number is never a year
        norm = re.sub(r"(?<!\S)(?=\d+(?:[a-z]|ff\.?)?(?!\S))", "§ ", norm, count=1)
    wishes = [*_Reader(words, is_indexed).wishes(), *_Reader(norm, is_indexed).wishes()]
    return Query(tuple(dict.fromkeys(wishes)) or ((Phrase(("__",)),),))


class _Reader:
    """Each step takes what it understands out of the text, and leaves the rest to the next."""

    def __init__(self, text: str, is_indexed: IsIndexed) -> None:
        self._text, self._is_indexed = text, is_indexed

    def wishes(self) -> list[Wish]:
        wishes = []
        citations = (self._dates, self._dockets, self._norms, self._courts, self._reports)
        for step in (self._phrases, *citations, self._shortened):
            wishes += self._take(step())
        chunks = self._text.split()
        telling = [chunk for chunk in chunks if not _FILLERS.issuperset(folded_words(chunk))]
        wishes += [
            _any_of(chunk.split("/")) for chunk in (telling if telling or wishes else chunks)
        ]
        return [wish for wish in wishes if wish]

    def _take(self, found: Iterable[tuple[int, int, Wish]]) -> list[Wish]:
        taken = list(found)
        for start, end, _ in taken:
            self._text = self._text[:start] + " " * (end - start) + self._text[end:]
        return [wish for _, _, wish in taken]

    def _phrases(self) -> Iterator[tuple[int, int, Wish]]:
        for match in _QUOTED.finditer(self._text):
            norms = provisions_in(match[1])
            if not (norms and norms[0].start == 0 and norms[-1].end == len(match[1])):
                yield *match.span(), _any_of([match[1]], _WORDS_ONLY)

    def _dates(self) -> Iterator[tuple[int, int, Wish]]:
        for match in _DATE.finditer(self._text):
            if iso := iso_date(match["typed"]):
                term = (date_term(iso),)
                yield *match.span(), (Phrase(term, "record"), Phrase(term))

    def _dockets(self) -> Iterator[tuple[int, int, Wish]]:
        for start, end, docket in find_dockets(self._text):
            yield start, end, _own_first(re.sub(r"^(?:OVG|VGH?) (?=\d+ \w)", "", docket))

    def _courts(self) -> Iterator[tuple[int, int, Wish]]:
        text = cased_as_courts(self._text)
        for start, longest, _ in find_courts(text):
            # In "Landgericht Mietvertrag" or "BGH Miete", the noun is no town.
            ends: dict[Court, int] = {}
            for word in _WORD.finditer(text, start, longest):
                court = court_in(text[start : word.end()])
                if court and (court.land or not ends or self._has(court.name)):
                    ends.setdefault(court, word.end())
            for court, end in list(ends.items())[-1:]:
                yield start, end, _own_first(court.name, court.full_name, text[start:end])

    def _reports(self) -> Iterator[tuple[int, int, Wish]]:
        """ "NJW 2014, 305" is one place. "StGB 263, 266" is none."""
        for match in _REPORTED_AT.finditer(self._text):
            if self._has(match[0]) or not self._is_statute(match[1]):
                yield *match.span(), _any_of([match[0]], _WORDS_ONLY)

    def _shortened(self) -> Iterator[tuple[int, int, Wish]]:
        for match, words in compounds.completed(self._text):
            if words:
                yield *match.span(), (*_any_of([match[2]]), *(Phrase((stem(w),)) for w in words))

    def _norms(self) -> Iterator[tuple[int, int, Wish]]:
        self._text = text = self._as_a_court_writes(self._text)
        for provision in provisions_in(text):
            start, end = provision.start, provision.end
            if not provision.statute:  # in lower case, or before the section
                beside = _words_beside(text, start, end)
                if name := next((name for name in beside if self._is_statute(name[1])), None):
                    provision = replace(provision, statute=name[1])
                    start, end = min(start, name.start()), max(end, name.end())
            yield start, end, tuple(Phrase((term,)) for term in self._spellings(provision))

    def _spellings(self, provision: Provision) -> list[str]:
        """ "Nr. 1 g" is "Nr. 1 Buchst. g", and part of "Nr. 1" if some ruling spells that out."""
        term = norm_term(provision)
        if not (match := re.fullmatch(r"(.*_n\d+)(?:(?:_b)?([a-z]))?", term)):
            return [term]
        number, letter = match.groups()
        if letter:
            return [f"{number}_b{letter}", number + letter]
        return [term, *(term + x for x in ascii_lowercase if self._is_indexed(f"{term}_b{x}"))]

    def _as_a_court_writes(self, text: str) -> str:
        """With a sign and capitals, which "paragraph 522 abs 2" and "522 ii ZPO" lack."""
        text = _SIGN.sub(lambda sign: "§ " if sign[1] else "Art. ", text)
        text = _ROMAN.sub(lambda numeral: numeral[0].upper(), text)
        text = _SPACE_LEFT_OUT.sub(" ", _PART_NAME.sub(lambda name: name[0].capitalize(), text))
        if "§" in text or "Art." in text:
            return text
        return _BARE_NORM.sub(self._with_sign, text)

    def _with_sign(self, match: re.Match[str]) -> str:
        """Only if some ruling cites it: in "2011 IFG", the number is a year."""
        names = _words_beside(match.string, *match.span())
        norms = (Provision("§", match[1], statute=name[1]) for name in names)
        return f"§ {match[0]}" if any(self._is_indexed(norm_term(n)) for n in norms) else match[0]

    def _is_statute(self, word: str) -> bool:
        return self._is_indexed(statute_term(word))

    def _has(self, words: str) -> bool:
        return self._is_indexed(" ".join(stems(words)))


def _words_beside(text: str, start: int, end: int) -> list[re.Match[str]]:
    """Those that may name a section's statute, the likeliest first."""
    after = (pattern.match(text, end) for pattern in _STATUTES_AFTER)
    before = (pattern.search(text, 0, start) for pattern in _STATUTES_BEFORE)
    return [match for match in (*after, *before) if match]


def cased_as_courts(text: str) -> str:
    return _WORD.sub(lambda word: _as_in_a_courts_name(word[0]), text)


def _as_in_a_courts_name(word: str) -> str:
    cased = _CASED.get(word.lower(), word.capitalize() if word.islower() else word)
    return cased if len(cased) == len(word) else word


def _any_of(texts: Iterable[str], columns: str = "") -> Wish:
    """Words that a hyphen or a dot joins stay together. "1/20" is not "1" or "20"."""
    texts = list(texts)
    if not columns and any(len(text) < 3 or text[0].isdigit() for text in texts):
        texts = [" ".join(texts)]
    phrases = [Phrase(tuple(stems(text)), columns) for text in texts]
    joined = [text.replace("-", "") for text in texts if "-" in text.strip("-") and not columns]
    phrases += [Phrase(tuple(stems(text))) for text in joined]  # "Miet-Vertrag"
    return tuple(dict.fromkeys(phrase for phrase in phrases if phrase.terms))


def _own_first(own: str, *spellings: str) -> Wish:
    """The ruling's own date, docket or court counts twice: others merely mention it."""
    return (*_any_of([own], "record"), *_any_of([own, *spellings], _WORDS_ONLY))
