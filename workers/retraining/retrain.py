"""One retraining: learn, judge, store, and switch if the gate allows it."""

from typing import Any

from models.methods import METHODS
from models.training.run import Progress, Training
from workers.model_store import ModelStore, UnknownVersionError, shipped_version
from workers.problems import Problem
from workers.records import is_disk_full
from workers.retraining.enough_examples import split
from workers.retraining.example_reading import StoredExamples
from workers.retraining.example_store import ExampleStore
from workers.retraining.promotion import objections
from workers.retraining.version_scores import score_both
from workers.settings import Settings


def retrain(settings: Settings, method: str, progress: Progress) -> dict[str, Any]:
    try:
        return _retrain(settings, method, progress)
    except OSError as error:
        if not is_disk_full(error):
            raise
        raise Problem(
            507, "storage_full", "The disk is full. The active model is unharmed. Make room."
        ) from error


def _retrain(settings: Settings, method: str, progress: Progress) -> dict[str, Any]:
    models, examples = ModelStore(settings.data_dir), ExampleStore(settings.data_dir)
    learn, held_out = split(examples.ids())
    active = models.active(method)
    base = _base(models, method, active)
    with models.draft() as draft:
        training = Training(
            method,
            StoredExamples(examples, learn),
            draft,
            base=models.folder(method, base),
            device=settings.device,
            progress=progress,
        )
        METHODS[method].train(training)
        scores = score_both(
            models.load(method, active, settings.device, draft),  # from disk, as a worker will
            models.load(method, active, settings.device),
            StoredExamples(examples, learn),
            StoredExamples(examples, held_out),
            progress,
        )
        report = {"base": base, "compared_with": active, "examples": len(learn), "scores": scores}
        progress("storing", 0, 1)  # the last moment at which a cancelled job stops
        version = models.add(draft, report)
    reasons = objections(scores)
    if models.active(method) != active:
        reasons.append("Another version was activated while this one trained.")
    if not reasons:
        models.activate(version)
    verdict = {"activated": not reasons, "reasons": reasons}
    return {"version": version, "method": method, **verdict, **report}


def _base(models: ModelStore, method: str, active: str) -> str:
    """The model to build on: never a retrained one, so that corrections do not pile up."""
    base: str = models.find(active).report.get("base", models.own_active(method))
    try:
        models.find(base)
    except UnknownVersionError:  # an earlier release shipped it
        return shipped_version(method) or active
    return base
