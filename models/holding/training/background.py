"""Trains the `Background` in one pass over the rulings, from a bounded sample of their text."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain

import numpy as np

from models.evaluation.leitsatz_kinds import names_a_topic, sentences_of
from models.holding.drafting.edits.word_order import WordOrder
from models.holding.ranking.background import Background
from models.holding.ranking.cues import CUES
from models.holding.ranking.sentence_terms import TermEncoder, stem
from models.holding.training.trainers import gram_counts, train_linear
from models.training.run import Example, Training
from models.training.sample import Sample
from rulings.german.words import running_words

SENTENCES_A_GROUP = 40_000
FEWEST_RULINGS = 4  # have a word before it is stored, so that no one ruling's names are
SHARE_IN_EVERY_GROUP = 0.03  # of rulings, for a noun to stand for itself
LARGE_GROUP = 50


def train_background(training: Training, word_order: WordOrder) -> Background:
    word_counts: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
    group_sizes: Counter[str | None] = Counter()
    in_rulings: Counter[str] = Counter()
    reasons: defaultdict[str | None, Sample[str]] = defaultdict(
        lambda: Sample(SENTENCES_A_GROUP, random.Random(training.seed))
    )
    rulings = 0
    for rulings, example in enumerate(chain(training.examples, training.unlabelled), 1):
        training.progress("Reading rulings", rulings, 0)
        words = {word for s in example.ruling.sentences for word in running_words(s.text)}
        in_rulings.update({stem(word) for word in words})
        if example.leitsatz:
            word_counts[example.group].update(words)
            group_sizes[example.group] += 1
        for sentence in example.ruling.sentences_in("reasons"):
            reasons[example.group].add(sentence.text)

    leitsaetze = [sentences_of(paragraphs) for paragraphs in leitsaetze_of(training)]
    rules = [s for leitsatz in leitsaetze for s in leitsatz if not names_a_topic(s)]
    argued = [sentence for sample in reasons.values() for sentence in sample.items]
    in_leitsaetze = Counter(
        found
        for leitsatz in leitsaetze
        for found in {stem(word) for sentence in leitsatz for word in running_words(sentence)}
    )
    stems = sorted(s for s, n in (in_rulings + in_leitsaetze).items() if n >= FEWEST_RULINGS)
    encoder = TermEncoder.of(_common_words(word_counts, group_sizes), stems, CUES)
    counts = np.array([(0, 0), *((in_rulings[s], in_leitsaetze[s]) for s in stems)])
    shares = np.log((counts + 1) / (rulings + 1, len(leitsaetze) + 1)).astype(np.float32)
    training.progress("Training on the style of a Leitsatz", 0, 1)
    counted = gram_counts(encoder.encode([running_words(s) for s in rules + argued]), encoder.size)
    style = train_linear(counted, np.arange(counted.shape[0]) < len(rules), penalty=30)
    return Background(encoder, word_order, style, shares)


def leitsaetze_of(training: Training) -> list[list[str]]:
    """Those without rulings if there are any: an example's own would give its answer away."""
    examples: Iterable[Example] = training.examples
    return list(training.leitsaetze) or [example.leitsatz for example in examples]


def _common_words(counts: dict[str | None, Counter[str]], sizes: Counter[str | None]) -> set[str]:
    groups = [group for group, size in sizes.items() if size >= LARGE_GROUP] or list(sizes)
    return {
        word
        for word, count in sum(counts.values(), Counter()).items()
        if word.isalpha()
        and len(word) > 1
        and count >= 2 * FEWEST_RULINGS
        and (
            word.islower()
            or all(counts[group][word] >= SHARE_IN_EVERY_GROUP * sizes[group] for group in groups)
        )
    }
