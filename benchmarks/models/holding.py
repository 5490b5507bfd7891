"""`holding` on rulings that it was not trained on, without touching the test split.

python -m benchmarks.models.holding CORPUS folds      five-fold cross-validation on train
python -m benchmarks.models.holding CORPUS transfer   trained on BGH civil, scored on the rest
python -m benchmarks.models.holding CORPUS routine    on rulings that have no Leitsatz
"""

import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import mean, median

import numpy as np

from models.evaluation import rouge
from models.holding.choosing.reviewer import Candidate
from models.holding.choosing.selection import runners_up, select
from models.holding.training.stages import Stages, pretrain, train_model, train_stages
from models.holding.training.targets import Targets
from models.methods import METHODS
from models.training.corpus import Corpus, Leitsaetze
from models.training.run import Example, Training

FOLDS = 5
Results = Iterator[tuple[Example, list[Candidate]]]


def training_on(corpus: Path) -> Training:
    return Training(
        "holding",
        list(Corpus([corpus / "train.jsonl.gz", corpus / "train-flat.jsonl.gz"])),
        Path(),
        unlabelled=list(Corpus([corpus / "unlabelled.jsonl.gz"], labelled=False)),
        leitsaetze=list(Leitsaetze([corpus / "leitsaetze.jsonl.gz"])),
    )


def folds(stages: Stages) -> Results:
    """No stage that works on a ruling has seen its Leitsatz or its labels."""
    for fold in range(FOLDS):
        reviewer = stages.reviewer([u for n, u in enumerate(stages.unseen) if n % FOLDS != fold])
        for case, ranking, critic in stages.unseen[fold::FOLDS]:
            yield case.example, replace(reviewer, critic=critic)(ranking)


def transfer(training: Training) -> Results:
    civil = replace(
        training,
        examples=[e for e in training.examples if e.group == "bgh-civil"],
        unlabelled=[e for e in training.unlabelled if e.group == "bgh-civil"],
    )
    model, _ = train_model(civil)
    for example in training.examples:
        if example.group != "bgh-civil" and (ranking := model.rank(example.ruling)):
            yield example, model.review(ranking)


def report(results: Results) -> None:
    """By the labels. As in training, a part of the rule counts as 0.3 of a holding."""
    shares, graded = defaultdict(list), []
    for example, candidates in results:
        targets, chosen = Targets.of(example), select(candidates)
        offered = [*chosen, *runners_up(candidates, chosen)]
        grades = [targets.states_holding(candidate.draft) for candidate in offered]
        own = grades[: len(chosen)]
        summary = "\n".join(candidate.draft.text for candidate in chosen)
        figures = {
            "no principle": not chosen,
            "two principles": len(chosen) > 1,
            "states a holding": _any_of(own),
            "a holding among all offered": _any_of(grades),
            "ROUGE-1": rouge.score("\n".join(example.leitsatz), summary).rouge1 / 100,
        }
        labels = [targets.labels.of_draft(c.draft.anchor.text, c.draft.text) for c in chosen]
        reviewed = [label for label in labels if label and not math.isnan(label.well_worded)]
        if len(reviewed) == len(chosen):
            clear = math.prod(label.passes for label in reviewed)
            is_clean = all(label.well_worded and label.grade for label in reviewed)
            figures |= {"usable": _any_of(own) * clear, "printable": is_clean and 1 in own}
            figures |= {"stands alone": clear} if chosen else {}
        for name, value in figures.items():
            shares[name].append(value)
        graded += zip((candidate.holding for candidate in chosen), own, strict=True)
    for name, values in shares.items():
        print(f"{name}: {np.nanmean(values):.1%} of {len(values)} rulings")
    confidence, right = np.array(graded).T
    for low, high in ((0, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 1.01)):
        among = (low <= confidence) & (confidence < high)
        print(f"confidence from {low}: {among.sum()}, of which {right[among].mean():.0%} are right")


def _any_of(chances: list[float]) -> float:
    return 1 - math.prod(1 - chance for chance in chances)


def routine(training: Training) -> None:
    holding = METHODS["holding"].load()
    for name, examples in (("no Leitsatz", training.unlabelled), ("Leitsatz", training.examples)):
        summaries = [holding.summarize(example.ruling) for example in examples]
        best = median(max((p.confidence or 0 for p in s.principles), default=0) for s in summaries)
        warned = mean(bool(summary.warnings) for summary in summaries)
        silent = mean(not summary.principles for summary in summaries)
        print(f"{name}: {len(summaries)} rulings, median confidence {best}")
        print(f"  {warned:.0%} get a warning, and {silent:.0%} no principle")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [corpus, "folds"]:
            report(folds(train_stages(pretrain(training_on(Path(corpus))))))
        case [corpus, "transfer"]:
            report(transfer(training_on(Path(corpus))))
        case [corpus, "routine"]:
            routine(training_on(Path(corpus)))
        case _:
            sys.exit(__doc__)
