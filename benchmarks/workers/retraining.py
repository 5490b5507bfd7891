"""Whether retraining learns other courts, whether it forgets, and how long it takes.

python -m benchmarks.workers.retraining corpus

The shipped model has seen every training ruling. So this first trains a base on three quarters
of `train.jsonl.gz`, without the courts of `train-flat.jsonl.gz`. The test split is not used.
"""

import argparse
import json
import shutil
import tempfile
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

import psutil

from models.evaluation.scores import Report, evaluate
from models.methods import METHODS, Method
from models.summarizer import Summarizer
from models.training.corpus import Corpus, Leitsaetze, Record
from models.training.manifest import MANIFEST
from models.training.run import Example, Training
from tests.commands import Shell
from tests.servers import Service
from workers.retraining.promotion import objections
from workers.retraining.version_scores import score_both

FOLDS = 4
FEW, FEW_DRAWS, MANY = 50, 3, 200


def train_base(method: Method, corpus: Path, examples: list[Example], out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    unlabelled = Corpus([corpus / "unlabelled.jsonl.gz"], labelled=False)
    leitsaetze = Leitsaetze([corpus / "leitsaetze.jsonl.gz"])
    method.train(Training(method.name, examples, out, unlabelled=unlabelled, leitsaetze=leitsaetze))


def retrained(method: Method, base: Path, examples: list[Example], out: Path) -> Summarizer:
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    method.train(Training(method.name, examples, out, base=base))
    return method.load(out)


def show(title: str, report: Report) -> None:
    before, gain = report.estimate("base"), report.compare("new", "base")
    print(f"{title} ({len(report.ids)} rulings)")
    for name, old, change in zip(("ROUGE-1", "ROUGE-2", "ROUGE-L"), before, gain, strict=True):
        print(f"  {name}: {old.mean:.1f}, changes by {change}", flush=True)


def learning(method: Method, base: Path, others: list[Example], scratch: Path) -> None:
    """Cross-validated, so that each ruling is scored by a model that has not seen it."""
    old, summaries = method.load(base), {}
    for fold in range(FOLDS):
        learn = [example for n, example in enumerate(others) if n % FOLDS != fold]
        new, kept_back = retrained(method, base, learn, scratch), others[fold::FOLDS]
        summaries |= {example.id: new.summarize(example.ruling).text for example in kept_back}
        reasons = objections(score_both(new, old, learn, kept_back, lambda *_: None))
        print(f"Fold {fold + 1}: {' '.join(reasons) or 'the gate activates it.'}", flush=True)
    systems = {"base": old, "new": lambda example: summaries[example.id]}
    show("The other courts", evaluate(systems, others))


def forgetting(
    method: Method, base: Path, others: list[Example], known: list[Example], scratch: Path
) -> None:
    for seed in range(FEW_DRAWS):
        new = retrained(method, base, Random(seed).sample(others, FEW), scratch)
        report = evaluate({"base": method.load(base), "new": new}, known)
        show(f"The first courts after {FEW} of the others, draw {seed + 1}", report)


def cpu_seconds(service: Service) -> float:
    """Of the gateway and its workers, those that have ended included."""
    time.sleep(2)  # until a finished training's process is gone
    processes = [psutil.Process(service.gateway.process.pid), *service.gateway.descendants()]
    return sum(sum(process.cpu_times()[:4]) for process in processes)


def duration(method: Method, base: Path, rows: list[Record], folder: Path) -> None:
    Shell(folder).run("activate", base)
    with Service(folder, admin_token="benchmark", warm_methods=method.name) as service:
        service.client.headers["Authorization"] = "Bearer benchmark"
        lines = "\n".join(map(json.dumps, rows))
        total = service.client.post("/admin/examples", content=lines).json()["total"]
        start_cpu, start = cpu_seconds(service), time.perf_counter()
        accepted = service.client.post("/admin/retrain", json={"method": method.name}).json()
        job = service.finished_job(accepted["id"], seconds=3600)
        print(f"{total} examples over HTTP: {job['status']} in {time.perf_counter() - start:.0f} s")
        print(f"  {cpu_seconds(service) - start_cpu:.0f} s of CPU time in all processes")
        print(json.dumps(job["result"] or job["error"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder with the corpus's files")
    parser.add_argument("--method", default="holding")
    parser.add_argument("--base", type=Path, help="keep the base here, and use it again")
    arguments = parser.parse_args()
    method, corpus = METHODS[arguments.method], arguments.corpus
    first = list(Corpus([corpus / "train.jsonl.gz"]).with_records())
    second = list(Corpus([corpus / "train-flat.jsonl.gz"]).with_records())
    unseen = {example.id: row for row, example in first[::FOLDS]}
    # Under other ids they lack our labels, as a user's examples do.
    others = [replace(example, id=f"own-{example.id}") for _, example in second]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        base = (arguments.base or folder / "base").absolute()
        if not (base / MANIFEST).exists():
            train_base(method, corpus, [e for _, e in first if e.id not in unseen], base)
        learning(method, base, others, folder / "new")
        forgetting(method, base, others, [e for _, e in first if e.id in unseen], folder / "new")
        rows = [*(row for row, _ in second), *islice(unseen.values(), MANY - len(second))]
        duration(method, base, rows, folder)


if __name__ == "__main__":
    main()
