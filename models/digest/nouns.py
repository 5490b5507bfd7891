"""German nouns as a table learnt from rulings: base form, gender, and worth as a keyword."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

WEIGHTS = Path(__file__).parents[1] / "weights" / "digest"
NOUNS = "nouns.tsv"
PLURAL = "p"  # the gender of a noun that rulings use in the plural only
RARE_WORTH = 5.0  # of a compound that the table lacks

PLAIN_VOWELS = str.maketrans("äöüÄÖÜ", "aouAOU")

_FEMININE = ("ung", "keit", "heit", "schaft", "tion", "tät")
_SHORTEST_HEAD, _SHORTEST_MODIFIER, _LONGEST_WORD = 3, 3, 70


class Noun(NamedTuple):
    base: str
    gender: str  # m, f, n or PLURAL
    worth: float
    governs: tuple[str, ...] = ()  # the prepositions that belong to it: "Anspruch auf"


def noun_of(word: str) -> Noun | None:
    """None for a name, an abbreviation, or another word that a sentence's start has capitalised."""
    return table().get(word) or (_unlisted(word) if len(word) <= _LONGEST_WORD else None)


def compound_in(nouns: Mapping[str, Noun], word: str) -> Noun | None:
    """A compound declines as its last part does."""
    for cut in range(_SHORTEST_MODIFIER, len(word) - _SHORTEST_HEAD + 1):
        if head := nouns.get(word[cut].upper() + word[cut + 1 :]):
            return Noun(word[: cut + 1] + head.base[1:], head.gender, RARE_WORTH, head.governs)
    return None


@lru_cache(4096)
def _unlisted(word: str) -> Noun | None:
    if not (word[:1].isupper() and word[-3:].islower()):
        return None
    if (base := word.removesuffix("en")).endswith(_FEMININE):
        return compound_in(table(), word) or Noun(base, "f", RARE_WORTH)
    plain = (
        word.removesuffix(ending) for ending in ("", "s", "es")
    )  # a genitive that we never saw
    nouns = (table().get(form) or compound_in(table(), form) for form in dict.fromkeys(plain))
    return next(filter(None, nouns), None)


@cache
def table() -> dict[str, Noun]:
    """By each form of a noun."""
    nouns = {}
    for line in (WEIGHTS / NOUNS).read_text("utf-8").splitlines()[1:]:
        base, gender, worth, governs, forms = line.split("\t")
        nouns[base] = noun = Noun(base, gender, float(worth), tuple(governs.split()))
        for form in forms.split():
            nouns[form] = noun
    return nouns


def save_table(nouns: Iterable[tuple[Noun, Iterable[str]]], folder: Path) -> None:
    rows = [("base", "gender", "worth", "governs", "other forms")]
    rows += [
        (noun.base, noun.gender, f"{noun.worth:.1f}", " ".join(noun.governs), " ".join(forms))
        for noun, forms in nouns
    ]
    (folder / NOUNS).write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")
