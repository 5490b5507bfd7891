"""What a ruling is about: the nouns that it uses often and other rulings seldom."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, islice
from typing import NamedTuple

from models.digest import common_words
from models.digest.nouns import RARE_WORTH, Noun, noun_of
from models.digest.phrases import adjective_stem, without_article

_NOT_ALONE = common_words.NO_TERM_ALONE | common_words.LEADING_ON
_OPENING = 250  # words. Only there can a word that is used once be a term
_MOST_TERMS = 40
_LEAST_WORTH = 1.6
_LESSER = 0.45
_LONG_WORD = 16  # letters. Up to this length a noun says the more, the longer it is
_FEWEST_USES = 3  # of an adjective with its noun, to make one term of them
_REPETITION = 0.6  # the power of a term's count


class Term(NamedTuple):
    weight: float  # 1 for the ruling's first term
    text: str  # in the base form: "Frist", "rechtliches Gehör"
    noun: Noun
    forms: list[str]  # of the noun
    uses: int


def terms_of(used: list[str], counts: Counter[str]) -> list[Term]:
    """`used` are all the ruling's words in their order."""
    forms: dict[str, list[str]] = {}
    uses: dict[str, int] = {}
    nouns: dict[str, tuple[Noun, float]] = {}
    opening = set(used[:_OPENING])
    # All capitals sort before "a".
    named = [w for w, n in counts.items() if (n > 1 or w in opening) and (w < "a" or w[0] in "ÄÖÜ")]
    for word, found in zip(named, map(_noun_and_worth, named), strict=True):
        if not found:
            continue
        if (base := found[0].base) in forms:
            forms[base].append(word)
            uses[base] += counts[word]
        else:
            forms[base], uses[base] = [word], counts[word]
        nouns[base] = found
    scored = {
        base: (worth * uses[base] ** _REPETITION, base, uses[base])
        for base, (_, worth) in nouns.items()
        if worth
    }
    frequent = {form: base for base in uses if uses[base] >= _FEWEST_USES for form in forms[base]}
    for stem, base, count in _attributes(used, frequent):
        is_half = stem == "rechtlich" and "öffentlich" in counts  # of "öffentlich-rechtlich"
        if count * 2 > uses[base] and not is_half:
            noun, alone = nouns[base]
            worth = max(alone * 1.3, RARE_WORTH * _LONG_WORD * (0.2 + 0.2 * min(noun.worth, 4)))
            text = f"{without_article(f'{stem}e', noun.gender)} {base}"
            scored[base] = worth * count**_REPETITION, text, count
    best = sorted(scored.items(), key=lambda item: -item[1][0])[:_MOST_TERMS]
    return [
        Term(score / best[0][1][0], text, nouns[base][0], forms[base], count)
        for base, (score, text, count) in best
    ]


def is_role(base: str) -> bool:
    """A party, a court or one of their papers."""
    return (
        base in common_words.NO_TERM_AT_ALL
        or base.startswith(common_words.NO_TERM_STARTS)
        or base.lower().endswith(common_words.NO_TERM_ENDS)
    )


def is_person(noun: Noun) -> bool:
    endings = common_words.MEN if noun.gender == "m" else ("erin",)
    return noun.base.lower().endswith(endings) and not noun.base.endswith("ehler")


@lru_cache(16384)
def _noun_and_worth(word: str) -> tuple[Noun, float] | None:
    """None if it is never a term, and no worth if it is one only with an adjective."""
    noun = noun_of(word) if word.istitle() else None
    if not noun or is_role(noun.base):
        return None
    if noun.worth < _LEAST_WORTH or noun.base in _NOT_ALONE:
        return noun, 0
    lesser = _LESSER if noun.base in common_words.LESSER_TERMS else 1
    return noun, noun.worth * lesser * (min(len(noun.base), _LONG_WORD) + 6)


def _attributes(used: list[str], base_of: dict[str, str]) -> Iterator[tuple[str, str, int]]:
    """An adjective's stem and a noun, with how often they stand together."""
    uses: dict[tuple[str, str], int] = {}
    for place in compress(range(len(used)), map(base_of.__contains__, islice(used, 1, None))):
        if len(used[place]) > 5 and (stem := _term_stem(used[place])):
            pair = stem, base_of[used[place + 1]]
            uses[pair] = uses.get(pair, 0) + 1
    return ((*pair, count) for pair, count in uses.items() if count >= _FEWEST_USES)


@lru_cache(16384)
def _term_stem(word: str) -> str | None:
    stem = adjective_stem(word)
    return None if stem in common_words.NO_ATTRIBUTE else stem
