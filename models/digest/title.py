"""One line, as a law report heads a ruling: the thing in dispute, then the point of law."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from models.digest.case import Case
from models.digest.common_words import LEADING_ON, LESSER_TERMS
from models.digest.concepts import Concept
from models.digest.issues import Issue
from models.digest.nouns import PLAIN_VOWELS, noun_of
from models.digest.phrases import Link, heading
from models.digest.point import is_abstract
from models.digest.shortening import trimmed
from models.digest.terms import Term, is_person
from models.digest.things import TELLING, names_a_thing, weight_of
from rulings.german.words import capitalized, words

LONGEST = 135  # characters
_LONGEST_MATTER = 100
_COMPOUND = 11  # letters
_LEADING_TERMS = 4
_DWELT_ON = 0.35  # the weight of a term that can be the point by itself


class Material(NamedTuple):
    matter: Sequence[Link]
    points: Sequence[Sequence[Link]]  # best first, as are the issues and terms
    issues: Sequence[Issue]
    terms: Sequence[Term]
    concept: Concept | None
    keywords: Sequence[str]


def title_of(case: Case, material: Material, criminal: bool) -> str | None:
    """Two parts, of which the second must add to the first. In doubt it is left out."""
    concept, links = material.concept, trimmed(material.matter, _LONGEST_MATTER)
    is_specific = weight_of(case, links) >= TELLING and not criminal
    says_more = concept and concept.dispute and not concept.is_general and not is_specific
    is_bare = concept and len(links) == 1  # "Ersatzanspruch"
    is_thing = criminal or (_names_a_thing(case, links) and not (says_more or is_bare))
    thing = heading(links) if is_thing else None
    if not (first := thing or next(_topics(material), None)):
        return "; ".join(map(capitalized, material.keywords[:3])) or None
    additions = _issues(material) if thing and is_specific else _points(first, material)
    second = next((text for text in additions if not _covers(first, text)), None)
    if not second or len(first) + len(second) >= LONGEST:
        return capitalized(first)
    if not criminal and _covers(second, first):
        return capitalized(second)
    return f"{capitalized(first)}: {capitalized(second)}"


def _topics(material: Material) -> Iterator[str]:
    if material.concept:
        yield material.concept.name
    yield from filter(_can_head, material.keywords[:_LEADING_TERMS])
    yield from filter(None, map(heading, material.points))


def _issues(material: Material) -> Iterator[str]:
    """All that may follow a first part that tells the case by itself."""
    yield from (issue.name for issue in material.issues)
    if (concept := material.concept) and concept.dispute and not concept.is_general:
        yield concept.name


def _points(first: str, material: Material) -> Iterator[str]:
    """The surest first: a known issue, then a phrase or a term on which the reasons dwell."""
    new = [
        term
        for term in material.terms
        if _says_something(term) and not _is_said(term.text, first, whole=True)
    ][:_LEADING_TERMS]
    phrases = [(point, text) for point in material.points if (text := heading(point))]
    least = new[-1].weight if new else 0
    for issue in material.issues:
        if not _covers(first, issue.name) and issue.terms[0].weight >= least:
            yield from (text for point, text in phrases if point[0].noun == issue.terms[0].noun)
            yield issue.name
    for terms in (new[:2], new):
        nouns = {term.noun for term in terms}
        yield from (text for point, text in phrases if any(link.noun in nouns for link in point))
        yield from (term.text for term in terms if term.weight > _DWELT_ON and _is_legal(term))
    if " " not in first:  # which would be no title alone
        yield from (text for _, text in phrases)
        yield from (term.text for term in new if _can_head(term.text))


def _says_something(term: Term) -> bool:
    return names_a_thing(term.noun) or (is_person(term.noun) and term.text not in LESSER_TERMS)


def _is_legal(term: Term) -> bool:
    return (is_abstract(term.noun) or " " in term.text) and _can_head(term.text)


def _covers(text: str, other: str) -> bool:
    """Whether `text` has each noun of `other`, if only within a compound."""
    return all(_is_said(word, text, whole=True) for word in words(other) if word.istitle())


def _can_head(keyword: str) -> bool:
    noun = noun_of(keyword.split()[-1])
    if not noun or is_person(noun) or keyword in LESSER_TERMS:
        return False
    return (is_abstract(noun) and len(keyword) > _COMPOUND - 3) or len(keyword) > _COMPOUND


def _names_a_thing(case: Case, links: Sequence[Link]) -> bool:
    nouns = [link.noun for link in links if link.noun and link.noun.base not in LEADING_ON]
    if len(links) == 1 and nouns:
        return nouns[0].base not in LESSER_TERMS and case.weights.get(links[0].word, 0) > 0.25
    return any(noun.worth > 2 for noun in nouns) and not is_person(nouns[0])


def _is_said(term: str, text: str, whole: bool = False) -> bool:
    """Whether `text` has the term's last noun, a compound of it or, unless `whole`, a part."""
    stem = term.split()[-1].lower().translate(PLAIN_VOWELS)
    stem = stem[:-2] if len(stem) > 6 else stem
    others = [word.lower().translate(PLAIN_VOWELS) for word in words(text) if word.istitle()]
    parts = () if whole else (other[:-2] for other in others if len(other) > 6)
    return any(stem in other for other in others) or any(part in stem for part in parts)
