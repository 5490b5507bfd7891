"""The paper's formula, and its fitted lines and weights as JSON."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from models.extraction import Extractor, length_budget, ranked, within_budget
from models.papers.steffes.lemmas import pipeline
from models.papers.steffes.structure import PLACES, Candidates, candidates, fingerprint
from models.papers.term_counts import Scores
from models.training.manifest import ModelError, read_details, write_manifest
from rulings.ruling import Ruling, Sentence

METHOD = "argument"
PROFILES = "profiles.json"


@dataclass(frozen=True, slots=True)
class Term:
    """Where a Leitsatz is likely, as a line against the ruling's maximum, and its weight."""

    slope: float
    intercept: float
    tail_from: float  # from this maximum on, the tail's line holds
    tail_slope: float
    tail_intercept: float
    weight: float = 0.0

    def distance(self, values: Scores, maximum: float) -> Scores:
        """The shortest way from each point (maximum, value) to the line."""
        in_tail = maximum >= self.tail_from
        slope = self.tail_slope if in_tail else self.slope
        intercept = self.tail_intercept if in_tail else self.intercept
        distances: Scores = np.abs(values - slope * maximum - intercept) / np.hypot(1, slope)
        return distances


Profile = list[Term]  # one for each of PLACES
_UNWEIGHTED = Term(0, 0, 0, 0, 0)  # also for a place that is newer than the model


def choose(profile: Profile, found: Candidates, budget: float) -> list[Sentence]:
    structure = sum(
        term.weight * term.distance(values, maximum)
        for term, values, maximum in zip(profile, found.places.T, found.maxima, strict=True)
    )
    ranks = found.tf_idf + found.tf_idf.std() * structure
    return within_budget(ranked(found.sentences, ranks.tolist()), budget)


@dataclass(frozen=True)
class ArgumentRanker(Extractor):
    profile: Profile

    def select(self, ruling: Ruling) -> list[Sentence]:
        return choose(self.profile, candidates(ruling), length_budget(ruling))


def load(method: str, folder: Path, device: str) -> ArgumentRanker:
    return load_variant(method, folder, device, read_details(folder, METHOD)["served"])


def load_variant(method: str, folder: Path, device: str, variant: str) -> ArgumentRanker:
    profiles = read_profiles(folder)
    profiles["unweighted"] = [_UNWEIGHTED] * len(PLACES)
    if variant not in profiles:
        raise ModelError(f"{method} has no variant {variant!r}. Choose {' or '.join(profiles)}.")
    pipeline()
    return ArgumentRanker(profiles[variant])


def read_profiles(folder: Path) -> dict[str, Profile]:
    read_details(folder, METHOD)
    stored = json.loads((folder / PROFILES).read_bytes())
    return {
        kind: [Term(**terms[place]) if place in terms else _UNWEIGHTED for place in PLACES]
        for kind, terms in stored.items()
    }


def write_model(folder: Path, profiles: dict[str, Profile], served: str, examples: int) -> None:
    stored = {
        kind: dict(zip(PLACES, map(asdict, profile), strict=True))
        for kind, profile in profiles.items()
    }
    (folder / PROFILES).write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")
    write_manifest(folder, METHOD, fingerprint(), served=served, examples=examples)
