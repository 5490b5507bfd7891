"""`leitsatz evaluate`."""

import json
from pathlib import Path

from app.cli.corpora import labelled_corpus, tell_skipped
from app.cli.failures import CommandError
from app.cli.progress import shown_progress
from app.cli.versions import folder_of
from models.evaluation.candidates import System, load_system
from models.evaluation.scores import evaluate
from models.methods import METHODS
from workers.model_store import ModelStore
from workers.settings import Settings

_STANDARD_OUTPUT = Path("-")


def evaluate_corpus(
    paths: list[Path], names: list[str], baseline: str | None, json_file: Path | None
) -> None:
    if json_file and not json_file.parent.is_dir():
        raise CommandError(f"There is no folder {json_file.parent} for the JSON.")
    if json_file and json_file.resolve() in {path.resolve() for path in paths}:
        raise CommandError("The JSON would replace the corpus. Name another file after --json.")
    corpus, settings = labelled_corpus(paths), Settings()
    baseline = baseline and _spelt_out(baseline, names)
    labels = _labels(list(dict.fromkeys([*names, baseline] if baseline else names)))
    systems = {label: _system(name, settings) for name, label in labels.items()}
    with shown_progress() as progress:
        report = evaluate(systems, corpus, progress)
    tell_skipped(corpus.skipped)
    document = json.dumps(report.as_json(), indent=1)
    if json_file == _STANDARD_OUTPUT:
        print(document)
        return
    print(report.table(labels[baseline] if baseline else None))
    if json_file:
        json_file.write_text(document + "\n", encoding="utf-8")


def _spelt_out(baseline: str, names: list[str]) -> str:
    """`--method a=folder --baseline a` means that folder."""
    if baseline in names:
        return baseline
    return next((name for name in names if name.partition("=")[0] == baseline), baseline)


def _labels(names: list[str]) -> dict[str, str]:
    """A row shows its model only where two rows have the same method."""
    methods = [name.partition("=")[0] for name in names]
    pairs = zip(names, methods, strict=True)
    return {name: method if methods.count(method) == 1 else name for name, method in pairs}


def _system(name: str, settings: Settings) -> System:
    store = ModelStore(settings.data_dir)
    system, _, model = name.partition("=")
    method = system.partition(":")[0]
    folder = None
    if model:
        folder = folder_of(model, store)
    elif method in METHODS:
        folder = store.folder(method, store.active(method))
    return load_system(system, folder, settings.device)
