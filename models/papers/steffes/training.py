"""Fits the lines and the weights, apart for extractive and abstractive Leitsätze."""

from dataclasses import astuple, dataclass, replace
from random import Random

import numpy as np

from models.evaluation.leitsatz_kinds import kind_of
from models.evaluation.oracles import leitsatz_sentences, one_to_one
from models.evaluation.rouge import Ngrams, f1, ngrams, tokens
from models.extraction import length_budget
from models.papers.steffes.ranker import (
    METHOD,
    Profile,
    Term,
    choose,
    read_profiles,
    write_model,
)
from models.papers.steffes.structure import PLACES, Candidates, candidates
from models.papers.term_counts import Scores
from models.training.manifest import read_details
from models.training.run import Example, Training, TrainingError
from models.training.sample import Sample

KINDS = ("extractive", "abstractive")
MOST_OF_A_KIND = 1000  # twenty numbers need no more, and memory stays flat
TAIL_QUANTILE = 0.8
WEIGHTS = (0, -0.06, -0.12, -0.25, -0.5, -1, -2, -4)  # tried for each term: distance costs
ROUNDS = 2


@dataclass(frozen=True, slots=True)
class _Case:
    found: Candidates
    budget: float
    leitsatz: Ngrams
    words: dict[int, list[str]]  # of each candidate, by its index in the ruling
    gold: list[int]  # the candidates that the Leitsatz is drawn from


def train(training: Training) -> None:
    cases = _sample(training)
    everything = [case for kind in KINDS for case in cases[kind]]
    if not everything:
        raise TrainingError(
            "argument learns from Leitsätze that state a rule in words of the court's own reasons, "
            "and the corpus has none. Add such rulings."
        )
    profiles = {}
    for done, kind in enumerate(KINDS):
        training.progress("training", done, len(KINDS))
        profiles[kind] = _train_profile(cases[kind] or everything)
    known = 0
    if training.base:
        details = read_details(training.base, METHOD)
        known, served = details["examples"], details["served"]
        # Old and new count by their numbers of examples, so a few cannot undo many.
        trust = len(everything) / (len(everything) + known)
        for kind, old in read_profiles(training.base).items():
            profiles[kind] = _blend(old, profiles[kind], trust)
    else:
        served = max(KINDS, key=lambda kind: _rouge1(profiles[kind], everything))
    write_model(training.out, profiles, served, known + len(everything))
    training.progress("training", len(KINDS), len(KINDS))


def _sample(training: Training) -> dict[str, list[_Case]]:
    """A uniform sample of each kind of propositional Leitsatz, drawn in one pass."""
    dice = Random(training.seed)
    samples = {kind: Sample[_Case](MOST_OF_A_KIND, dice) for kind in KINDS}
    for done, example in enumerate(training.examples, 1):
        training.progress("reading", done, 0)
        kind = kind_of(example)
        if kind == "topical" or not (case := _case(example)).gold:
            continue
        samples[kind].add(case)
    return {kind: sample.items for kind, sample in samples.items()}


def _case(example: Example) -> _Case:
    found = candidates(example.ruling)
    words = {sentence.index: tokens(sentence.text) for sentence in found.sentences}
    leitsatz = [tokens(sentence) for sentence in leitsatz_sentences(example.leitsatz)]
    return _Case(
        found,
        length_budget(example.ruling),
        ngrams([word for sentence in leitsatz for word in sentence], 1),
        words,
        one_to_one(list(words.values()), leitsatz),
    )


def _train_profile(cases: list[_Case]) -> Profile:
    values = np.concatenate([case.found.places[case.gold] for case in cases])
    maxima = np.array([case.found.maxima for case in cases for _ in case.gold])
    profile = [
        _term(maxima[:, column], values[:, column], has_tail=place != "depth")
        for column, place in enumerate(PLACES)
    ]
    for column in [*range(len(PLACES))] * ROUNDS:
        tried = [
            [
                replace(term, weight=weight) if i == column else term
                for i, term in enumerate(profile)
            ]
            for weight in WEIGHTS
        ]
        profile = max(tried, key=lambda profile: _rouge1(profile, cases))
    return profile


def _term(maxima: Scores, values: Scores, has_tail: bool) -> Term:
    tail_from = float(np.quantile(maxima, TAIL_QUANTILE))
    tail = maxima >= tail_from
    if not has_tail or tail.all():
        return Term(*_line(maxima, values), tail_from, *_line(maxima, values))
    head_line = _line(maxima[~tail], values[~tail])
    return Term(*head_line, tail_from, *_line(maxima[tail], values[tail]))


def _line(x: Scores, y: Scores) -> tuple[float, float]:
    slope = np.mean((x - x.mean()) * (y - y.mean())) / x.var() if x.var() else 0.0
    return float(slope), float(y.mean() - slope * x.mean())


def _rouge1(profile: Profile, cases: list[_Case]) -> float:
    total = 0.0
    for case in cases:
        chosen = choose(profile, case.found, case.budget)
        total += f1(case.leitsatz, ngrams([w for s in chosen for w in case.words[s.index]], 1))
    return total / len(cases)


def _blend(old: Profile, new: Profile, trust: float) -> Profile:
    before, after = (np.array([astuple(term) for term in profile]) for profile in (old, new))
    return [Term(*row) for row in (before + trust * (after - before)).tolist()]
