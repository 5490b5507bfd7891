"""Trains `holding`, from nothing or as a correction to a base model.

Each stage feeds the next, so a stage hands on only what it predicts for rulings that it did not
see. Otherwise the next would learn to trust it too much.
"""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from models.holding.choosing.critic import Critic
from models.holding.choosing.reviewer import Reviewer
from models.holding.model import Model
from models.holding.networks.dense import DenseNetwork, Features, as_table
from models.holding.ranking.features.subject import term_features
from models.holding.ranking.features.tables import ruling_features
from models.holding.ranking.features.wording import Styles
from models.holding.ranking.ranker import Ranker, Ranking, describe
from models.holding.ranking.ruling_arrays import RulingArrays
from models.holding.ranking.sentence_terms import Floats
from models.holding.storage import load_model, shipped_model
from models.holding.training.background import train_background
from models.holding.training.cases import FEWEST_LABELS, Case, train_styles
from models.holding.training.critic import PretrainedCritic, critic_texts
from models.holding.training.labels import Labels
from models.holding.training.language import train_language
from models.holding.training.reviewer import Unseen, train_reviewer
from models.holding.training.run import FOLDS, Run
from models.holding.training.targets import LabelledDrafts
from models.holding.training.trainers import DenseSchedule, best_of_group, each_row
from models.training.run import Example, Training, TrainingError
from models.training.sample import Sample

FEWEST_EXAMPLES = 10
MOST_EXAMPLES = 10_000  # a sample of them: beyond a few hundred, more add little
MOST_ROUTINE = 2_000
CRITIC_FOLDS = 2  # each takes a minute

_PLAIN = partial(DenseSchedule, loss=each_row, dropout=0, rate=1e-2)
TERMS = _PLAIN(("in the Leitsatz",), hidden=16, epochs=8, groups_a_step=4, decay=0)
ROUTINE = _PLAIN(("routine",), hidden=8, epochs=20, groups_a_step=64)
RANKER = DenseSchedule(("score",), hidden=96, epochs=8, groups_a_step=12, loss=best_of_group)


def train_model(training: Training) -> tuple[Model, Counter[str]]:
    """The model, and how our labels of drafts fared, if the corpus has any."""
    base = load_model(training.base) if training.base else None
    examples: Sample[Example] = Sample(MOST_EXAMPLES, random.Random(training.seed))
    examples.extend(training.examples)
    if len(examples.items) < FEWEST_EXAMPLES:
        raise TrainingError(
            f"holding needs at least {FEWEST_EXAMPLES} rulings with a Leitsatz, and got "
            f"{len(examples.items)}. Add more examples."
        )
    training = replace(training, examples=examples.items)
    run = Run(training, base.background, base.review.critic, base) if base else pretrain(training)
    stages = train_stages(run)
    model = Model(stages.ranker, stages.reviewer(stages.unseen))
    return model, Counter() if isinstance(run.critic, Critic) else run.critic.drafts.tally


def pretrain(training: Training) -> Run:
    """Trains what needs no ruling's own Leitsatz.

    Word order and what stands alone are the same in all legal German, and only our labels can
    teach the second. So a corpus without them takes both from the shipped model.
    """
    if sum(len(Labels.of(example.id).drafts) for example in training.examples) >= FEWEST_LABELS:
        order = train_language(training)
        background = train_background(training, order)
        return Run(training, background, PretrainedCritic.train(training, LabelledDrafts(order)))
    shipped = shipped_model()
    background = train_background(training, shipped.background.word_order)
    return Run(training, background, shipped.review.critic)


@dataclass(frozen=True)
class Stages:
    """All but the reviewer, which is trained last."""

    run: Run
    ranker: Ranker
    critic: Critic
    routine: DenseNetwork
    unseen: list[Unseen]

    def reviewer(self, unseen: Sequence[Unseen]) -> Reviewer:
        style, network = train_reviewer(self.run, unseen)
        return Reviewer(self.run.background, style, self.critic, network, self.routine)


