"""The trained model: it ranks a ruling's sentences, then reviews drafts of the best."""

from dataclasses import dataclass

from models.holding.choosing.reviewer import Reviewer
from models.holding.choosing.shortlist import Shortlist
from models.holding.drafting.drafts import Draft
from models.holding.networks.dense import DenseNetwork
from models.holding.ranking.background import Background
from models.holding.ranking.features.subject import term_features
from models.holding.ranking.features.tables import ruling_features
from models.holding.ranking.ranker import Ranker, describe
from models.training.fingerprint import Fingerprint, of_numbers, probe


@dataclass(frozen=True)
class Model:
    rank: Ranker
    review: Reviewer

    @property
    def background(self) -> Background:
        return self.rank.background

    @property
    def networks(self) -> dict[str, DenseNetwork]:
        return {
            "terms": self.rank.terms,
            "ranker": self.rank.network,
            "reviewer": self.review.network,
            "routine": self.review.routine,
        }

    def fingerprint(self) -> Fingerprint:
        """The drafts are left unedited: edits may change, and what is measured on them may not."""
        ranking = self.rank(probe())
        assert ranking
        arrays, styles, background = ranking.arrays, ranking.styles, self.background
        sentences = [arrays.ruling.sentences[index] for index in arrays.candidates]
        drafts = [Draft(s, (s.text,), (s,), (), False) for s in sentences]
        features = {
            "terms": term_features(arrays, styles, background.shares(arrays.encoded.stems)),
            "ranker": describe(arrays, styles, background, self.rank.terms),
            "reviewer": self.review.describe(Shortlist.of(ranking, drafts, background)),
            "routine": ruling_features(arrays, styles),
        }
        return {
            f"{part}: {name}": of_numbers(features[part][name])
            for part, network in self.networks.items()
            for name in network.inputs
        }
