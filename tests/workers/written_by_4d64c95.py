"""Run on that release's own code: fills the data folder, and prints what it answered."""

import json
from contextlib import closing
from pathlib import Path

from workers.retraining.reading import ruling_id

from models.methods import METHODS
from models.training import Training
from rulings.read import read_text
from tests.models import invented
from workers.jobs.items import Item, result_line
from workers.jobs.store import JobStore
from workers.messages import Task
from workers.options import Options
from workers.retraining.example_store import ExampleStore, Label
from workers.settings import Settings
from workers.tasks import Worker

settings, text = Settings(), Path("examples/urteil.txt").read_text()
worker, jobs, examples = Worker(settings), JobStore(settings), ExampleStore(settings.data_dir)
models = worker.models
shipped = {"holding": models.active("holding")}


def job(done):
    items = [Item(number, invented.text(number).encode()) for number in range(3)]
    added = jobs.add_batch(items, Options(), shipped, None)
    lines = [result_line(i.ref, worker.answer(Task("summarize", i.data, "holding"))) for i in items]
    with closing(jobs.ledger(added.id)) as ledger:
        for entry, line in zip(ledger.open_entries(-1), lines[:done], strict=False):
            ledger.record(entry.position, line, failed=False)
    added.status, added.done = "running", done
    jobs.finish(added) if done == len(items) else jobs.save(added)
    return {"id": added.id, "results": list(map(json.loads, lines[:done]))}


written = {"finished": job(3), "running": job(1), "versions": {}, "summaries": {}}
for number, example in enumerate(invented.examples(range(24))):
    row = json.dumps(invented.row(number)).encode()
    examples.add(ruling_id(example.ruling), row, Label(example.leitsatz))
written["examples"] = examples.ids()

for name in ("holding", "abstractive", "att-rnn", "argument"):
    with models.draft() as draft:
        base = METHODS[name].shipped_folder
        METHODS[name].train(Training(name, invented.examples(range(10)), draft, base, device="cpu"))
        version = written["versions"][name] = models.add(draft, {"base": models.active(name)})
    models.activate(version)
    model = models.load(name, version, "cpu")
    written["summaries"][name] = model.summarize(read_text(text)).text
    if name == "holding":
        written["scores"] = model.sentence_scores(read_text(text)).tolist()
print(json.dumps(written))
