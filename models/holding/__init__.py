"""`holding`: the court's own statement of its holding, edited to stand alone."""

from pathlib import Path

import numpy as np

from models.holding.choosing.selection import select
from models.holding.drafting.flags import flags_of
from models.holding.model import Candidate, Model
from models.holding.ranking.sentence_terms import Floats
from models.holding.storage import load_model, save_model
from models.summarizer import Principle, Summarizer, Summary
from models.training.run import Training
from rulings.ruling import Notice, Ruling

CLEAR = 0.15  # the least confidence at which the best principle goes without a warning

_NO_PRINCIPLE = Notice(
    "no_principle",
    "No sentence states a general rule in the court's own voice. "
    "This may be a routine decision, or one that only applies the law to its facts.",
)
_NO_CLEAR_HOLDING = Notice(
    "no_clear_holding",
    "No sentence clearly states a holding. This may be a routine decision that makes no rule: "
    "check the principles against the ruling.",
)


class Holding(Summarizer):
    def __init__(self, model: Model) -> None:
        self.model = model

    def sentence_scores(self, ruling: Ruling) -> Floats:
        """For each sentence, its share of the belief that it is the holding. Teaches others."""
        scores = np.zeros(len(ruling.sentences), np.float32)
        if ranking := self.model.rank(ruling):
            scores[ranking.reading.candidates] = np.exp(ranking.scores)
        return scores

    def _summarize(self, ruling: Ruling, limit: int | None) -> Summary:
        ranking = self.model.rank(ruling)
        chosen = select(self.model.review(ranking)) if ranking else []
        if not chosen:
            return Summary([], [_NO_PRINCIPLE])
        chosen.sort(key=lambda candidate: -candidate.holding)
        while limit and len(chosen) > 1 and sum(len(c.draft.sentences) for c in chosen) > limit:
            chosen.pop()
        warnings = [] if chosen[0].holding >= CLEAR else [_NO_CLEAR_HOLDING]
        chosen.sort(key=lambda candidate: candidate.draft.anchor.index)
        return Summary([_principle(ruling, candidate) for candidate in chosen], warnings)


def _principle(ruling: Ruling, candidate: Candidate) -> Principle:
    draft = candidate.draft
    confidence = round(candidate.holding, 2)
    return Principle(
        draft.text, draft.sources, confidence, flags_of(ruling, draft), draft.citations
    )


def load(method: str, folder: Path, device: str) -> Holding:
    return Holding(load_model(folder))


def train(training: Training) -> None:
    from models.holding.training import learn  # brings torch, which serving does without

    save_model(learn(training), training.out)
