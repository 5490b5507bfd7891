"""Trains `holding`, from nothing or as a correction to a base model.

Each stage feeds the next, so a stage hands on only what it predicts for rulings that it did not
see. Otherwise the next would learn to trust it too much.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
from scipy import sparse

from models.holding.background import Background
from models.holding.drafts import Draft
from models.holding.features import ruling_features
from models.holding.features.draft import encode
from models.holding.features.sequences import Values
from models.holding.features.subject import term_features
from models.holding.features.wording import Styles
from models.holding.learning.background import learn_background
from models.holding.learning.cases import FEWEST_LABELS, Case, fit_kind, fit_styles, guess_kinds
from models.holding.learning.fitting import (
    Recipe,
    best_of_group,
    each_row,
    fit_linear,
    fit_network,
    gram_counts,
)
from models.holding.learning.sample import Sample
from models.holding.lexicon import Encoded, Floats, Ints
from models.holding.model import Model, Ranking, describe, describe_drafts, log_shares, shortlist
from models.holding.network import Network, sigmoid
from models.holding.reading import Reading
from models.training import Example, Training, TrainingError

FOLDS = 5
FEWEST_EXAMPLES = 10
MOST_EXAMPLES = 10_000  # a sample of them: beyond a few hundred, more add little
MOST_ROUTINE = 2_000
LOYALTY = 100  # to a base model: the examples must outweigh it, so a few cannot move it far

TERMS = Recipe(hidden=16, epochs=8, groups_a_step=4, loss=each_row, decay=0, dropout=0, rate=1e-2)
RANKER = Recipe(hidden=96, epochs=8, groups_a_step=12, loss=best_of_group)
REVIEWER = Recipe(hidden=96, epochs=10, groups_a_step=12, loss=each_row, decay=1.0)
ROUTINE = Recipe(hidden=8, epochs=20, groups_a_step=64, loss=each_row, dropout=0, rate=1e-2)

Item = TypeVar("Item")
Fitted = TypeVar("Fitted")


def learn(training: Training) -> Model:
    base = Model.load(training.base) if training.base else None
    examples: Sample[Example] = Sample(MOST_EXAMPLES, random.Random(training.seed))
    for example in training.examples:
        examples.add(example)
    if len(examples.items) < FEWEST_EXAMPLES:
        raise TrainingError(
            f"holding needs at least {FEWEST_EXAMPLES} rulings with a Leitsatz, and got "
            f"{len(examples.items)}. Add more examples."
        )
    training = replace(training, examples=examples.items)
    background = base.background if base else learn_background(training)
    return Learner(training, background, base).learn()


@dataclass(frozen=True)
class _Shortlist:
    ranking: Ranking
    drafts: list[Draft]
    rows: Ints
    encoded: Encoded
    grams: sparse.csr_array
    targets: Values  # the reviewer's four, and whether it is general; NaN if unknown
    guessed: Values  # stands alone and is general, by cue words


@dataclass(frozen=True)
class Learner:
    training: Training
    background: Background
    base: Model | None = None

    def learn(self) -> Model:
        read = (Case.of(example, self.background) for example in self.training.examples)
        cases = [case for case in read if case]
        if len(cases) < FOLDS:
            raise TrainingError("Too few rulings have reasons in the court's own voice. Add more.")
        base = self.base
        table, unseen = self._folds(
            "Learning from wording",
            cases,
            lambda part: fit_styles(part, base.styles if base else None),
        )
        styles = [
            self._styles(case.reading, weights) for case, weights in zip(cases, unseen, strict=True)
        ]
        terms = self._learn_terms(cases, styles)
        ranker, rankings = self._learn_ranker(cases, styles, terms)
        draft_styles, reviewer = self._learn_reviewer(cases, rankings)
        routine = base.routine if base else self._learn_routine(rankings, table)
        return Model(self.background, table, draft_styles, terms, ranker, reviewer, routine)

    def _styles(self, reading: Reading, table: Floats) -> Styles:
        sums = reading.encoded.sum_grams
        return Styles(sums(self.background.leitsatz_style), *sums(table).T)

    def _learn_terms(self, cases: Sequence[Case], styles: Sequence[Styles]) -> Network:
        if self.base:
            return self.base.terms
        features = [
            term_features(case.reading, style, self.background.shares(case.reading.encoded.stems))
            for case, style in zip(cases, styles, strict=True)
        ]
        return self._fit(features, [case.in_leitsatz[:, None] for case in cases], TERMS, None)

    def _learn_ranker(
        self, cases: Sequence[Case], styles: Sequence[Styles], terms: Network
    ) -> tuple[Network, list[Ranking]]:
        features = [
            describe(case.reading, style, self.background, terms)
            for case, style in zip(cases, styles, strict=True)
        ]

        def fit(part: Sequence[int]) -> Network:
            targets = [cases[number].worth[:, None] for number in part]
            base = self.base.ranker if self.base else None
            return self._fit([features[number] for number in part], targets, RANKER, base)

        ranker, unseen = self._folds("Learning to rank", range(len(cases)), fit)
        return ranker, [
            Ranking(case.reading, style, rows, log_shares(network(rows)[:, 0]))
            for case, style, rows, network in zip(cases, styles, features, unseen, strict=True)
        ]

    def _learn_reviewer(
        self, cases: Sequence[Case], rankings: Sequence[Ranking]
    ) -> tuple[Floats, Network]:
        lists = [found for found in map(self._shortlist, cases, rankings) if found]
        if len(lists) < FOLDS:
            raise TrainingError("Too few rulings state a general rule. Add more examples.")
        table, unseen = self._folds("Learning to review", lists, self._fit_draft_styles)
        features = []
        for item, weights in zip(lists, unseen, strict=True):
            sums = item.encoded.sum_grams
            styles = np.column_stack((sums(self.background.leitsatz_style), sums(weights)))
            features.append(
                describe_drafts(
                    item.ranking, item.drafts, item.rows, item.encoded, styles, self.background
                )
            )
        base = self.base.reviewer if self.base else None
        targets = [item.targets[:, :-1].copy() for item in lists]
        if sum(np.isfinite(rows[:, 1]).sum() for rows in targets) < FEWEST_LABELS:
            for rows, item, described in zip(targets, lists, features, strict=True):
                rows[:, 1] = sigmoid(base(described)[:, 1]) if base else item.guessed[:, 0]
        return table, self._fit(features, targets, REVIEWER, base)

    def _shortlist(self, case: Case, ranking: Ranking) -> _Shortlist | None:
        drafts, rows = shortlist(ranking, self.background.word_order)
        if not drafts:
            return None
        lexicon, teacher = self.background.lexicon, case.teacher
        encoded = encode([draft.text for draft in drafts], lexicon)
        targets = []
        for draft in drafts:
            label = teacher.draft_label(draft.text)
            alone, general = (label[1] == "g", label[1] in "gd") if label else (np.nan, np.nan)
            overlap = teacher.precision_and_recall(draft.text)
            targets.append((teacher.states_holding(draft), alone, *overlap, general))
        guessed = np.column_stack(guess_kinds(encoded, lexicon))
        grams = gram_counts(encoded, lexicon.size)
        return _Shortlist(ranking, drafts, rows, encoded, grams, np.array(targets, float), guessed)

    def _fit_draft_styles(self, lists: Sequence[_Shortlist]) -> Floats:
        grams = sparse.vstack([item.grams for item in lists], "csr")
        targets = np.concatenate([item.targets for item in lists])
        guessed = np.concatenate([item.guessed for item in lists])
        holding, alone, general = self.base.draft_styles.T if self.base else (None,) * 3
        columns = (
            fit_linear(grams, targets[:, 0], 40, holding),
            fit_kind(grams, targets[:, 1], guessed[:, 0], alone),
            fit_kind(grams, targets[:, -1], guessed[:, 1], general),
        )
        return np.column_stack(columns)

    def _learn_routine(self, rankings: Sequence[Ranking], table: Floats) -> Network:
        """Tells rulings without a Leitsatz from the examples, as if there were as many of each."""
        routine: Sample[Floats] = Sample(MOST_ROUTINE, random.Random(self.training.seed))
        for number, example in enumerate(self.training.unlabelled, 1):
            self.training.progress("Learning what is routine", number, 0)
            reading = Reading.of(example.ruling, self.background.lexicon)
            if len(reading.candidates):
                routine.add(ruling_features(reading, self._styles(reading, table)))
        stating = [ruling_features(ranking.reading, ranking.styles) for ranking in rankings]
        stating *= max(1, round(len(routine.items) / len(stating)))
        targets = [np.zeros((1, 1))] * len(stating) + [np.ones((1, 1))] * len(routine.items)
        return self._fit(stating + routine.items, targets, ROUTINE, None)

    def _fit(
        self,
        features: Sequence[Floats],
        targets: Sequence[Values],
        recipe: Recipe,
        base: Network | None,
    ) -> Network:
        loyalty = LOYALTY if base else 0
        return fit_network(features, targets, recipe, self.training.seed, base, loyalty)

    def _folds(
        self, stage: str, items: Sequence[Item], fit: Callable[[Sequence[Item]], Fitted]
    ) -> tuple[Fitted, list[Fitted]]:
        """A fit to all the items, and for each item a fit that has not seen it."""
        fits = []
        for fold in range(FOLDS + 1):
            self.training.progress(stage, fold, FOLDS + 1)
            fits.append(fit([item for place, item in enumerate(items) if place % FOLDS != fold]))
        self.training.progress(stage, FOLDS + 1, FOLDS + 1)
        return fits[FOLDS], [fits[place % FOLDS] for place in range(len(items))]
