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
from models.digest.subject.topic import TELLING, names_a_thing, weight_of
from models.digest.terms import is_person
from rulings.german.words import capitalized, words

LONGEST = 135  # characters
_LONGEST_MATTER = 100
_COMPOUND = 11  # letters


class Material(NamedTuple):
    matter: Sequence[Link]
    points: Sequence[Sequence[Link]]  # best first
    concept: Concept | None
    keywords: Sequence[str]
    subject: str  # as the digest gives it
    reasons: str


def title_of(case: Case, material: Material, criminal: bool) -> str | None:
    """Two parts, of which the second must add to the first."""
    concept, links = material.concept, trimmed(material.matter, _LONGEST_MATTER)
    is_specific = weight_of(case, links) >= TELLING
    says_more = concept and concept.dispute and not concept.is_general and not is_specific
    is_thing = criminal or (_names_a_thing(case, links) and not says_more)
    keywords = [keyword for keyword in material.keywords[:5] if _can_head(keyword)]
    concepts = [concept.name] if concept else []
    if is_thing and (first := heading(links)):
        additions = _additions(first, material.points, [*keywords, *concepts])
        if is_specific and not criminal:  # then only what the reasons bear out
            additions = (text for text in additions if _is_said(text, material.reasons, whole=True))
        elif not criminal:
            additions = chain(_things_named(case, material.subject, first), additions)
        second = next(additions, None)
    elif second := next(filter(None, map(heading, material.points)), None):
        new = [name for name in concepts if not _is_said(name, second, whole=True)]
        first = next(chain(new, (name for name in keywords if not _is_said(name, second))), None)
    else:
        return "; ".join(map(capitalized, material.keywords[:3])) or None
    parts = [capitalized(part) for part in (first, second) if part]
    return ": ".join(parts) if sum(map(len, parts)) < LONGEST else parts[0]


def _additions(thing: str, points: Sequence[Sequence[Link]], names: Sequence[str]) -> Iterator[str]:
    for point in points:
        repeated = [bool(link.noun and _is_said(link.noun.base, thing)) for link in point]
        is_new = not any(repeated) or (thing.count(" ") < 2 and not all(repeated[:2]))
        if is_new and (text := heading(point)):
            yield text
    yield from (name for name in names if not _is_said(name, thing))


def _things_named(case: Case, subject: str, said: str) -> Iterator[str]:
    """Of a subject whose first phrase says little: "Zugang zu Akten, die den Weinbau betreffen"."""
    named = set(words(subject))
    for term in case.terms:
        is_thing = term.weight >= TELLING and names_a_thing(term.noun)
        if is_thing and not named.isdisjoint(term.forms) and not _is_said(term.text, said):
            yield term.text


def _can_head(keyword: str) -> bool:
    noun = noun_of(keyword.split()[-1])
    if not noun or is_person(noun) or keyword in LESSER_TERMS:
        return False
    return is_abstract(noun) or len(keyword) > _COMPOUND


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
