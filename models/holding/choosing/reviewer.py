"""The second stage: what each draft is worth as a Leitsatz."""

from dataclasses import dataclass
from itertools import islice
from math import hypot

from models.holding.choosing.critic import Critic
from models.holding.choosing.draft_features import draft_features
from models.holding.choosing.shortlist import Shortlist, shortlist
from models.holding.drafting.drafts import Draft
from models.holding.networks.dense import DenseNetwork, Features, sigmoid
from models.holding.ranking.background import Background
from models.holding.ranking.features.subject import rarity
from models.holding.ranking.features.tables import ruling_features
from models.holding.ranking.ranker import Ranking
from models.holding.ranking.sentence_terms import Encoded, Floats

HOLDING, STANDS_ALONE, PRINTABLE = "holding", "stands alone", "printable"  # its estimates
NO_RULING = 0.2  # of its confidence is left to a text with no norm, court, party or appeal
_SIGNS_OF_A_RULING = ("norm", "senate", "court_below", "party", "accused", "procedure", "settled")


@dataclass(frozen=True)
class Candidate:
    draft: Draft
    holding: float  # the chance that it states a holding
    stands_alone: float
    printable: float  # the chance that an editor would leave it as it is, if it states one
    subject: dict[int, float]  # its stems, weighted, with a length of one


@dataclass(frozen=True)
class Reviewer:
    background: Background
    style: Floats  # for each word and pair: does a draft with it state a holding?
    critic: Critic
    network: DenseNetwork
    routine: DenseNetwork  # is this a ruling for which a court would write no Leitsatz?

    def __call__(self, ranking: Ranking) -> list[Candidate]:
        listed = shortlist(ranking, self.background)
        if not listed:
            return []
        chances = sigmoid(self.network(self.network.table(self.describe(listed))))
        estimates = dict(zip(self.network.outputs, chances.T, strict=True))
        holding, alone = estimates[HOLDING] * self._makes_law(ranking), estimates[STANDS_ALONE]
        columns = (holding, alone, estimates.get(PRINTABLE, alone))
        subjects = _subjects(listed.encoded, rarity(self.background.shares(listed.encoded.stems)))
        return list(map(Candidate, listed.drafts, *(c.tolist() for c in columns), subjects))

    def describe(self, listed: Shortlist) -> Features:
        style = listed.encoded.sum_grams(self.style)
        return draft_features(listed, style, self.critic, self.background)

    def _makes_law(self, ranking: Ranking) -> float:
        """The network knows only rulings with a Leitsatz. Where one is unlikely, so is a hit."""
        table = self.routine.table(ruling_features(ranking.arrays, ranking.styles))
        share = min(1.0, 5 * (1 - float(sigmoid(self.routine(table))[0, 0])))
        return share if ranking.arrays.cue_columns(_SIGNS_OF_A_RULING).any() else share * NO_RULING


def _subjects(encoded: Encoded, weights: Floats) -> list[dict[int, float]]:
    subjects = []
    weighted = zip(encoded.term.tolist(), weights[encoded.term].tolist(), strict=True)
    for count in encoded.lengths.tolist():
        subject = {term: weight for term, weight in islice(weighted, count) if weight}
        length = hypot(*subject.values())
        subjects.append({term: weight / length for term, weight in subject.items()})
    return subjects
