"""Whether a new version may replace the active one."""

from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from typing import Any

from models.corpus import Corpus
from models.evaluation import evaluate
from models.summarizer import Summarizer
from models.training import Example, Progress

# Users' examples cannot show that a model has unlearnt what a holding is. These can.
INVENTED = Path(__file__).parent / "invented"

_PLACES = {"held_out": "the examples kept back", "built_in": "the built-in rulings"}

Scores = dict[str, dict[str, Any]]


def score_both(
    new: Summarizer, active: Summarizer, held_out: Iterable[Example], progress: Progress
) -> Scores:
    scores = {}
    sets = {"held_out": held_out, "built_in": Corpus([INVENTED])}
    for done, (name, examples) in enumerate(sets.items()):
        progress("judging", done, len(sets))
        report = evaluate({"new": new, "active": active}, examples)
        scores[name] = {"rulings": len(report.ids)} | {
            system: _means(report.estimate(system)._asdict()) for system in report.scores
        }
    return scores


def objections(scores: Scores) -> list[str]:
    """Where the new version is worse, by the mean of ROUGE-1, ROUGE-2 and ROUGE-L."""
    return [
        f"It scores {new:.2f} on {_PLACES[name]}, and the active version {active:.2f}."
        for name, pair in scores.items()
        if (new := pair["new"]["mean"]) < (active := pair["active"]["mean"])
    ]


def _means(estimates: dict[str, Any]) -> dict[str, float]:
    means = {measure: estimate.mean for measure, estimate in estimates.items()}
    return {name: round(x, 2) for name, x in (means | {"mean": fmean(means.values())}).items()}
