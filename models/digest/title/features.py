"""What tells an apt heading: where it comes from, how it is built, and its nouns."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from models.digest.case import Case
from models.digest.common_words import LEADING_ON, LESSER_TERMS, NO_TERM_ALONE
from models.digest.gist import Gist
from models.digest.linear_model import Features
from models.digest.nouns import Noun
from models.digest.phrases import Link
from models.digest.statement import Statement
from models.digest.terms import is_person, is_role
from models.digest.title.headings import Heading, headings_of, stem_of
from models.digest.title.point import is_abstract
from models.summarizer import Passage
from rulings.german.words import word_set
from rulings.ruling import Sentence

# With these a law report names a question of law: "Zur Wirksamkeit einer Klausel".
_ASKS = word_set("""
    Anforderung Voraussetzung Haftung Zulässigkeit Auslegung Wirksamkeit Bemessung Umfang Verletzung
    Abgrenzung Reichweite Begriff Berücksichtigung Anwendbarkeit Berechnung Ermittlung Darlegung
    Verjährung Erforderlichkeit Einordnung Bewertung Unwirksamkeit Höhe Strafbarkeit Beginn Wahrung
    Zuständigkeit Erstattungsfähigkeit Unzulässigkeit Anrechnung Bindungswirkung Nachweis Verwirkung
    Verwertbarkeit Anfechtbarkeit Rechtmäßigkeit Verfassungsmäßigkeit Statthaftigkeit Vereinbarkeit
    Abzug Pfändbarkeit Steuerfreiheit Steuerpflicht Anerkennung Versagung Widerruf Rücknahme
""")
_RIGHTS = ("anspruch", "pflicht", "recht", "haftung", "verbot", "frist", "befugnis")
_STEM = 12  # letters
_TABLES = frozenset(("concept", "suit", "norm", "issue"))


class _Use(NamedTuple):
    """How a ruling uses a noun."""

    weight: float
    focus: float
    support: int  # the headings that have its stem
    zones: list[bool]  # whether its stem is in each


def candidates(
    case: Case, gist: Gist, statements: Sequence[Statement]
) -> Iterator[tuple[Heading, Features]]:
    headings, zones = headings_of(case, gist, statements), _zones(case, gist, statements)
    terms = {term.noun: term for term in case.terms}
    named = " ".join([heading.text for heading in headings]).lower()
    text = " ".join([sentence.text for sentence in case.sentences])
    branch = "criminal" if gist.field == "Strafrecht" else "not criminal"

    @cache
    def use_of(noun: Noun) -> _Use:
        stem, term = stem_of(noun.base)[:_STEM], terms.get(noun)
        return _Use(
            term.weight if term else 0,
            gist.focus.get(noun, 0),
            named.count(stem),
            [stem[1:] in zone for zone in zones.values()],
        )

    for heading in headings:
        links, origins = heading.links, heading.origins
        size = "phrase" if links[1:] else "word"
        marks = ["any", f"is {branch}", f"links {min(len(links), 4)}", *_of_form(links, size)]
        measures = {
            "origins": len(origins) / 2,
            f"length of a {size}": min(len(heading.text), 70) / 30,
        }
        for origin, strength in origins.items():
            marks += (f"from {origin}", f"from {origin}, {branch}")
            measures[f"as {origin}"] = strength
        if used := [use_of(noun) for link in links if (noun := link.noun)]:
            kind = "name" if _TABLES.issuperset(origins) else size
            measures |= _of_nouns(used, kind)
            shares = (sum(zone) / len(used) for zone in zip(*[u.zones for u in used], strict=True))
            measures.update(zip(zones, shares, strict=True))
        if gist.side_issue:
            is_named = any(sign in heading.text for sign in gist.side_issue)
            marks.append("names the side issue" if is_named else "misses the side issue")
        if links[1:]:
            measures["uses"] = math.log1p(text.count(f"{links[0].word} {links[1].text}"))
        yield heading, Features(marks, measures)


def _zones(case: Case, gist: Gist, statements: Sequence[Statement]) -> dict[str, str]:
    """The passages in which a ruling is likely to name its point."""
    sentences = case.sentences
    verdicts = [one for place in list(case.verdicts)[:3] for one in sentences[place : place + 2]]
    zones: dict[str, Sequence[Sentence | Passage]] = {
        "in the reasons": [sentences[place] for place in gist.central[:4]],
        "at a verdict": verdicts,
        "in the subject": [stated.passage for stated in statements],
    }
    return {name: " ".join([one.text for one in zone]) for name, zone in zones.items()}


def _of_nouns(used: Sequence[_Use], kind: str) -> dict[str, float]:
    weights, focus, support, _ = zip(*used, strict=True)
    return {
        "best weight": max(weights) ** 0.5,
        "least weight": min(weights) ** 0.5,
        "first weight": weights[0] ** 0.5,
        "best focus": max(focus),
        "weight in focus": sum([one.weight * one.focus for one in used]) ** 0.5,
        f"least focus of a {kind}": min(focus),
        f"most support of a {kind}": math.log1p(max(support)),
        f"least support of a {kind}": math.log1p(min(support)),
    }


def _of_form(links: Sequence[Link], size: str) -> Iterator[str]:
    if not links or not (head := links[0].noun):
        yield "has name"
        return
    yield f"first is {head.base}"
    yield f"first of a {size} is worth {min(int(head.worth), 5)}"
    yield from (f"first of a {size} is {kind}" for kind in _kinds(head))
    if links[0].adjectives:
        yield f"{size} with an adjective"
    if any(link.name or not link.noun for link in links):
        yield "has name"


@lru_cache(8192)
def _kinds(noun: Noun) -> tuple[str, ...]:
    kinds = {
        "abstract": is_abstract(noun),
        "a person": is_person(noun),
        "a role": is_role(noun.base),
        "lesser": noun.base in LESSER_TERMS,
        "leading on": noun.base in LEADING_ON,
        "empty": noun.base in NO_TERM_ALONE,
        "an act": noun.base.endswith("ung"),
        "a state": noun.base.endswith(("keit", "heit")),
        "a right": noun.base.lower().endswith(_RIGHTS),
        "a question": noun.base in _ASKS,
    }
    return tuple(kind for kind, applies in kinds.items() if applies)
