"""Trains `WordOrder`: first from main clauses, each of which shows where its first phrase ends.

The clauses that the edits meet are harder, and some have no such phrase. `first_phrases.json` has
model-made labels for those of our corpus: under each one's id, the right lengths in words.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import torch

from models.holding.drafting.edits.citations import drop_citations
from models.holding.drafting.edits.steps import OPENING_STEPS, edit
from models.holding.drafting.edits.word_order import LONGEST_PHRASE, WordOrder, question
from models.holding.networks.word_vectors import WordVectors, tokens
from models.holding.training.convolution import (
    PADDING,
    TokenSchedule,
    labelled_texts,
    named_tokens,
    train_token_network,
    untrained,
)
from models.holding.training.labels import text_id
from rulings.german.verbs import PAST, PRESENT
from rulings.german.words import word_set

LABELS = Path(__file__).parent / "first_phrases.json"
WIDTH = 96
MOST_ANSWERS = 3
_FINITE = PRESENT | PAST | word_set("sei seien habe könne müsse werde")
_CLITICS = ("sich", "es")  # they stay behind the verb
_OPENS_CLAUSE = word_set("Wenn Soweit Sofern Da Weil Ob Dass Daß Wer Was Wie Um Denn")

Clause = tuple[str, Sequence[int]]  # a question, and the right lengths of its first phrase


def _loss(scores: torch.Tensor, _: torch.Tensor, answers: torch.Tensor) -> torch.Tensor:
    """Any of the answers will do."""
    right = named_tokens(answers, scores)
    return -scores.log_softmax(1).masked_fill(~right, PADDING).logsumexp(1).mean()


MAIN_CLAUSES = TokenSchedule(_loss, epochs=4, batch=64, rate=5e-3, dropout=0.05)
LABELLED = TokenSchedule(_loss, epochs=4, batch=32, rate=1.5e-3, dropout=0.1)


def train_word_order(sentences: Sequence[str], vectors: WordVectors, seed: int) -> WordOrder:
    reader = untrained(vectors, WIDTH, 0, seed)
    shown = [clause for sentence in dict.fromkeys(sentences) if (clause := main_clause(sentence))]
    labelled = labelled_clauses(sentences, WordOrder(reader, vectors))
    for clauses, schedule in ((shown, MAIN_CLAUSES), (labelled, LABELLED)):
        questions = [(asked,) for asked, _ in clauses]
        texts = labelled_texts(questions, list(map(_last_tokens, clauses)), vectors)
        reader = train_token_network(reader, vectors, texts, schedule, seed)
    return WordOrder(reader, vectors)


def _last_tokens(clause: Clause) -> list[int]:
    asked, lengths = clause
    ends = [len(tokens(" ".join(asked.split()[: length + 1]))) - 1 for length in lengths or [0]]
    return (ends * MOST_ANSWERS)[:MOST_ANSWERS]


@dataclass(frozen=True, eq=False)
class _Listener(WordOrder):
    asked: list[str] = field(default_factory=list)

    def first_phrase(self, asked: str) -> int:
        self.asked.append(asked)
        return 0


def labelled_clauses(sentences: Sequence[str], order: WordOrder) -> list[Clause]:
    """Only ids are stored, so the edits ask their questions anew."""
    labels, listener = json.loads(LABELS.read_bytes()), _Listener(order.reader, order.vocabulary)
    for sentence in sentences:
        edit(sentence, OPENING_STEPS, listener)
    ids = {asked: text_id(asked) for asked in listener.asked}
    return [(asked, labels[key]) for asked, key in ids.items() if key in labels]


def main_clause(sentence: str) -> Clause | None:
    words = drop_citations(sentence)[0].split()[: LONGEST_PHRASE + 1]
    place = _finite_verb(words)
    if not place or not any(word[0].isupper() for word in words[1:place]):
        return None
    phrase, verb, rest = words[:place], words[place], words[place + 1 :]
    rest = rest[1:] if rest and rest[0] in _CLITICS else rest
    return (question(verb, phrase + rest), [place]) if rest else None


def _finite_verb(words: list[str]) -> int | None:
    if not words or words[0].lower() in _FINITE or words[0] in _OPENS_CLAUSE:
        return None
    in_clause = False
    for place, word in enumerate(words):
        after_comma = place > 0 and words[place - 1].endswith(",")
        if word in _FINITE and (after_comma or not in_clause):
            return place
        if word.rstrip(",.") in _FINITE and not in_clause:
            return None
        in_clause = in_clause or word.endswith(",")
    return None
