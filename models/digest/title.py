"""One line, as a law report heads a ruling: the thing in dispute, then the point of law."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from models.digest.case import Case
from models.digest.common_words import LEADING_ON, LESSER_TERMS
from models.digest.concepts import Concept
from models.digest.nouns import PLAIN_VOWELS, noun_of
from models.digest.phrases import Link, heading
from models.digest.point import is_abstract
from models.digest.shortening import trimmed
from models.digest.terms import is_person
from models.digest.things import TELLING, names_a_thing, weight_of
from rulings.german.words import capitalized, words

LONGEST = 135  # characters
_LONGEST_MATTER = 100
_COMPOUND = 11  # letters
_LEADING_KEYWORDS = 4


class Material(NamedTuple):
    matter: Sequence[Link]
    points: Sequence[Sequence[Link]]  # best first
    concept: Concept | None
    keywords: Sequence[str]
    subject: str  # as the digest gives it
    reasons: str


def title_of(case: Case, material: Material, criminal: bool) -> str | None:
    """Two parts, of which the second must add to the first. In doubt it is left out."""
    concept, links = material.concept, trimmed(material.matter, _LONGEST_MATTER)
    is_specific = weight_of(case, links) >= TELLING
    says_more = concept and concept.dispute and not concept.is_general and not is_specific
    is_thing = criminal or (_names_a_thing(case, links) and not says_more)
    second: str | None
    if is_thing and (first := heading(links)):
        additions = _additions(first, material, is_needed=criminal or not is_specific)
        if not (is_specific or criminal):
            additions = chain(_things_named(case, material.subject, first), additions)
        second = next(additions, None)
    elif second := next(filter(None, map(heading, material.points)), None):
        first = next((name for name in _topics(material) if not _covers(second, name)), None)
        if first and _covers(first, second):
            second = next(_additions(first, material, is_needed=True), None)
    else:
        return "; ".join(map(capitalized, material.keywords[:3])) or None
    parts = [capitalized(part) for part in (first, second) if part]
    return ": ".join(parts) if sum(map(len, parts)) < LONGEST else parts[0]


def _topics(material: Material) -> list[str]:
    concepts = [material.concept.name] if material.concept else []
    return [*concepts, *filter(_can_head, material.keywords[:_LEADING_KEYWORDS])]


def _additions(thing: str, material: Material, is_needed: bool) -> Iterator[str]:
    """Unless one `is_needed`, only what the digest's reasons bear out."""
    for point in material.points:
        nouns = [link.noun.base for link in point if link.noun]
        repeated = [_is_said(noun, thing) for noun in nouns]
        is_new = not any(repeated) or (thing.count(" ") < 2 and not all(repeated[:2]))
        is_borne_out = all(_is_said(noun, material.reasons, whole=True) for noun in nouns[:2])
        says_more = any(link.noun and names_a_thing(link.noun) for link in point[1:])
        is_new = is_new and (says_more or thing.count(" ") < 2)
        if is_new and (is_needed or is_borne_out) and (text := heading(point)):
            yield text
    for keyword in material.keywords[:_LEADING_KEYWORDS]:
        noun = noun_of(keyword.split()[-1])
        is_legal = noun is not None and (is_abstract(noun) or " " in keyword) and _can_head(keyword)
        is_borne_out = _is_said(keyword, material.reasons, whole=True)
        if (
            noun
            and is_legal
            and is_borne_out
            and names_a_thing(noun)
            and not _is_said(keyword, thing)
        ):
            yield keyword


def _covers(text: str, other: str) -> bool:
    """Whether `text` has each noun of `other`, if only within a compound."""
    return all(_is_said(word, text, whole=True) for word in words(other) if word.istitle())


def _things_named(case: Case, subject: str, said: str) -> Iterator[str]:
    """Of a subject whose first phrase says little: "Zugang zu Akten, die den Weinbau betreffen"."""
    named = set(words(subject))
    for term in case.terms:
        is_thing = term.weight >= TELLING and names_a_thing(term.noun) and _can_head(term.text)
        if is_thing and not named.isdisjoint(term.forms) and not _is_said(term.text, said):
            yield term.text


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
