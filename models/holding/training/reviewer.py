"""Trains the second stage, which reviews the drafts of the best sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse, special

from models.holding.choosing.critic import ALONE, WELL_WORDED, Critic
from models.holding.choosing.draft_features import draft_features
from models.holding.choosing.reviewer import HOLDING, PRINTABLE, STANDS_ALONE
from models.holding.choosing.shortlist import Shortlist, shortlist
from models.holding.drafting.drafts import Draft
from models.holding.networks.dense import DenseNetwork, Features, as_table, sigmoid
from models.holding.ranking.features.sequences import Values
from models.holding.ranking.ranker import Ranking
from models.holding.ranking.sentence_terms import Floats
from models.holding.training.cases import Case
from models.holding.training.run import FOLDS, Run
from models.holding.training.targets import BASE_RATE, Targets
from models.holding.training.trainers import DenseSchedule, each_row, gram_counts, train_linear
from models.training.run import TrainingError

# The overlap is never read: having to estimate it steadies the others.
ESTIMATES = (HOLDING, STANDS_ALONE, PRINTABLE, "overlap")
REVIEWER = DenseSchedule(ESTIMATES, 96, epochs=20, groups_a_step=12, loss=each_row, decay=3.0)


class Unseen(NamedTuple):
    """An example, with a ranking and a critic from stages that were trained without it."""

    case: Case
    ranking: Ranking
    critic: Critic


@dataclass(frozen=True)
class _Labelled:
    listed: Shortlist
    critic: Critic  # one that has not seen these drafts
    grams: sparse.csr_array
    targets: dict[str, Values]  # NaN if unknown


def train_reviewer(run: Run, examples: Sequence[Unseen]) -> tuple[Floats, DenseNetwork]:
    """Its style and its network."""
    base = run.base.review if run.base else None
    lists = [
        _labelled(run, listed, case.targets, critic)
        for case, ranking, critic in examples
        if (listed := shortlist(ranking, run.background))
    ]
    if len(lists) < FOLDS:
        raise TrainingError("Too few rulings state a general rule. Add more examples.")

    def train_style(part: Sequence[_Labelled]) -> Floats:
        grams = sparse.vstack([item.grams for item in part], "csr")
        holding = np.concatenate([item.targets[HOLDING] for item in part])
        return train_linear(grams, holding, 40, base.style if base else None)

    style, unseen = run.folds("Training the reviewer", lists, train_style)
    features = [
        draft_features(item.listed, item.listed.encoded.sum_grams(own), item.critic, run.background)
        for item, own in zip(lists, unseen, strict=True)
    ]
    inputs = run.inputs("reviewer", features[0])
    targets = [
        _completed(item.targets, described, base.network if base else None)
        for item, described in zip(lists, features, strict=True)
    ]
    tables = [as_table(described, inputs) for described in features]
    return style, run.train("reviewer", inputs, tables, targets, REVIEWER)


def _labelled(run: Run, listed: Shortlist, targets: Targets, critic: Critic) -> _Labelled:
    def of(draft: Draft) -> tuple[float, ...]:
        label = targets.labels.of_draft(draft.anchor.text, draft.text)
        form = (label.passes, label.well_worded) if label else (np.nan, np.nan)
        return targets.states_holding(draft), *form, targets.overlap(draft.text)

    columns = np.array(list(map(of, listed.drafts))).T
    grams = gram_counts(listed.encoded, run.background.encoder.size)
    return _Labelled(listed, critic, grams, dict(zip(ESTIMATES, columns, strict=True)))


def _completed(targets: dict[str, Values], features: Features, base: DenseNetwork | None) -> Values:
    """A ruling without labels can teach only what states a holding. Other beliefs stay."""
    is_labelled = not np.isnan(targets[STANDS_ALONE]).all()
    if base:
        logits = dict(zip(base.outputs, base(base.table(features)).T, strict=True))
        believed = {name: sigmoid(column) for name, column in logits.items()}
        taught = targets if is_labelled else {HOLDING: _updated(logits[HOLDING], targets[HOLDING])}
        return as_table(believed | taught, base.outputs)
    clear, worded = sigmoid(features["critic"][:, (ALONE, WELL_WORDED)]).T
    guessed = {} if is_labelled else {STANDS_ALONE: clear, PRINTABLE: worded}
    return as_table(targets | guessed, ESTIMATES)


def _updated(logits: Floats, by_overlap: Values) -> Values:
    """Word overlap as evidence on top of the base's belief. Alone, it would level all drafts."""
    evidence = special.logit(by_overlap.clip(1e-3, 1 - 1e-3)) - special.logit(BASE_RATE)
    return np.asarray(special.expit(logits + evidence))
