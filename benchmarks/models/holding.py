"""`holding` on rulings that it was not trained on, without touching the test split.

python -m benchmarks.models.holding CORPUS folds      five-fold cross-validation on train
python -m benchmarks.models.holding CORPUS transfer   trained on BGH civil, scored on the rest
python -m benchmarks.models.holding CORPUS routine    on rulings that have no Leitsatz
"""

import sys
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import mean, median

import numpy as np

from models.evaluation import rouge
from models.holding import Holding
from models.holding.training import pretrain, train_model, train_stages
from models.holding.training.labels import Labels
from models.methods import METHODS
from models.summarizer import Summary
from models.training.corpus import Corpus, Leitsaetze
from models.training.run import Example, Training

FOLDS = 5
Results = Iterator[tuple[Example, Summary]]


def training_on(corpus: Path) -> Training:
    return Training(
        "holding",
        list(Corpus([corpus / "train.jsonl.gz", corpus / "train-flat.jsonl.gz"])),
        Path(),
        unlabelled=list(Corpus([corpus / "unlabelled.jsonl.gz"], labelled=False)),
        leitsaetze=list(Leitsaetze([corpus / "leitsaetze.jsonl.gz"])),
    )


def folds(training: Training) -> Results:
    """The stages that never see a ruling's own Leitsatz or labels are learnt once."""
    run = pretrain(training)
    for fold in range(FOLDS):
        unseen = {e.id for e in training.examples if zlib.crc32(e.id.encode()) % FOLDS == fold}
        rest = replace(training, examples=[e for e in training.examples if e.id not in unseen])
        holding = Holding(train_stages(replace(run, training=rest)))
        yield from ((e, holding.summarize(e.ruling)) for e in training.examples if e.id in unseen)


def transfer(training: Training) -> Results:
    civil = replace(
        training,
        examples=[e for e in training.examples if e.group == "bgh-civil"],
        unlabelled=[e for e in training.unlabelled if e.group == "bgh-civil"],
    )
    holding = Holding(train_model(civil)[0])
    return ((e, holding.summarize(e.ruling)) for e in training.examples if e.group != "bgh-civil")


def report(results: Results) -> None:
    scores, graded = defaultdict(list), []
    for example, summary in results:
        for group in ("all", str(example.group)):
            scores[group].append(rouge.score("\n".join(example.leitsatz), summary.text))
        for principle in summary.principles:
            label = Labels.of(example.id).of_draft(principle.sources[-1].text, principle.text)
            if label and not np.isnan(label.grade):
                graded.append((principle.confidence, label.grade == 1))
    for group, found in sorted(scores.items()):
        print(f"{group}: {len(found)} rulings, ROUGE", np.mean(found, axis=0).round(1))
    confidence, right = np.array(graded).T
    tenth = (confidence * 10).astype(int)
    error = np.abs(np.bincount(tenth, confidence - right)).sum() / len(graded)
    print(f"calibration error on {len(graded)} graded principles, in ten bins: {error:.3f}")
    for low, high in ((0, 0.2), (0.2, 0.4), (0.4, 1.01)):
        among = (low <= confidence) & (confidence < high)
        print(f"confidence from {low}: {among.sum()}, of which {right[among].mean():.0%} are right")


def routine(training: Training) -> None:
    holding = METHODS["holding"].load()
    for name, examples in (("no Leitsatz", training.unlabelled), ("Leitsatz", training.examples)):
        summaries = [holding.summarize(example.ruling) for example in examples]
        best = median(max((p.confidence or 0 for p in s.principles), default=0) for s in summaries)
        warned = mean(bool(summary.warnings) for summary in summaries)
        print(f"{name}: {len(summaries)} rulings, {warned:.0%} warned, median confidence {best}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [corpus, "folds"]:
            report(folds(training_on(Path(corpus))))
        case [corpus, "transfer"]:
            report(transfer(training_on(Path(corpus))))
        case [corpus, "routine"]:
            routine(training_on(Path(corpus)))
        case _:
            sys.exit(__doc__)
