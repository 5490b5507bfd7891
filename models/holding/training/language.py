"""Trains what `holding` knows of legal German, in one pass and from a bounded sample."""

import random
from collections import Counter
from itertools import chain

from models.evaluation.leitsatz_kinds import sentences_of
from models.holding.drafting.edits.word_order import WordOrder
from models.holding.networks.word_vectors import spelling, tokens
from models.holding.training.background import FEWEST_RULINGS, leitsaetze_of
from models.holding.training.word_order import train_word_order
from models.holding.training.word_vectors import train_vectors
from models.training.run import Training
from models.training.sample import Sample

MOST_SENTENCES = 250_000


def train_language(training: Training) -> WordOrder:
    rulings = (
        [sentence.text for sentence in example.ruling.sentences]
        for example in chain(training.examples, training.unlabelled)
    )
    leitsaetze = map(sentences_of, leitsaetze_of(training))
    in_texts: Counter[str] = Counter()
    sentences: Sample[str] = Sample(MOST_SENTENCES, random.Random(training.seed))
    for number, text in enumerate(chain(rulings, leitsaetze), 1):
        training.progress("Training on words", number, 0)
        in_texts.update({spelling(token) for token in set(tokens(" ".join(text)))})
        sentences.extend(text)
    vectors = train_vectors(in_texts, FEWEST_RULINGS, sentences.items)
    training.progress("Training on word order", 0, 1)
    return train_word_order(sentences.items, vectors, training.seed)
