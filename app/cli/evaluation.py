"""`leitsatz evaluate`."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from app.cli.corpora import labelled_corpus, tell_skipped
from app.cli.failures import CommandError
from app.cli.progress import counted, shown_progress, tell
from app.cli.versions import folder_of
from models.evaluation.candidates import System, load_system
from models.evaluation.scores import evaluate
from models.llm.local import Local
from models.methods import DEFAULT_METHOD, METHODS
from models.training.run import Example
from workers.answerer import Answerer
from workers.model_store import ModelStore
from workers.settings import LLM, Settings

_STANDARD_OUTPUT = Path("-")


def evaluate_corpus(
    paths: list[Path], names: list[str], baseline: str | None, json_file: Path | None
) -> None:
    if json_file and not json_file.parent.is_dir():
        raise CommandError(f"There is no folder {json_file.parent} for the JSON.")
    if json_file and json_file.resolve() in {path.resolve() for path in paths}:
        raise CommandError("The JSON would replace the corpus. Name another file after --json.")
    corpus, settings = labelled_corpus(paths), Settings()
    names = names or [settings.default_method, "lexrank"]
    baseline = baseline and _spelt_out(baseline, names)
    labels = _labels(list(dict.fromkeys([*names, baseline] if baseline else names)))
    llm = _Llm(settings) if LLM in labels else None
    systems = {
        label: llm.leitsatz if llm and name == LLM else _system(name, settings)
        for name, label in labels.items()
    }
    with shown_progress() as progress:
        report = evaluate(systems, llm.asked_ahead(corpus) if llm else corpus, progress)
    if llm and llm.stand_ins:
        tell(f"In the row of llm, holding answered for {counted(llm.stand_ins, 'ruling')}.")
    tell_skipped(corpus.skipped)
    document = json.dumps(report.as_json(), indent=1)
    if json_file == _STANDARD_OUTPUT:
        print(document)
        return
    print(report.table(labels[baseline] if baseline else None))
    if json_file:
        json_file.write_text(document + "\n", encoding="utf-8")


class _Llm:
    """Has the language model work on many rulings at once, where `evaluate` takes them singly."""

    def __init__(self, settings: Settings) -> None:
        answerer = Answerer(settings)
        config = answerer.language_model().config
        holding = answerer.models.load(DEFAULT_METHOD, answerer.version(DEFAULT_METHOD))
        self._local, self._ahead = (
            Local(config, settings.llm_folder, holding),
            4 * config.concurrency,
        )
        self._current, self.stand_ins = "", 0

    def asked_ahead(self, examples: Iterable[Example]) -> Iterator[Example]:
        remaining = iter(examples)
        while some := list(islice(remaining, self._ahead)):
            summaries = self._local.summarize_all(example.ruling for example in some)
            for example, summary in zip(some, summaries, strict=True):
                self._current = summary.text
                self.stand_ins += summary.stand_in is not None
                yield example

    def leitsatz(self, _: Example) -> str:
        """Of the example that `asked_ahead` gave last."""
        return self._current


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
