"""The drafts that are reviewed: those of the best sentences that no veto stops."""

from dataclasses import dataclass

import numpy as np

from models.holding.drafting.drafts import Draft, draft
from models.holding.drafting.vetoes.objections import veto, veto_in_place
from models.holding.ranking.background import Background
from models.holding.ranking.ranker import Ranking
from models.holding.ranking.sentence_terms import Encoded, Ints
from rulings.german.words import running_words

DRAFTS = 7
FEWEST_DRAFTS = 4
MOST_TRIES = 60
FAR_BEHIND = 2  # in the ranker's score. Such a draft would hardly be offered, and takes time


@dataclass(frozen=True)
class Shortlist:
    ranking: Ranking
    drafts: list[Draft]  # never empty
    rows: Ints  # theirs in the ranking
    encoded: Encoded

    @classmethod
    def of(cls, ranking: Ranking, drafts: list[Draft], background: Background) -> "Shortlist":
        rows = np.searchsorted(ranking.arrays.candidates, [d.anchor.index for d in drafts])
        encoded = background.encoder.encode([running_words(d.text) for d in drafts])
        return cls(ranking, drafts, rows, encoded)


def shortlist(ranking: Ranking, background: Background) -> Shortlist | None:
    ruling, candidates = ranking.arrays.ruling, ranking.arrays.candidates
    scores = ranking.by_sentence
    passed: list[Draft] = []
    best = candidates[np.argsort(-ranking.scores, kind="stable")[:MOST_TRIES]]
    # Further down, one that does not read as a general statement is mostly drafted in vain.
    is_worth_trying = (np.arange(len(best)) < FEWEST_DRAFTS) | (ranking.styles.general[best] > 0)
    for index in best[is_worth_trying].tolist():
        has_enough = len(passed) >= FEWEST_DRAFTS and (
            len(passed) == DRAFTS or scores[index] < scores[passed[0].anchor.index] - FAR_BEHIND
        )
        if has_enough:
            break
        drafted = draft(ruling, ruling.sentences[index], background.word_order)
        if not (_only_trails(drafted, ranking) or veto(drafted) or veto_in_place(ruling, drafted)):
            passed.append(drafted)
    return Shortlist.of(ranking, passed, background) if passed else None


def _only_trails(draft: Draft, ranking: Ranking) -> bool:
    """Whether the draft merely appends a weaker sentence to a better one."""
    if not draft.leans_back or draft.anchor.text.startswith(("Dies gilt", "Das gilt")):
        return False
    before, own = ranking.by_sentence[draft.anchor.index - 1 : draft.anchor.index + 1]
    return bool(own < before - 0.5)
