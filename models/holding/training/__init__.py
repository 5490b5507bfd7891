"""Trains `holding`, from nothing or as a correction to a base model.

Each stage feeds the next, so a stage hands on only what it predicts for rulings that it did not
see. Otherwise the next would learn to trust it too much.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from models.holding.choosing.critic import Critic
from models.holding.model import Model, Ranking, describe, log_shares
from models.holding.networks.dense import Network
from models.holding.ranking.features import ruling_features
from models.holding.ranking.features.subject import term_features
from models.holding.ranking.features.wording import Styles
from models.holding.ranking.ruling_arrays import Reading
from models.holding.ranking.sentence_terms import Floats
from models.holding.storage import load_model
from models.holding.training.background import learn_background
from models.holding.training.cases import FEWEST_LABELS, Case, fit_styles
from models.holding.training.critic import Pupil, lessons_of
from models.holding.training.labels import Labels
from models.holding.training.language import learn_language
from models.holding.training.learners import Recipe, best_of_group, each_row
from models.holding.training.reviewer import learn_reviewer
from models.holding.training.run import FOLDS, Run
from models.holding.training.teacher import labelled_drafts
from models.methods import METHODS
from models.training.run import Example, Training, TrainingError
from models.training.sample import Sample

FEWEST_EXAMPLES = 10
MOST_EXAMPLES = 10_000  # a sample of them: beyond a few hundred, more add little
MOST_ROUTINE = 2_000
CRITIC_FOLDS = 2  # each takes a minute

TERMS = Recipe(hidden=16, epochs=8, groups_a_step=4, loss=each_row, decay=0, dropout=0, rate=1e-2)
RANKER = Recipe(hidden=96, epochs=8, groups_a_step=12, loss=best_of_group)
ROUTINE = Recipe(hidden=8, epochs=20, groups_a_step=64, loss=each_row, dropout=0, rate=1e-2)


def learn(training: Training) -> Model:
    base = load_model(training.base) if training.base else None
    examples: Sample[Example] = Sample(MOST_EXAMPLES, random.Random(training.seed))
    examples.extend(training.examples)
    if len(examples.items) < FEWEST_EXAMPLES:
        raise TrainingError(
            f"holding needs at least {FEWEST_EXAMPLES} rulings with a Leitsatz, and got "
            f"{len(examples.items)}. Add more examples."
        )
    training = replace(training, examples=examples.items)
    if base:
        return learn_stages(Run(training, base.background, base.critic, base))
    return learn_stages(prepare(training))


def prepare(training: Training) -> Run:
    """Learns what needs no ruling's own Leitsatz.

    Word order and what stands alone are the same in all legal German, and only our labels can
    teach the second. So a corpus without them takes both from the shipped model.
    """
    if sum(len(Labels.of(example.id).drafts) for example in training.examples) >= FEWEST_LABELS:
        order = learn_language(training)
        return Run(training, learn_background(training, order), Pupil.of(training, order))
    shipped = load_model(METHODS["holding"].shipped_folder)
    background = learn_background(training, shipped.background.word_order)
    return Run(training, background, shipped.critic)


def learn_stages(run: Run) -> Model:
    """Everything that learns from a ruling's own Leitsatz."""
    read = (Case.of(example, run.background) for example in run.training.examples)
    cases = [case for case in read if case]
    if len(cases) < FOLDS:
        raise TrainingError("Too few rulings have reasons in the court's own voice. Add more.")
    base = run.base
    table, unseen = run.folds(
        "Learning from wording", cases, lambda part: fit_styles(part, base.styles if base else None)
    )
    styles = [_styles(run, case.reading, own) for case, own in zip(cases, unseen, strict=True)]
    terms = base.terms if base else _learn_terms(run, cases, styles)
    ranker, rankings = _learn_ranker(run, cases, styles, terms)
    critic, critics = _learn_critics(run, cases)
    draft_style, reviewer = learn_reviewer(run, cases, rankings, critics)
    routine = base.routine if base else _learn_routine(run, rankings, table)
    return Model(run.background, table, draft_style, critic, terms, ranker, reviewer, routine)


def _styles(run: Run, reading: Reading, table: Floats) -> Styles:
    sums = reading.encoded.sum_grams
    return Styles(sums(run.background.leitsatz_style), *sums(table).T)


def _learn_terms(run: Run, cases: Sequence[Case], styles: Sequence[Styles]) -> Network:
    features = [
        term_features(case.reading, style, run.background.shares(case.reading.encoded.stems))
        for case, style in zip(cases, styles, strict=True)
    ]
    return run.fit(features, [case.in_leitsatz[:, None] for case in cases], TERMS, None)


def _learn_ranker(
    run: Run, cases: Sequence[Case], styles: Sequence[Styles], terms: Network
) -> tuple[Network, list[Ranking]]:
    features = [
        describe(case.reading, style, run.background, terms)
        for case, style in zip(cases, styles, strict=True)
    ]

    def fit(part: Sequence[int]) -> Network:
        targets = [cases[number].worth[:, None] for number in part]
        base = run.base.ranker if run.base else None
        return run.fit([features[number] for number in part], targets, RANKER, base)

    ranker, unseen = run.folds("Learning to rank", range(len(cases)), fit)
    return ranker, [
        Ranking(case.reading, style, rows, log_shares(network(rows)[:, 0]))
        for case, style, rows, network in zip(cases, styles, features, unseen, strict=True)
    ]


def _learn_critics(run: Run, cases: Sequence[Case]) -> tuple[Critic, list[Critic]]:
    if isinstance(run.critic, Critic):
        return run.critic, [run.critic] * len(cases)
    order, finish = run.background.word_order, partial(run.critic.finished, seed=run.training.seed)
    lessons = [lessons_of(labelled_drafts(case.example, order), order.vocabulary) for case in cases]
    return run.folds("Learning from the examples' drafts", lessons, finish, CRITIC_FOLDS)


def _learn_routine(run: Run, rankings: Sequence[Ranking], table: Floats) -> Network:
    """Tells rulings without a Leitsatz from the examples, as if there were as many of each."""
    routine: Sample[Floats] = Sample(MOST_ROUTINE, random.Random(run.training.seed))
    for number, example in enumerate(run.training.unlabelled, 1):
        run.training.progress("Learning what is routine", number, 0)
        reading = Reading.of(example.ruling, run.background.lexicon)
        if len(reading.candidates):
            routine.add(ruling_features(reading, _styles(run, reading, table)))
    stating = [ruling_features(ranking.reading, ranking.styles) for ranking in rankings]
    stating *= max(1, round(len(routine.items) / len(stating)))
    targets = [np.zeros((1, 1))] * len(stating) + [np.ones((1, 1))] * len(routine.items)
    return run.fit(stating + routine.items, targets, ROUTINE, None)
