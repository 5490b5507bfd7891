"""Whether a new version may replace the active one."""

from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from typing import Any

from models.evaluation.rouge import ngrams, tokens
from models.evaluation.scores import Estimates, evaluate
from models.holding.choosing.selection import CLEAR
from models.summarizer import Summarizer
from models.training.corpus import Corpus
from models.training.run import Example, Progress

# Users' examples cannot show that a model has unlearnt what a holding is. These can.
INVENTED = Path(__file__).parent / "invented"

# Each invented Leitsatz shares nearly all word pairs with its source, and few with any other text.
_SHARE_OF_A_MATCH = 0.4

Scores = dict[str, dict[str, Any]]


def score_both(
    new: Summarizer, active: Summarizer, held_out: Iterable[Example], progress: Progress
) -> Scores:
    versions = {"new": new, "active": active}
    report = evaluate(versions, held_out, progress)
    invented = list(Corpus([INVENTED]))
    return {
        "held_out": {"rulings": len(report.ids)}
        | {name: _means(report.estimate(name)) for name in versions},
        "built_in": {"rulings": len(invented)}
        | {name: _tally(summarizer, invented) for name, summarizer in versions.items()},
    }


def objections(scores: Scores) -> list[str]:
    """Each way in which the new version is worse."""
    mean, found, stray = (
        (scores[place]["new"][measure], scores[place]["active"][measure])
        for place, measure in [("held_out", "mean"), ("built_in", "found"), ("built_in", "stray")]
    )
    checks = [
        (mean[0] < mean[1], "It scores {} on the examples kept back", mean),
        (found[0] < found[1], "It finds {} holdings in the built-in rulings", found),
        (stray[0] > stray[1], "It gives {} stray principles for the built-in rulings", stray),
    ]
    return [
        f"{finding.format(new)}, and the active version {active}."
        for is_worse, finding, (new, active) in checks
        if is_worse
    ]


def _means(estimates: Estimates) -> dict[str, float]:
    means = {measure: estimate.mean for measure, estimate in estimates._asdict().items()}
    return {name: round(x, 2) for name, x in (means | {"mean": fmean(means.values())}).items()}


def _tally(summarizer: Summarizer, examples: list[Example]) -> dict[str, int]:
    """Counts, since on so few rulings a single changed word would tip ROUGE."""
    found = stray = 0
    for example in examples:
        summary, leitsatz = summarizer.summarize(example.ruling), "\n".join(example.leitsatz)
        found += sum(stands_in(holding, summary.text) for holding in example.leitsatz)
        stray += sum(
            not stands_in(principle.text, leitsatz)
            for principle in summary.principles
            # One that is offered as background is no sign of unlearning.
            if principle.confidence is None or principle.confidence >= CLEAR
        )
    return {"found": found, "stray": stray}


def stands_in(part: str, whole: str) -> bool:
    pairs = ngrams(tokens(part), 2)
    return (pairs & ngrams(tokens(whole), 2)).total() > _SHARE_OF_A_MATCH * pairs.total()
