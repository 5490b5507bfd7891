"""The trained model: it ranks a ruling's sentences, then reviews drafts of the best."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from models.holding.choosing.critic import Critic
from models.holding.choosing.draft_features import encode, form
from models.holding.drafting.drafts import Draft, draft
from models.holding.drafting.edits.word_order import WordOrder
from models.holding.drafting.vetoes import veto
from models.holding.networks.dense import Network, sigmoid
from models.holding.ranking.background import Background
from models.holding.ranking.features import ruling_features, sentence_features
from models.holding.ranking.features.subject import rarity, term_features
from models.holding.ranking.features.wording import Styles
from models.holding.ranking.ruling_arrays import Reading
from models.holding.ranking.sentence_terms import Encoded, Floats, Ints
from rulings.ruling import Ruling

DRAFTS = 10  # reviewed for each ruling
MOST_TRIES = 60
NO_CANDIDATE = -15
NO_RULING = 0.2  # of its confidence is left to a text with no norm, court, party or appeal
_SIGNS_OF_A_RULING = ("norm", "senate", "court_below", "party", "accused", "procedure", "settled")


@dataclass(frozen=True)
class Ranking:
    reading: Reading
    styles: Styles
    features: Floats  # a row for each of `reading.candidates`
    scores: Floats  # likewise: the log of its share of the ranker's belief

    @cached_property
    def by_sentence(self) -> Floats:
        """`scores` for all the ruling's sentences."""
        scores = np.full(len(self.reading.own), NO_CANDIDATE, np.float32)
        scores[self.reading.candidates] = self.scores
        return scores


@dataclass(frozen=True)
class Candidate:
    draft: Draft
    holding: float  # the chance that it states a holding
    stands_alone: float
    precision: float  # the share of its words that the court's Leitsatz will have
    recall: float  # and the other way round
    length: int  # in words
    subject: dict[int, float]  # its stems, weighted, with a length of one


@dataclass(frozen=True)
class Model:
    background: Background
    styles: Floats  # for each word and pair, the learnt columns of `Styles`
    draft_style: Floats  # for each word and pair: does a draft with it state a holding?
    critic: Critic
    terms: Network  # will the Leitsatz use this stem?
    ranker: Network
    reviewer: Network  # the four estimates of `Candidate`
    routine: Network  # is this a ruling for which a court would write no Leitsatz?

    @cached_property
    def _style_table(self) -> Floats:
        return np.column_stack((self.background.leitsatz_style, self.styles))

    @cached_property
    def _draft_table(self) -> Floats:
        return np.column_stack((self.background.leitsatz_style, self.draft_style))

    def rank(self, ruling: Ruling) -> Ranking | None:
        """None if the court says nothing in its own voice."""
        reading = Reading.of(ruling, self.background.lexicon)
        if not len(reading.candidates):
            return None
        styles = Styles.of(reading, self._style_table)
        features = describe(reading, styles, self.background, self.terms)
        return Ranking(reading, styles, features, log_shares(self.ranker(features)[:, 0]))

    def review(self, ranking: Ranking) -> list[Candidate]:
        drafts, rows = shortlist(ranking, self.background.word_order)
        if not drafts:
            return []
        encoded = encode([draft.text for draft in drafts], self.background.lexicon)
        styles = encoded.sum_grams(self._draft_table)
        features = describe_drafts(
            ranking, drafts, rows, encoded, styles, self.critic, self.background
        )
        chances = sigmoid(self.reviewer(features))
        routine = sigmoid(self.routine(ruling_features(ranking.reading, ranking.styles)))[0, 0]
        # The reviewer knows only rulings that have a Leitsatz. Where one is unlikely, so is a hit.
        chances[:, 0] *= min(1, 5 * (1 - routine))
        if not ranking.reading.cue_columns(_SIGNS_OF_A_RULING).any():
            chances[:, 0] *= NO_RULING
        subjects = _subjects(encoded, rarity(self.background.shares(encoded.stems)))
        return list(map(Candidate, drafts, *chances.T.tolist(), encoded.lengths.tolist(), subjects))


def describe(reading: Reading, styles: Styles, background: Background, network: Network) -> Floats:
    shares = background.shares(reading.encoded.stems)
    terms = term_features(reading, styles, shares)
    return sentence_features(reading, styles, terms, shares, sigmoid(network(terms)[:, 0]))


def log_shares(logits: Floats) -> Floats:
    shares: Floats = logits - np.logaddexp.reduce(logits)
    return shares


def shortlist(ranking: Ranking, word_order: WordOrder) -> tuple[list[Draft], Ints]:
    """Drafts of the best sentences that no veto stops, and their rows in the ranking."""
    ruling, candidates = ranking.reading.ruling, ranking.reading.candidates
    best = np.argsort(-ranking.scores, kind="stable")[:MOST_TRIES].tolist()
    drafts = ((draft(ruling, ruling.sentences[candidates[row]], word_order), row) for row in best)
    fit = ((d, row) for d, row in drafts if not _only_trails(d, ranking) and not veto(d))
    passed = list(islice(fit, DRAFTS))
    return [draft for draft, _ in passed], np.array([row for _, row in passed], np.intp)


def _only_trails(draft: Draft, ranking: Ranking) -> bool:
    """Whether the draft merely appends a weaker sentence to a better one."""
    if not draft.leans_back or draft.anchor.text.startswith(("Dies gilt", "Das gilt")):
        return False
    before, own = ranking.by_sentence[draft.anchor.index - 1 : draft.anchor.index + 1]
    return bool(own < before - 0.5)


def describe_drafts(
    ranking: Ranking,
    drafts: Sequence[Draft],
    rows: Ints,
    encoded: Encoded,
    styles: Floats,
    critic: Critic,
    background: Background,
) -> Floats:
    # The sentence that a draft leans on may be the holding itself.
    together = [
        np.logaddexp.reduce([ranking.by_sentence[s.index] for s in d.stated]) for d in drafts
    ]
    shares = background.shares(encoded.stems)
    unlike_leitsaetze = (shares[:, 0] - shares[:, 1])[encoded.term]
    columns = (
        critic([draft.sentences for draft in drafts]),
        ranking.scores[rows],
        together,
        np.log1p(np.arange(len(rows))),
        styles,
        styles[:, 0] / np.sqrt(encoded.lengths),
        np.maximum.reduceat(unlike_leitsaetze, encoded.starts),
        np.add.reduceat(unlike_leitsaetze, encoded.starts) / encoded.lengths,
        form(ranking.reading.ruling, drafts),
        background.lexicon.cues(encoded),
        ranking.features[rows],
    )
    return np.column_stack(columns).astype(np.float32)


def _subjects(encoded: Encoded, weights: Floats) -> list[dict[int, float]]:
    subjects = []
    for terms in np.split(encoded.term, encoded.starts[1:]):
        subject = dict(zip(terms.tolist(), weights[terms].tolist(), strict=True))
        length = sum(weight * weight for weight in subject.values()) ** 0.5
        subjects.append({term: weight / length for term, weight in subject.items() if weight})
    return subjects
