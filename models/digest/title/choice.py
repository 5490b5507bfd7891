"""One line, as a law report heads a ruling: the thing in dispute, then the point of law."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from models.digest.linear_model import Features, belief_in, shipped
from models.digest.nouns import PLAIN_VOWELS
from models.digest.title.headings import Heading, stem_of
from rulings.german.words import words

APT, ENOUGH = "title-apt", "title-enough"  # the names of its weights
LONGEST = 135  # characters

# How often blind judges call a title apt, by what its parts are. A wrong half is set lower than
# they have it, as it can mislead.
_ONE_ENOUGH, _ONE_APT, _ONE_WRONG = 1.0, 0.56, 0.25
_BOTH_APT, _HALF_WRONG, _BOTH_WRONG = 0.95, 0.39, 0.2
_THIN = 0.09  # less where neither could stand alone, as two bare words say little
_SAFE = 0.88  # the chance from which two headings, as they tell more, go before any one
_CONTENDERS = 6
_GOES_FIRST = (
    "offence",
    "matter",
    "concept",
    "suit",
    "subject",
    "norm",
    "term",
    "point",
    "issue",
)


class Rated(NamedTuple):
    heading: Heading
    apt: float  # the belief that it is true and central
    enough: float  # and that it could stand alone


def rate(headings: Iterable[tuple[Heading, Features]]) -> list[Rated]:
    """The likeliest to be a title by itself first."""
    believed = [(belief_in(features, shipped(APT)), one, features) for one, features in headings]
    offence = next((one for _, one, _ in believed if "offence" in one.origins), None)
    ranked = sorted(believed, key=lambda entry: -entry[0])
    best = [(apt, _in_full(one, offence), its) for apt, one, its in ranked[:_CONTENDERS]]
    rated = [Rated(one, apt, apt * belief_in(its, shipped(ENOUGH))) for apt, one, its in best]
    return sorted(rated, key=lambda one: -_chance_of_one(one))


def _in_full(heading: Heading, offence: Heading | None) -> Heading:
    """A part of its name misleads: "Mord" for an attempt, or "Beihilfe" without the deed."""
    is_part = offence and {*words(heading.text.lower())} < {*words(offence.text.lower())}
    return offence if offence and is_part else heading


def title_of(rated: Sequence[Rated]) -> str | None:
    """The heading, or the two, that are most likely to be apt."""
    if not rated:
        return None
    for pair in sorted(combinations(rated, 2), key=lambda pair: -_chance_of_two(*pair)):
        if _chance_of_two(*pair) <= min(_chance_of_one(rated[0]), _SAFE):
            break
        first, second = sorted((one.heading for one in pair), key=_rank)
        if len(first.text) + len(second.text) < LONGEST and not _overlap(first.text, second.text):
            return f"{first.text}: {second.text}"
    return rated[0].heading.text


def _chance_of_one(one: Rated) -> float:
    return _ONE_ENOUGH * one.enough + _ONE_APT * (one.apt - one.enough) + _ONE_WRONG * (1 - one.apt)


def _chance_of_two(one: Rated, other: Rated) -> float:
    both, neither = one.apt * other.apt, (1 - one.apt) * (1 - other.apt)
    thin = _THIN * (1 - one.enough) * (1 - other.enough)
    return (_BOTH_APT - thin) * both + _BOTH_WRONG * neither + _HALF_WRONG * (1 - both - neither)


def _rank(heading: Heading) -> int:
    return min(map(_GOES_FIRST.index, heading.origins))


def _overlap(one: str, other: str) -> bool:
    """Whether they share a noun, if only within a compound."""
    return any(stem_of(a) in b or stem_of(b) in a for a in _nouns(one) for b in _nouns(other))


def _nouns(text: str) -> list[str]:
    return [word.lower().translate(PLAIN_VOWELS) for word in words(text) if word.istitle()]
