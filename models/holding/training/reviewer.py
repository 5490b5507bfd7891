"""Trains the second stage, which reviews the drafts of the best sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse, special

from models.holding.choosing.critic import ALONE, Critic
from models.holding.choosing.draft_features import encode
from models.holding.drafting.drafts import Draft
from models.holding.model import Ranking, describe_drafts, shortlist
from models.holding.networks.dense import Network, sigmoid
from models.holding.ranking.background import Background
from models.holding.ranking.features.sequences import Values
from models.holding.ranking.sentence_terms import Encoded, Floats, Ints
from models.holding.training.cases import Case
from models.holding.training.learners import Recipe, each_row, fit_linear, gram_counts
from models.holding.training.run import FOLDS, Run
from models.holding.training.teacher import BASE_RATE
from models.training.run import TrainingError

REVIEWER = Recipe(hidden=96, epochs=10, groups_a_step=12, loss=each_row, decay=1.0)
_HOLDING, _STANDS_ALONE = 0, 1  # columns of the reviewer's estimates


@dataclass(frozen=True)
class _Shortlist:
    ranking: Ranking
    critic: Critic  # one that has not seen these drafts
    drafts: list[Draft]
    rows: Ints
    encoded: Encoded
    grams: sparse.csr_array
    targets: Values  # NaN if unknown


def learn_reviewer(
    run: Run, cases: Sequence[Case], rankings: Sequence[Ranking], critics: Sequence[Critic]
) -> tuple[Floats, Network]:
    """The draft style and the reviewer."""
    shortlists = (
        _shortlist(run.background, *of) for of in zip(cases, rankings, critics, strict=True)
    )
    lists = [found for found in shortlists if found]
    if len(lists) < FOLDS:
        raise TrainingError("Too few rulings state a general rule. Add more examples.")

    def fit_style(part: Sequence[_Shortlist]) -> Floats:
        grams = sparse.vstack([item.grams for item in part], "csr")
        holding = np.concatenate([item.targets[:, _HOLDING] for item in part])
        return fit_linear(grams, holding, 40, run.base.draft_style if run.base else None)

    style, unseen = run.folds("Learning to review", lists, fit_style)
    features = [_describe(run.background, *pair) for pair in zip(lists, unseen, strict=True)]
    base = run.base.reviewer if run.base else None
    targets = [
        _completed(item.targets, rows, base) for item, rows in zip(lists, features, strict=True)
    ]
    return style, run.fit(features, targets, REVIEWER, base)


def _shortlist(
    background: Background, case: Case, ranking: Ranking, critic: Critic
) -> _Shortlist | None:
    drafts, rows = shortlist(ranking, background.word_order)
    if not drafts:
        return None
    lexicon, teacher = background.lexicon, case.teacher
    encoded = encode([draft.text for draft in drafts], lexicon)
    targets = []
    for draft in drafts:
        label = teacher.labels.of_draft(draft.text)
        overlap = teacher.precision_and_recall(draft.text)
        targets.append((teacher.states_holding(draft), label.passes if label else np.nan, *overlap))
    grams = gram_counts(encoded, lexicon.size)
    return _Shortlist(ranking, critic, drafts, rows, encoded, grams, np.array(targets))


def _describe(background: Background, item: _Shortlist, style: Floats) -> Floats:
    sums = item.encoded.sum_grams
    styles = np.column_stack((sums(background.leitsatz_style), sums(style)))
    return describe_drafts(
        item.ranking, item.drafts, item.rows, item.encoded, styles, item.critic, background
    )


def _completed(targets: Values, features: Floats, base: Network | None) -> Values:
    """A ruling without labels cannot teach what stands alone, so the present belief stays."""
    if not np.isnan(targets[:, _STANDS_ALONE]).all():
        return targets
    completed = targets.copy()
    if base:
        believed = base(features)
        completed[:, _HOLDING] = _updated(believed[:, _HOLDING], targets[:, _HOLDING])
        completed[:, _STANDS_ALONE] = sigmoid(believed[:, _STANDS_ALONE])
    else:
        completed[:, _STANDS_ALONE] = sigmoid(features[:, ALONE])  # the critic's columns come first
    return completed


def _updated(logits: Floats, by_overlap: Values) -> Values:
    """Word overlap as evidence on top of the base's belief. Alone, it would level all drafts."""
    evidence = special.logit(by_overlap.clip(1e-3, 1 - 1e-3)) - special.logit(BASE_RATE)
    return np.asarray(special.expit(logits + evidence))