def train_stages(run: Run) -> Stages:
    """What learns from a ruling's own Leitsatz."""
    read = (Case.of(example, run.background) for example in run.training.examples)
    cases = [case for case in read if case]
    if len(cases) < FOLDS:
        raise TrainingError("Too few rulings have reasons in the court's own voice. Add more.")
    base = run.base
    table, unseen = run.folds(
        "Training on wording", cases, partial(train_styles, base=base.rank.styles if base else None)
    )
    styles = [_styles(run, case.arrays, own) for case, own in zip(cases, unseen, strict=True)]
    terms = base.rank.terms if base else _train_terms(run, cases, styles)
    ranker, rankings = _train_ranker(run, cases, styles, terms)
    critic, critics = _train_critics(run, cases)
    routine = base.review.routine if base else _train_routine(run, rankings, table)
    first = Ranker(run.background, table, terms, ranker)
    return Stages(run, first, critic, routine, list(map(Unseen, cases, rankings, critics)))


def _styles(run: Run, arrays: RulingArrays, table: Floats) -> Styles:
    sums = arrays.encoded.sum_grams
    return Styles.of(arrays, np.column_stack((sums(run.background.leitsatz_style), sums(table))))


def _train_terms(run: Run, cases: Sequence[Case], styles: Sequence[Styles]) -> DenseNetwork:
    features = [
        term_features(case.arrays, style, run.background.shares(case.arrays.encoded.stems))
        for case, style in zip(cases, styles, strict=True)
    ]
    inputs = run.inputs("terms", features[0])
    tables = [as_table(described, inputs) for described in features]
    return run.train("terms", inputs, tables, [case.in_leitsatz[:, None] for case in cases], TERMS)


def _train_ranker(
    run: Run, cases: Sequence[Case], styles: Sequence[Styles], terms: DenseNetwork
) -> tuple[DenseNetwork, list[Ranking]]:
    described = partial(describe, background=run.background, terms=terms)
    inputs = run.inputs("ranker", described(cases[0].arrays, styles[0]))
    tables = [
        as_table(described(case.arrays, style), inputs)[case.arrays.candidates]
        for case, style in zip(cases, styles, strict=True)
    ]

    def train(part: Sequence[int]) -> DenseNetwork:
        targets = [cases[number].worth[:, None] for number in part]
        return run.train("ranker", inputs, [tables[number] for number in part], targets, RANKER)

    ranker, unseen = run.folds("Training the ranker", range(len(cases)), train)
    return ranker, list(map(Ranking.of, (case.arrays for case in cases), styles, tables, unseen))


def _train_critics(run: Run, cases: Sequence[Case]) -> tuple[Critic, list[Critic]]:
    if isinstance(run.critic, Critic):
        return run.critic, [run.critic] * len(cases)
    drafts, vectors = run.critic.drafts, run.critic.critic.vectors
    texts = [critic_texts(drafts.of_ruling(case.example), vectors) for case in cases]
    finish = partial(run.critic.finished, seed=run.training.seed)
    return run.folds("Training the critic on the examples", texts, finish, CRITIC_FOLDS)


def _train_routine(run: Run, rankings: Sequence[Ranking], table: Floats) -> DenseNetwork:
    """Tells rulings without a Leitsatz from the examples, as if there were as many of each."""
    routine: Sample[Features] = Sample(MOST_ROUTINE, random.Random(run.training.seed))
    for number, example in enumerate(run.training.unlabelled, 1):
        run.training.progress("Training on what is routine", number, 0)
        arrays = RulingArrays.of(example.ruling, run.background.encoder)
        if len(arrays.candidates):
            routine.add(ruling_features(arrays, _styles(run, arrays, table)))
    stating = [ruling_features(ranking.arrays, ranking.styles) for ranking in rankings]
    stating *= max(1, round(len(routine.items) / len(stating)))
    inputs = run.inputs("routine", stating[0])
    tables = [as_table(described, inputs) for described in stating + routine.items]
    targets = [np.zeros((1, 1))] * len(stating) + [np.ones((1, 1))] * len(routine.items)
    return run.train("routine", inputs, tables, targets, ROUTINE)
