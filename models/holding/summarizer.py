"""`holding`: the court's own statement of its holding, edited to stand alone."""

from pathlib import Path

import numpy as np

from models.holding.choosing.reviewer import Candidate
from models.holding.choosing.selection import CLEAR, runners_up, select
from models.holding.drafting.flags import flags_of
from models.holding.model import Model
from models.holding.ranking.sentence_terms import Floats
from models.holding.storage import load_model, save_model, shipped_model
from models.methods import METHODS
from models.summarizer import Principle, Summarizer, Summary, how_many_fit
from models.training.run import Training
from rulings.ruling import Notice, Ruling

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
            scores[ranking.arrays.candidates] = np.exp(ranking.scores)
        return scores

    def _summarize(self, ruling: Ruling, limit: int | None) -> Summary:
        ranking = self.model.rank(ruling)
        candidates = self.model.review(ranking) if ranking else []
        chosen = select(candidates)
        if not chosen:
            return Summary([], [_NO_PRINCIPLE])
        del chosen[how_many_fit([len(one.draft.sentences) for one in chosen], limit) :]
        warnings = [] if chosen[0].holding >= CLEAR else [_NO_CLEAR_HOLDING]
        alternatives = [_principle(ruling, other) for other in runners_up(candidates, chosen)]
        chosen.sort(key=lambda candidate: candidate.draft.anchor.index)
        return Summary([_principle(ruling, one) for one in chosen], warnings, alternatives)


def _principle(ruling: Ruling, candidate: Candidate) -> Principle:
    draft = candidate.draft
    confidence = round(candidate.holding, 2)
    return Principle(
        draft.text, draft.sources, confidence, flags_of(ruling, draft.stated), draft.citations
    )


def load(method: str, folder: Path, device: str) -> Holding:
    is_shipped = folder == METHODS[method].shipped_folder
    return Holding(shipped_model() if is_shipped else load_model(folder))


def train(training: Training) -> None:
    # It brings torch, which serving does without.
    from models.holding.training.stages import train_model

    model, labels = train_model(training)
    save_model(model, training.out, labels=dict(labels))
