"""How a new version and the active one do on the examples kept back, and on built-in rulings."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any

from models.evaluation.leitsatz_kinds import names_a_topic, sentences_of
from models.evaluation.rouge import ngrams, tokens
from models.evaluation.scores import Estimates, evaluate
from models.holding.choosing.selection import CLEAR
from models.holding.drafting.vetoes import objections as vetoes
from models.summarizer import Summarizer
from models.training.corpus import Corpus
from models.training.run import Example, Progress
from workers.retraining.enough_examples import MIN_HELD_OUT

# Users' examples cannot show that a model has unlearnt what a holding is. These can.
INVENTED = Path(__file__).parent / "invented"

# Each invented Leitsatz shares nearly all word pairs with its source, and few with any other text.
_SHARE_OF_A_MATCH = 0.4

Scores = dict[str, dict[str, Any]]


def score_both(
    new: Summarizer,
    active: Summarizer,
    taught: Iterable[Example],
    held_out: Iterable[Example],
    progress: Progress,
) -> Scores:
    versions = {"new": new, "active": active}
    kept_back = list(islice(held_out, MIN_HELD_OUT))  # some may have been erased meanwhile
    on_held_out: dict[str, Any] = {"rulings": len(kept_back)}
    if kept_back:
        report = evaluate(versions, held_out, progress)
        on_held_out = {"rulings": len(report.ids)}
        on_held_out |= {name: _means(report.estimate(name)) for name in versions}
    plausible = [_opens_like_a_leitsatz(example) for example in taught]
    invented = list(Corpus([INVENTED]))
    return {
        "taught": {"rulings": len(plausible), "like_a_leitsatz": sum(plausible)},
        "held_out": on_held_out,
        "built_in": {"rulings": len(invented)}
        | {name: _tally(summarizer, invented) for name, summarizer in versions.items()},
    }


def _opens_like_a_leitsatz(example: Example) -> bool:
    """Over 90% of the courts' own do, and under 30% of sentences taken by place or length."""
    opening = next(iter(sentences_of(example.leitsatz)), "")
    return names_a_topic(opening) or not any(vetoes.objections(opening))


def _means(estimates: Estimates) -> dict[str, float]:
    means = {measure: estimate.mean for measure, estimate in estimates._asdict().items()}
    return {name: round(x, 2) for name, x in (means | {"mean": fmean(means.values())}).items()}


def _tally(summarizer: Summarizer, examples: list[Example]) -> dict[str, int]:
    """Counts, since on so few rulings a single changed word would tip ROUGE."""
    tally = {"found": 0, "clear": 0, "stray": 0}
    for example in examples:
        summary, leitsatz = summarizer.summarize(example.ruling), "\n".join(example.leitsatz)
        # One that is offered as background is no sign of unlearning, nor of knowing.
        clear = [
            p.text for p in summary.principles if p.confidence is None or p.confidence >= CLEAR
        ]
        tally["found"] += sum(stands_in(holding, summary.text) for holding in example.leitsatz)
        tally["clear"] += sum(stands_in(holding, " ".join(clear)) for holding in example.leitsatz)
        tally["stray"] += sum(not stands_in(text, leitsatz) for text in clear)
    return tally


def stands_in(part: str, whole: str) -> bool:
    pairs = ngrams(tokens(part), 2)
    return (pairs & ngrams(tokens(whole), 2)).total() > _SHARE_OF_A_MATCH * pairs.total()
