"""Text as the terms that the index holds. Queries go through the same functions."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from rulings.german import compounds
from rulings.german.dates import find_dates
from rulings.german.stems import folded_words, stem
from rulings.german.words import ARTICLES
from rulings.law.norms import Parts, Provision, provisions_in
from rulings.law.statutes import statute_key

_MOST_REMEMBERED = 60_000
_LONGEST_WORD = 100
_NEW_LINE = b"\xff"  # which no UTF-8 holds
_PUNCTUATION_AS_SPACE = bytes(b if b > 127 or chr(b).isalnum() else ord(" ") for b in range(256))
_WORD = re.compile(r"[\w\u00ad\u0300-\u036f]+")


class Terms(NamedTuple):
    """A line for each text, so that a snippet finds its sentence. Spaces surround each term."""

    words: str  # stems, in their order
    parts: str  # what is found though it is no word there: compounds' parts, norms and dates


class _Remembered(dict[bytes, tuple[str, str]]):
    """Each word's stem and parts. Most words recur, and a look-up is far faster than stemming."""

    def __missing__(self, chunk: bytes) -> tuple[str, str]:
        if chunk == _NEW_LINE:
            return "_ \n ", "\n "  # a term that no phrase runs across
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        words = _telling(chunk.decode())
        parts = [part for word in words for part in compounds.parts(word)]
        terms = _spaced(map(stem, words)), _spaced(map(stem, parts))
        if len(chunk) <= _LONGEST_WORD:
            self[chunk] = terms
        return terms


_terms_of_word = _Remembered().__getitem__


def stems(text: str) -> list[str]:
    return list(map(stem, _telling(text)))


def _telling(text: str) -> list[str]:
    """Articles are left out: they change with the case, and would be a sixth of the index."""
    return [word[:_LONGEST_WORD] for word in folded_words(text) if word not in ARTICLES]


def _spaced(terms: Iterable[str]) -> str:
    return "".join([f"{term} " for term in terms])


def terms_of(texts: Iterable[str]) -> Terms:
    texts = list(texts)
    data = (b" %b " % _NEW_LINE).join([text.encode(errors="replace") for text in texts])
    found = list(map(_terms_of_word, data.translate(_PUNCTUATION_AS_SPACE).split()))
    words, parts = (" " + "".join(map(itemgetter(column), found)) for column in (0, 1))
    lines = parts.split("\n")
    for line, text in enumerate(texts):
        for _, _, terms in _implied(text):
            lines[line] += terms
    return Terms(words, "\n".join(lines))


def places(text: str, *, citations: bool) -> list[tuple[int, int, str]]:
    """Where each term comes from: a start, an end, and the terms, each with a space after it."""
    words = [(*m.span(), "".join(_terms_of_word(m[0].encode()))) for m in _WORD.finditer(text)]
    return [word for word in words if word[2]] + _implied(text, citations=citations)


def _implied(text: str, *, citations: bool = True) -> list[tuple[int, int, str]]:
    found = []
    if "-" in text:
        found += [(*m.span(), _spaced(map(stem, words))) for m, words in compounds.completed(text)]
    if citations and ("§" in text or "Art" in text):
        found += [(p.start, p.end, _norm_terms(p)) for p in provisions_in(text)]
    if citations and ("19" in text or "20" in text):
        found += [(start, end, f"{date_term(day)} ") for start, end, day in find_dates(text) if day]
    return found


def date_term(iso: str) -> str:
    return "_" + iso.replace("-", "")


def statute_term(statute: str) -> str:
    return "_" + "".join(folded_words(statute_key(statute)))


def norm_term(provision: Provision) -> str:
    """Such as "_zpo_522_a2" for § 522 Abs. 2 ZPO. No word has an underscore."""
    source = statute_term(provision.statute) if provision.statute else _any_statute(provision)
    return source + list(_paths(provision.section, provision.parts))[-1]


def _any_statute(provision: Provision) -> str:
    return "__s" if provision.sign == "§" else "__art"


def _paths(section: str, parts: Parts) -> Iterator[str]:
    """From the section down to the smallest part."""
    path = ""
    for step in (section, *(label[0] + value for label, value in parts)):
        yield (path := f"{path}_{''.join(folded_words(step))}")


@lru_cache(maxsize=8192)
def _norm_terms(provision: Provision) -> str:
    """A provision is found by all that holds it, with its statute and without."""
    statutes = []
    if statute := provision.statute:
        short = statute.split()[0]  # "IFG NRW" is an IFG too
        statutes = [statute_term(statute), statute_term(statute if short.istitle() else short)]
    without_sentence = tuple(part for part in provision.parts if part[0] != "Satz")  # as is usual
    paths = [
        *_paths(provision.section, provision.parts),
        *_paths(provision.section, without_sentence),
    ]
    terms = [source + path for source in (*statutes, _any_statute(provision)) for path in paths]
    return _spaced(dict.fromkeys(statutes + terms))
