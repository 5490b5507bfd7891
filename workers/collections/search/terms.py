"""Text as the terms that the index holds. Queries go through the same functions."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from rulings.german import compounds
from rulings.german.stems import folded_words, stem
from rulings.german.words import ARTICLES
from rulings.law.norms import Provision, provisions_in
from rulings.law.statutes import statute_key

_MOST_REMEMBERED = 50_000
_LONGEST_WORD = 100


class Terms(NamedTuple):
    """A line for each text, so that a snippet finds its sentence."""

    words: str  # stems, in their order
    parts: str  # what is found though it is no word there: compounds' parts, and norms


class _Remembered(dict[str, str]):
    """Most words recur, and a look-up is thirty times faster than stemming."""

    def __init__(self, work: Callable[[str], Iterable[str]]) -> None:
        self._work = work

    def __missing__(self, chunk: str) -> str:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        terms = "".join(f"{term} " for term in self._work(chunk))
        if len(chunk) <= _LONGEST_WORD:
            self[chunk] = terms
        return terms


def stems(text: str) -> list[str]:
    """Articles are left out: they change with the case, and would be a sixth of the index."""
    return [stem(word[:_LONGEST_WORD]) for word in folded_words(text) if word not in ARTICLES]


def _parts(text: str) -> list[str]:
    return [stem(part) for word in folded_words(text) for part in compounds.parts(word)]


_stems_of, _parts_of = _Remembered(stems).__getitem__, _Remembered(_parts).__getitem__


def terms_of(texts: Iterable[str]) -> Terms:
    """Each term has a space before and after it."""
    words, parts = [], []
    for text in texts:
        chunks = text.split()
        words.append(" " + "".join(map(_stems_of, chunks)))
        parts.append(" " + "".join(map(_parts_of, chunks)) + "".join(_implied(text)))
    return Terms("\n".join(words), "\n".join(parts))


def places(text: str) -> Iterator[tuple[int, int, str]]:
    """Where each term comes from: a start, an end, and the terms as `terms_of` has them."""
    for match in re.finditer(r"\w(?:\S*\w)?", text):
        yield *match.span(), f" {_stems_of(match[0])}{_parts_of(match[0])}"
    for start, end, terms in _implied_places(text):
        yield start, end, f" {' '.join(terms)} "


def _implied(text: str) -> Iterator[str]:
    return (f"{term} " for _, _, terms in _implied_places(text) for term in terms)


def _implied_places(text: str) -> Iterator[tuple[int, int, Iterable[str]]]:
    for match, words in compounds.completed(text):
        yield *match.span(), map(stem, words)
    if "§" in text or "Art" in text:
        for provision in provisions_in(text):
            yield provision.start, provision.end, _norm_terms(provision)


def statute_term(statute: str) -> str:
    return "_" + "".join(folded_words(statute_key(statute)))


def norm_term(provision: Provision) -> str:
    """ "_zpo_522_a2" for § 522 Abs. 2 ZPO. No word has an underscore."""
    return _norm_term(_source(provision), provision.section, provision.parts)


def _source(provision: Provision) -> str:
    return statute_term(provision.statute) if provision.statute else f"__{provision.sign[0]}"


def _norm_term(source: str, section: str, parts: Iterable[tuple[str, str]]) -> str:
    steps = (section, *(label[0] + value for label, value in parts))
    return "_".join((source, *("".join(folded_words(step)) for step in steps)))


def _norm_terms(provision: Provision) -> Iterable[str]:
    """A provision is found by all that holds it, with its statute and without."""
    sources, terms = [f"__{provision.sign[0]}"], []
    if statute := provision.statute:
        short = statute.split()[0]  # "IFG NRW" is an IFG too
        terms = [statute_term(statute), statute_term(statute if short.istitle() else short)]
        sources += terms
    parts = provision.parts
    paths = [parts, tuple(part for part in parts if part[0] != "Satz")]  # often left out
    steps = dict.fromkeys(path[:depth] for path in paths for depth in range(len(path) + 1))
    terms += [_norm_term(s, provision.section, path) for s in sources for path in steps]
    return dict.fromkeys(terms)
