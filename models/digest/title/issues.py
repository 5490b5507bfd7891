"""The well-known point of law on which a ruling turns, from the table in `issues.toml`."""

import tomllib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from models.digest.field_names import Field
from models.digest.terms import Term

_PUBLIC = ("Verwaltungsrecht", "Sozialrecht", "Steuerrecht", "Verfassungsrecht", "Europarecht")
_LEAST_WEIGHT = 0.18
_AMONG_THE_REASONS = 1.8  # how much more a term counts that the digest's reasons name


def issues_of(
    key_terms: Sequence[Term], reasons: str, field: Field | None
) -> list[tuple[str, float]]:
    """Each name with its weight, weightiest first."""
    branch = "criminal" if field == "Strafrecht" else "public" if field in _PUBLIC else "civil"
    found = defaultdict(list)
    for term in key_terms:
        if name := _shown_by(term.text, branch):
            found[name].append(term)

    def weight(term: Term) -> float:
        is_named = any(form in reasons for form in term.forms)
        return term.weight * (_AMONG_THE_REASONS if is_named else 1)

    weights = {name: sum(map(weight, terms)) for name, terms in found.items()}
    ordered = sorted(weights, key=weights.__getitem__, reverse=True)
    return [(name, weights[name]) for name in ordered if weights[name] >= _LEAST_WEIGHT]


@lru_cache(4096)
def _shown_by(term: str, branch: str) -> str | None:
    """The last word that fits counts: "Gläubigerbenachteiligungsvorsatz" is about the intent."""
    text = term.lower()
    fitting = [(text.find(word), name) for word, name in _table()[branch] if word in text]
    return max(fitting)[1] if fitting else None


@cache
def _table() -> dict[str, list[tuple[str, str]]]:
    rows = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {
        branch: [(word, name) for name, words in (rows["any"] | own).items() for word in words]
        for branch, own in rows.items()
    }
