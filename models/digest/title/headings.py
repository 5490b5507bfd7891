"""The phrases of which a title can be made."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from models.digest.case import Case
from models.digest.common_words import LEADING_ON, NO_TERM_ALONE, PARTIES
from models.digest.gist import Gist
from models.digest.phrases import (
    Link,
    adjective_stem,
    heading,
    preposition_in,
    read_phrase,
    tokens_of,
)
from models.digest.shortening import cohering, tokens_apart, trimmed
from models.digest.statement import Statement
from models.digest.terms import is_person, is_role
from models.digest.thing_in_dispute import TELLING, names_a_thing, weight_of
from models.digest.title.issues import issues_of
from models.digest.title.norms import heading_of
from models.digest.title.point import is_abstract, points_of_law
from rulings.german.parentheses import without_parentheses
from rulings.german.words import ARTICLES, capitalized

Origin = Literal[
    "offence", "matter", "subject", "point", "issue", "concept", "suit", "norm", "term"
]

_NEEDS_MORE = LEADING_ON | NO_TERM_ALONE | {"Dauer", "Buch", "Streitjahr"}
_PARTICIPLE = re.compile(r"[a-zäöü]*(?:ge|be)\w+(?:t|en)e[mnrs]?")
_TO_BE = ("nde", "nden", "nder", "ndes")
_OF_THE_OFFENCE = ("Todesfolge", "Waffen", "Fällen")  # "Beihilfe zu drei Fällen des Betrugs"
_LONGEST = 100  # characters
_MOST_OF_A_STATEMENT, _MOST_ISSUES, _MOST_NORMS, _MOST_TERMS = 3, 2, 2, 3
_REASONS = 10  # sentences
_SURE = 0.7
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
        if text := text and capitalized(text).replace("n und Veruntreuens", "n und Veruntreuen"):
            origins = found.setdefault(text, Heading(text, links, {})).origins
            origins[origin] = max(strength, origins.get(origin, 0))
    return list(found.values())


def _tidied(case: Case, links: Sequence[Link], origin: Origin) -> Sequence[Link]:
    """Without a chance adjective at its start, and without a link that needs what follows it."""
    links = list(takewhile(lambda link: not _is_stray(link, links), links))
    if not links or origin == "offence":
        return links
    while links[2:] and (noun := links[-1].noun) and noun.base in _NEEDS_MORE:
        links.pop()
    if links[1:] and links[-1].article and not any(map(_is_a_thing, links)):
        return ()  # "Zugang zu den Informationen"
    if all(link.noun and (is_role(link.noun.base) or link.word in LEADING_ON) for link in links):
        return ()  # "Annahme des Berufungsgerichts"
    first = links[0]
    is_bare = not (first.article or first.joiner)
    if any(_is_chance(case, word, is_bare) for word in first.adjectives):
        links[0] = first._replace(adjectives=())
    return links


def _is_a_thing(link: Link) -> bool:
    return not link.noun or names_a_thing(link.noun)


def _is_stray(link: Link, links: Sequence[Link]) -> bool:
    is_half = link.joiner == "zwischen" and not any(other.joiner == "und" for other in links)
    # "[auf die] Vergütung zu entrichtende Steuer"
    is_to_be = link.joiner == "zu" and "".join(link.adjectives).endswith(_TO_BE)
    is_amount = link.word.startswith(("Tagess", "Voraussicht")) or "_" in link.word
    return (is_half and not link.is_plural) or is_to_be or is_amount


def _is_chance(case: Case, adjective: str, is_bare: bool) -> bool:
    """A verb, or the last word of a longer attribute: "[zum Betrieb] gehörende Güter"."""
    if not (stem := adjective_stem(adjective)) or adjective.endswith("erweise"):
        return bool(stem) or adjective.startswith(("hier", "da"))
    is_suspect = stem.endswith(("t", "nd", "en")) or (is_bare and adjective.endswith("en"))
    return is_suspect and case.counts[adjective] < 2 + is_bare


def _phrases(
    case: Case, gist: Gist, statements: Sequence[Statement]
) -> Iterator[tuple[Origin, float, str | Sequence[Link]]]:
    field, concept, central, focus, terms, _ = gist
    reasons = [case.sentences[place].text for place in central[:_REASONS]]
    for stated in statements:
        yield from _of_statement(case, stated)
    if concept:
        yield "suit" if concept.dispute else "concept", not concept.is_general, concept.name
    for rank, norm in enumerate(case.ruling.metadata.norms[:_MOST_NORMS]):
        name = heading_of(norm, field == "Strafrecht")
        yield "norm", _strength_of(norm, rank, reasons), name or ""
    # After a thing that tells the case by itself, only a well-known name may follow.
    is_told = any(s.belief > _SURE and not s.is_verdict and _tells(case, s) for s in statements)
    for rank, point in enumerate(() if is_told else points_of_law(case, central, focus)):
        yield "point", 1 / (1 + rank), point
    for name, weight in issues_of(terms, " ".join(reasons[:2]), field)[:_MOST_ISSUES]:
        yield "issue", weight**0.5, name
    for term in terms[: 1 if is_told else _MOST_TERMS]:
        yield "term", term.weight**0.5, "" if is_person(term.noun) else term.text


def _strength_of(norm: str, rank: int, reasons: Sequence[str]) -> float:
    """By its place among the key norms, and by how many of the likeliest reasons cite it."""
    section = f" {''.join(norm.split()[1:2])} "
    return 1 / (1 + rank) + math.log1p(sum(section in reason for reason in reasons)) / 2


def _of_statement(case: Case, stated: Statement) -> Iterator[tuple[Origin, float, Sequence[Link]]]:
    origin: Origin = "offence" if stated.is_verdict else "matter"
    is_whole = stated.is_verdict and any(link.word in _OF_THE_OFFENCE for link in stated.matter)
    yield origin, stated.belief, stated.matter if is_whole else trimmed(stated.matter, _LONGEST)
    if not (stated.matter and (stated.is_verdict or _tells(case, stated))):
        for rank, phrase in enumerate(_phrases_in(case, stated.passage.text)):
            yield "subject", stated.belief / (1 + rank), phrase


def _tells(case: Case, stated: Statement) -> bool:
    return weight_of(case, stated.matter) >= TELLING


def _phrases_in(case: Case, text: str) -> list[list[Link]]:
    """Those that name most of what the ruling is about, best first."""
    tokens, found = tokens_apart(without_parentheses(text)), []
    nouns = [(place, case.weights.get(t, 0)) for place, t in enumerate(tokens) if t.istitle()]
    # A phrase is worth reading where its noun or the next one is a term.
    worth = {n: weight + 0.7 * more for (n, weight), (_, more) in pairwise([*nouns, (0, 0)])}
    for place in sorted(worth, key=worth.__getitem__, reverse=True)[: _MOST_OF_A_STATEMENT + 1]:
        if worth[place] <= _LEAST_WEIGHT or tokens[place].startswith(PARTIES):
            continue
        links = _phrase_at(tokens, place)
        if links and (noun := links[0].noun) and (links[1:] or len(links[0].text) > _COMPOUND):
            weight = sum(case.weights.get(link.word, 0) for link in links)
            found.append((weight + 0.3 * is_abstract(noun), links))
    return [links for _, links in sorted(found, key=lambda pair: -pair[0])[:_MOST_OF_A_STATEMENT]]


def _phrase_at(tokens: list[str], place: int) -> list[Link]:
    """That of the noun at `place`, without what belongs to the sentence's verb."""
    start = place
    while start and adjective_stem(tokens[start - 1]):
        start -= 1
    before = tokens[start - 1].lower() if start else ""
    if before in ARTICLES:
        start -= 1
    elif before.isalpha() and not preposition_in(before) and _PARTICIPLE.fullmatch(tokens[start]):
        start += 1  # the end of a longer attribute: "die [auf den Anteil] bezogenen Gebühren"
    links = cohering(read_phrase([*map(str.lower, tokens[start:place]), *tokens[place:]]))
    if links[1:] and (noun := links[0].noun) and (joiner := preposition_in(links[1].joiner)):
        is_attribute = joiner in (*noun.governs, "von", "für") or is_abstract(noun)
        links = links if is_attribute else links[:1]
    return trimmed(links, _LONGEST)


@lru_cache(4096)
def _links_of(name: str) -> Sequence[Link]:
    return tuple(read_phrase(tokens_of(name)))


def stem_of(noun: str) -> str:
    """Its start, by which it is found in its other forms and in compounds."""
    return noun.lower()[: max(5, len(noun) - 3)]
