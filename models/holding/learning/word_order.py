"""Learns `WordOrder` from main clauses: each shows where its first phrase ends."""

from collections.abc import Iterable

import torch
from torch.nn import functional

from models.holding.edits.citations import drop_citations
from models.holding.edits.word_order import LONGEST_PHRASE, WordOrder
from models.holding.learning.reader import Course, fit_reader, lessons, untrained
from models.holding.vocabulary import Vocabulary, tokens
from rulings.words import PRESENT, word_set

LAYERS, WIDTH = 3, 64
_CLITICS = ("sich", "es")  # they stay behind the verb
_OPENS_CLAUSE = word_set("Wenn Soweit Sofern Da Weil Ob Dass Daß Wer Was Wie Um Denn")


def _loss(scores: torch.Tensor, _: torch.Tensor, answers: torch.Tensor) -> torch.Tensor:
    return functional.cross_entropy(scores, answers[:, 0])


COURSE = Course(_loss, epochs=4, batch=64, rate=5e-3, dropout=0.05)


def learn_word_order(sentences: Iterable[str], vocabulary: Vocabulary, seed: int) -> WordOrder:
    found = [clause for s in dict.fromkeys(sentences) if (clause := without_verb(s))]
    taught = lessons([(text,) for text, _ in found], [(end,) for _, end in found], vocabulary)
    start = untrained(vocabulary, LAYERS, WIDTH, 0, seed)
    return WordOrder(fit_reader(start, vocabulary, taught, COURSE, seed), vocabulary)


def without_verb(sentence: str) -> tuple[str, int] | None:
    """A main clause without its finite verb, and the token that stood before that."""
    words = drop_citations(sentence)[0].split()[: LONGEST_PHRASE + 1]
    place = _finite_verb(words)
    if not place or not any(word[0].isupper() for word in words[1:place]):
        return None
    phrase, rest = words[:place], words[place + 1 :]
    rest = rest[1:] if rest and rest[0] in _CLITICS else rest
    return (" ".join(phrase + rest), len(tokens(" ".join(phrase))) - 1) if rest else None


def _finite_verb(words: list[str]) -> int | None:
    if not words or words[0].lower() in PRESENT or words[0] in _OPENS_CLAUSE:
        return None
    in_clause = False
    for place, word in enumerate(words):
        after_comma = place > 0 and words[place - 1].endswith(",")
        if word in PRESENT and (after_comma or not in_clause):
            return place
        if word.rstrip(",.") in PRESENT and not in_clause:
            return None
        in_clause = in_clause or word.endswith(",")
    return None
