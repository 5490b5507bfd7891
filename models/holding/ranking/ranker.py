"""The first stage: how likely each of the court's own sentences is to state the holding."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from models.holding.networks.dense import DenseNetwork, Features, sigmoid
from models.holding.ranking.background import Background
from models.holding.ranking.features.subject import term_features
from models.holding.ranking.features.tables import sentence_features
from models.holding.ranking.features.wording import Styles
from models.holding.ranking.ruling_arrays import RulingArrays
from models.holding.ranking.sentence_terms import Floats
from rulings.ruling import Ruling

NO_CANDIDATE = -15


@dataclass(frozen=True)
class Ranking:
    arrays: RulingArrays
    styles: Styles
    table: Floats  # what the ranker was fed: a row for each of `arrays.candidates`
    scores: Floats  # likewise: the log of its share of the ranker's belief

    @classmethod
    def of(
        cls, arrays: RulingArrays, styles: Styles, table: Floats, network: DenseNetwork
    ) -> "Ranking":
        logits = network(table)[:, 0]
        return cls(arrays, styles, table, logits - np.logaddexp.reduce(logits))

    @cached_property
    def by_sentence(self) -> Floats:
        """`scores` for all the ruling's sentences."""
        scores = np.full(len(self.arrays.own), NO_CANDIDATE, np.float32)
        scores[self.arrays.candidates] = self.scores
        return scores


@dataclass(frozen=True)
class Ranker:
    background: Background
    styles: Floats  # for each word and pair, the trained columns of `Styles`
    terms: DenseNetwork  # will the Leitsatz use this stem?
    network: DenseNetwork

    @cached_property
    def _style_table(self) -> Floats:
        return np.column_stack((self.background.leitsatz_style, self.styles))

    def __call__(self, ruling: Ruling) -> Ranking | None:
        """None if the court says nothing in its own voice."""
        arrays = RulingArrays.of(ruling, self.background.encoder)
        if not len(arrays.candidates):
            return None
        styles = Styles.of(arrays, arrays.encoded.sum_grams(self._style_table))
        table = self.network.table(describe(arrays, styles, self.background, self.terms))
        return Ranking.of(arrays, styles, table.take(arrays.candidates, axis=0), self.network)


def describe(
    arrays: RulingArrays, styles: Styles, background: Background, terms: DenseNetwork
) -> Features:
    shares = background.shares(arrays.encoded.stems)
    of_terms = term_features(arrays, styles, shares)
    expected = sigmoid(terms(terms.table(of_terms))[:, 0])
    return sentence_features(arrays, styles, of_terms, shares, expected)
