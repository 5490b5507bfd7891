"""The score: ROUGE F1 through `rouge-score`, on tokens that suit German rulings."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any, NamedTuple
from unicodedata import normalize

from rulings.german import parentheses

NUMBER = "<num>"

_LEADING_ENUMERATORS = re.compile(
    r"^[ \t]*(?:(?:\d{1,2}[a-z]?[.)]|[ivx]{1,5}\.|[a-h]\.(?! ?[a-z]\.)|([a-z])\1{0,2}\))[ \t]+)+",
    re.MULTILINE,
)
_LETTERS = re.compile(r"[^\W\d_]+")
_DIGIT = re.compile(r"\d")

Ngrams = Counter[tuple[str, ...]]


class Rouge(NamedTuple):
    """F1 in percent."""

    rouge1: float
    rouge2: float
    rouge_l: float


def without_parentheses(text: str) -> str:
    """Each pass takes two levels of them."""
    return parentheses.without_parentheses(parentheses.without_parentheses(text, " "), " ")


def plain(text: str) -> str:
    """`text` in lower case, without parenthesised text or the enumerators that lead its lines."""
    text = without_parentheses(normalize("NFC", text).lower())
    may_have_one = "\n" in text or _LEADING_ENUMERATORS.match(text)  # `sub` tries every place
    return _LEADING_ENUMERATORS.sub("", text) if may_have_one else text


@lru_cache(maxsize=1 << 15)
def word_tokens(word: str) -> tuple[str, ...]:
    """The tokens of what stands between two spaces."""
    return (NUMBER,) if _DIGIT.search(word) else tuple(_LETTERS.findall(word))


def tokens(text: str) -> list[str]:
    """Runs of letters in the plain text, with one `<num>` for each word that has a digit."""
    found: list[str] = []
    for word in plain(text).split():
        if word.isalpha():
            found.append(word)
        else:
            found += word_tokens(word)
    return found


def score(reference: str, candidate: str) -> Rouge:
    """Every reported figure comes from here."""
    scores = _scorer().score(reference, candidate)
    return Rouge(*(100 * scores[kind].fmeasure for kind in ("rouge1", "rouge2", "rougeL")))


def ngrams(words: Sequence[str], n: int) -> Ngrams:
    return Counter(zip(*(words[start:] for start in range(n)), strict=False))


def f1(reference: Ngrams, candidate: Ngrams) -> float:
    """ROUGE-N from counts, between 0 and 1: for labelling, where `score` is too slow."""
    shared = sum(min(reference[gram], candidate[gram]) for gram in reference.keys() & candidate)
    return 2 * shared / (reference.total() + candidate.total()) if shared else 0.0


@cache
def _scorer() -> Any:
    from rouge_score.rouge_scorer import RougeScorer  # slow to import, as it brings NLTK

    # Its own tokenizer would cut "Kündigung" into "k" and "ndigung".
    return RougeScorer(["rouge1", "rouge2", "rougeL"], tokenizer=SimpleNamespace(tokenize=tokens))
