"""Trains the second stage, which reviews the drafts of the best sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse, special

from models.holding.background import Background
from models.holding.critic import Critic
from models.holding.drafts import Draft
from models.holding.features.draft import encode
from models.holding.features.sequences import Values
from models.holding.learning.cases import FEWEST_LABELS, Case, fit_kind, guess_kinds
from models.holding.learning.critic import Lesson, fine_tune, lessons
from models.holding.learning.fitting import (
    Recipe,
    each_row,
    fit_linear,
    gram_counts,
)
from models.holding.learning.labels import BASE_RATE, Teacher
from models.holding.learning.run import FOLDS, Run
from models.holding.lexicon import Encoded, Floats, Ints
from models.holding.model import Model, Ranking, describe_drafts, shortlist
from models.holding.network import Network, sigmoid
from models.training import TrainingError
from rulings.ruling import Ruling

REVIEWER = Recipe(hidden=96, epochs=10, groups_a_step=12, loss=each_row, decay=1.0)
_GUESSED_TO_STAND_ALONE = (0.8, 0.55)  # without and with a suspect word: cues are weak evidence


@dataclass(frozen=True)
class _Shortlist:
    ranking: Ranking
    drafts: list[Draft]
    rows: Ints
    encoded: Encoded
    grams: sparse.csr_array
    targets: Values  # the reviewer's four, and whether it is general; NaN if unknown
    guessed: Values  # stands alone and is general, by cue words
    lessons: list[Lesson]  # all of the ruling's labelled drafts


def learn_reviewer(
    run: Run, cases: Sequence[Case], rankings: Sequence[Ranking], critic: Critic
) -> tuple[Floats, Critic, Network]:
    """The draft styles, the fine-tuned critic and the reviewer."""
    background, base = run.background, run.base.reviewer if run.base else None
    shortlists = (_shortlist(background, *pair) for pair in zip(cases, rankings, strict=True))
    lists = [found for found in shortlists if found]
    if len(lists) < FOLDS:
        raise TrainingError("Too few rulings state a general rule. Add more examples.")
    further = [
        lesson
        for example in (() if base else run.training.unlabelled)
        for lesson in _lessons(Teacher.of(example), example.ruling, background)
    ]

    def fit(part: Sequence[_Shortlist]) -> tuple[Floats, Critic]:
        labelled = further + [lesson for item in part for lesson in item.lessons]
        enough = not base and len(labelled) >= FEWEST_LABELS
        tuned = fine_tune(critic, labelled, run.training.seed) if enough else critic
        return _fit_styles(part, run.base), tuned

    (table, final_critic), unseen = run.folds("Learning to review", lists, fit)
    features = []
    for item, (weights, its_critic) in zip(lists, unseen, strict=True):
        sums = item.encoded.sum_grams
        styles = np.column_stack((sums(background.leitsatz_style), sums(weights)))
        features.append(
            describe_drafts(
                item.ranking, item.drafts, item.rows, item.encoded, styles, its_critic, background
            )
        )
    targets = [item.targets[:, :-1].copy() for item in lists]
    if sum(np.isfinite(rows[:, 1]).sum() for rows in targets) < FEWEST_LABELS:
        for rows, item, described in zip(targets, lists, features, strict=True):
            rows[:, 1] = np.where(item.guessed[:, 0], *_GUESSED_TO_STAND_ALONE)
            if base:
                believed = base(described)
                rows[:, 0] = _updated(believed[:, 0], rows[:, 0])
                rows[:, 1] = sigmoid(believed[:, 1])
    return table, final_critic, run.fit(features, targets, REVIEWER, base)


def _updated(logits: Floats, by_overlap: Values) -> Values:
    """Word overlap as evidence on top of the base's belief. Alone, it would level all drafts."""
    evidence = special.logit(by_overlap.clip(1e-3, 1 - 1e-3)) - special.logit(BASE_RATE)
    return np.asarray(special.expit(logits + evidence))


def _lessons(teacher: Teacher, ruling: Ruling, background: Background) -> list[Lesson]:
    return lessons(teacher.labelled_drafts(ruling, background.word_order), background.lexicon)


def _shortlist(background: Background, case: Case, ranking: Ranking) -> _Shortlist | None:
    drafts, rows = shortlist(ranking, background.word_order)
    if not drafts:
        return None
    lexicon, teacher = background.lexicon, case.teacher
    encoded = encode([draft.text for draft in drafts], lexicon)
    targets = []
    for draft in drafts:
        label = teacher.draft_label(draft.text)
        kind = label[1] if label and label[0] != "*" else None
        alone, general = (kind == "g", kind in "gd") if kind else (np.nan, np.nan)
        overlap = teacher.precision_and_recall(draft.text)
        targets.append((teacher.states_holding(draft), alone, *overlap, general))
    return _Shortlist(
        ranking,
        drafts,
        rows,
        encoded,
        gram_counts(encoded, lexicon.size),
        np.array(targets, float),
        np.column_stack(guess_kinds(encoded, lexicon)),
        _lessons(teacher, case.reading.ruling, background),
    )


def _fit_styles(lists: Sequence[_Shortlist], base: Model | None) -> Floats:
    grams = sparse.vstack([item.grams for item in lists], "csr")
    targets = np.concatenate([item.targets for item in lists])
    guessed = np.concatenate([item.guessed for item in lists])
    holding, alone, general = base.draft_styles.T if base else (None,) * 3
    columns = (
        fit_linear(grams, targets[:, 0], 40, holding),
        fit_kind(grams, targets[:, 1], guessed[:, 0], alone),
        fit_kind(grams, targets[:, -1], guessed[:, 1], general),
    )
    return np.column_stack(columns)
