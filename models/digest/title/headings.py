"""The phrases of which a title can be made."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from models.digest.case import Case
from models.digest.common_words import PARTIES
from models.digest.gist import Gist
from models.digest.phrases import Link, adjective_stem, heading, read_link, read_phrase, tokens_of
from models.digest.shortening import cohering, trimmed
from models.digest.subject.statement import Statement
from models.digest.things import TELLING, wanted, weight_of
from models.digest.title.issues import issues_of
from models.digest.title.norms import heading_of
from models.digest.title.point import is_abstract, points_of_law
from rulings.german.parentheses import without_parentheses
from rulings.german.words import capitalized

Origin = Literal[
    "offence", "matter", "subject", "wanted", "point", "issue", "concept", "suit", "norm", "term"
]

_TO_BE = ("nde", "nden", "nder", "ndes")
_LONGEST = 100  # characters
_MOST_OF_A_STATEMENT, _MOST_ISSUES, _MOST_NORMS, _MOST_TERMS = 3, 2, 3, 3
_REASONS = 10  # sentences
_COMPOUND = 11  # letters
_LEAST_WEIGHT = 0.1


class Heading(NamedTuple):
    text: str
    links: Sequence[Link]
    origins: dict[Origin, float]  # each with how strongly it speaks for the heading


def headings_of(case: Case, gist: Gist, statements: Sequence[Statement]) -> list[Heading]:
    found: dict[str, Heading] = {}
    for origin, strength, phrase in _phrases(case, gist, statements):
        links = _links_of(phrase) if isinstance(phrase, str) else _tidied(case, phrase, origin)
        text = phrase if isinstance(phrase, str) else heading(links)
        if text := text and capitalized(text).replace("und Veruntreuens", "und Veruntreuen"):
            origins = found.setdefault(text, Heading(text, links, {})).origins
            origins[origin] = max(strength, origins.get(origin, 0))
    return list(found.values())


def _tidied(case: Case, links: Sequence[Link], origin: Origin) -> Sequence[Link]:
    """Without a chance adjective at its start, and without a part of a later noun's attribute."""
    if not links or origin == "offence":
        return links
    if any(link.joiner == "zu" and "".join(link.adjectives).endswith(_TO_BE) for link in links):
        return ()  # "[auf die] Vergütung zu entrichtende Steuer"
    first, is_bare = links[0], not (links[0].article or links[0].joiner)
    is_loose = any(
        word.endswith("en") if is_bare else not adjective_stem(word) for word in first.adjectives
    )
    if is_loose and first.adjectives[-1].islower():  # a verb, or "hierauf gestützte"
        return [first._replace(adjectives=()), *links[1:]]
    return links


def _phrases(
    case: Case, gist: Gist, statements: Sequence[Statement]
) -> Iterator[tuple[Origin, float, str | Sequence[Link]]]:
    field, concept, central, focus, terms = gist
    reasons = [case.sentences[place].text for place in central[:_REASONS]]
    for stated in statements:
        yield from _of_statement(case, stated)
    if concept:
        yield "suit" if concept.dispute else "concept", not concept.is_general, concept.name
        is_named = any(weight_of(case, stated.matter) >= TELLING for stated in statements)
        if concept.is_general and not is_named and (thing := wanted(case)):
            yield "wanted", 1, thing[0]
    for rank, norm in enumerate(case.ruling.metadata.norms[:_MOST_NORMS]):
        yield "norm", _strength_of(norm, rank, reasons), heading_of(norm) or ""
    for rank, point in enumerate(points_of_law(case, central, focus)):
        yield "point", 1 / (1 + rank), point
    for name, weight in issues_of(terms, " ".join(reasons[:2]), field)[:_MOST_ISSUES]:
        yield "issue", weight**0.5, name
    for term in terms[:_MOST_TERMS]:
        yield "term", term.weight**0.5, term.text
    for term in case.terms[:1]:
        yield "term", 0, term.text


def _strength_of(norm: str, rank: int, reasons: Sequence[str]) -> float:
    """By its place among the key norms, and by how many of the likeliest reasons cite it."""
    section = f" {norm.split()[1]} "
    return 1 / (1 + rank) + math.log1p(sum(section in reason for reason in reasons)) / 2


def _of_statement(case: Case, stated: Statement) -> Iterator[tuple[Origin, float, Sequence[Link]]]:
    origin: Origin = "offence" if stated.is_verdict else "matter"
    yield origin, stated.belief, trimmed(stated.matter, _LONGEST)
    if not (stated.is_verdict and stated.matter):
        for rank, phrase in enumerate(_phrases_in(case, stated.passage.text)):
            yield "subject", stated.belief / (1 + rank), phrase


def _phrases_in(case: Case, text: str) -> list[list[Link]]:
    """Those that name most of what the ruling is about, best first."""
    tokens, place, found = tokens_of(without_parentheses(text)), 0, []
    while place < len(tokens):
        link = read_link(tokens, place)
        if link and link.noun and not link.word.startswith(PARTIES):
            links = trimmed(cohering(read_phrase(tokens, place)), _LONGEST)
            weight = sum(case.weights.get(one.word, 0) for one in links)
            if weight > _LEAST_WEIGHT and (
                links[1:] or link.adjectives or len(link.word) > _COMPOUND
            ):
                found.append((weight + 0.3 * is_abstract(link.noun), links))
        place = link.end if link else place + 1
    return [links for _, links in sorted(found, key=lambda pair: -pair[0])[:_MOST_OF_A_STATEMENT]]


@lru_cache(4096)
def _links_of(name: str) -> Sequence[Link]:
    return tuple(read_phrase(tokens_of(name)))
