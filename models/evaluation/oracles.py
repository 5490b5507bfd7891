"""The first paper's two ways to label sentences, given the Leitsatz.

They are the extractors' training labels, and a ceiling for any method that only quotes.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from models.evaluation.rouge import Ngrams, f1, ngrams, tokens
from rulings.german.sentences import split_sentences

Tokenized = Sequence[Sequence[str]]
Oracle = Callable[[Tokenized, Tokenized], list[int]]


def greedy(sentences: Tokenized, leitsatz: Tokenized) -> list[int]:
    """Go through the ruling once, and take each sentence that raises the ROUGE-2 of those taken."""
    reference = ngrams([word for sentence in leitsatz for word in sentence], 2)
    chosen: list[int] = []
    taken: Ngrams = Counter()
    best = 0.0
    for index, sentence in enumerate(sentences):
        bigrams = ngrams(sentence, 2)
        if reference.keys().isdisjoint(bigrams):
            continue
        if (reached := f1(reference, taken + bigrams)) > best:
            best = reached
            taken += bigrams
            chosen.append(index)
    return chosen


def one_to_one(sentences: Tokenized, leitsatz: Tokenized) -> list[int]:
    return sorted({index for index in matches(sentences, leitsatz) if index is not None})


def matches(sentences: Tokenized, leitsatz: Tokenized) -> list[int | None]:
    """For each sentence of the Leitsatz, the ruling's best by ROUGE-2, or else by ROUGE-1."""
    bigrams = [ngrams(sentence, 2) for sentence in sentences]
    found = []
    for wanted in leitsatz:
        index = _best(ngrams(wanted, 2), bigrams)
        if index is None:
            index = _best(ngrams(wanted, 1), [ngrams(sentence, 1) for sentence in sentences])
        found.append(index)
    return found


def _best(reference: Ngrams, candidates: list[Ngrams]) -> int | None:
    scores = [f1(reference, candidate) for candidate in candidates]
    return scores.index(max(scores)) if any(scores) else None


def leitsatz_sentences(leitsatz: list[str]) -> list[str]:
    """The sentences of a Leitsatz that have words."""
    return [s for paragraph in leitsatz for s in split_sentences(paragraph) if tokens(s)]


ORACLES: dict[str, Oracle] = {"one-to-one": one_to_one, "greedy": greedy}
