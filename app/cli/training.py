"""`leitsatz train`."""

import hashlib
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from app.cli import versions
from app.cli.corpora import labelled_corpus, tell_skipped
from app.cli.failures import CommandError
from app.cli.progress import shown_progress, tell
from models.methods import METHODS
from models.training.corpus import Corpus, Leitsaetze
from models.training.manifest import MANIFEST, read_manifest
from models.training.run import Training
from rulings.formats.archives import walk
from workers.messages import code_version
from workers.model_store import ModelStore
from workers.settings import Settings


@dataclass(frozen=True)
class Recipe:
    """All that decides what a run learns."""

    method: str
    corpus: list[Path]
    unlabelled: list[Path]
    leitsaetze: list[Path]
    base: str | None
    seed: int

    @property
    def paths(self) -> list[Path]:
        return [*self.corpus, *self.unlabelled, *self.leitsaetze]


def train(recipe: Recipe, out: Path | None, checkpoints: Path | None, *, activate: bool) -> None:
    _check(recipe, out)
    settings = Settings()
    store = ModelStore(settings.data_dir)
    corpus = labelled_corpus(recipe.corpus)
    unlabelled = Corpus(recipe.unlabelled, labelled=False)
    leitsaetze = Leitsaetze(recipe.leitsaetze)
    base = versions.folder_of(recipe.base, store) if recipe.base else None
    home = checkpoints or (out or settings.data_dir) / ".checkpoints"
    run = home / f"{recipe.method}-{_fingerprint(recipe, base)}"
    draft = _prepare(run)
    try:
        with shown_progress() as progress:
            METHODS[recipe.method].train(
                Training(
                    recipe.method,
                    corpus,
                    draft,
                    base=base,
                    unlabelled=unlabelled if recipe.unlabelled else (),
                    leitsaetze=leitsaetze if recipe.leitsaetze else (),
                    seed=recipe.seed,
                    device=settings.device,
                    checkpoints=run / "state",
                    progress=progress,
                )
            )
    except KeyboardInterrupt:
        tell("Interrupted. The same command resumes from the last checkpoint.")
        raise
    finally:
        tell_skipped([*corpus.skipped, *unlabelled.skipped, *leitsaetze.skipped])
    _tell_labels(read_manifest(draft)["details"].get("labels"))
    model = _write_to(out, draft) if out else versions.store_copy(draft, store)
    shutil.rmtree(run)
    with suppress(OSError):
        home.rmdir()
    if activate:
        versions.activate(model)
    else:
        print(f"Trained {model}. To serve it: leitsatz activate {model}")


def _tell_labels(tally: dict[str, int] | None) -> None:
    if tally:
        matched, edited, lost = (tally.get(name, 0) for name in ("matched", "edited", "lost"))
        tell(
            f"Labels of drafts: {matched} match. {edited} are of a draft that is now worded "
            f"otherwise, and count in part. {lost} have no sentence in this corpus."
        )


def _check(recipe: Recipe, out: Path | None) -> None:
    trainable = [name for name, method in METHODS.items() if method.trainable]
    if recipe.method not in trainable:
        raise CommandError(f"These methods can be trained: {', '.join(trainable)}.")
    for path in recipe.paths:
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise CommandError(f"Training reads {path} several times. Save it as a file first.")
    if out is None or not any(out.glob("[!.]*")):
        return
    if not (out / MANIFEST).exists() or read_manifest(out)["method"] != recipe.method:
        raise CommandError(f"{out} holds files, and no {recipe.method} model. Name a new folder.")


def _fingerprint(recipe: Recipe, base: Path | None) -> str:
    """A run resumes only from the checkpoints of the same method, data, seed and code."""
    version = base and read_manifest(base)["version"]
    digest = hashlib.sha256(repr((recipe.seed, version, code_version())).encode())
    for paths in (recipe.corpus, recipe.unlabelled, recipe.leitsaetze):
        digest.update(b"next")
        for path in paths:
            for file in (f for f, fault in walk(path) if not fault) if path.is_dir() else [path]:
                status = file.stat()
                digest.update(repr((file.resolve(), status.st_size, status.st_mtime_ns)).encode())
    return digest.hexdigest()[:12]


def _prepare(run: Path) -> Path:
    """Make the run's folders, and return the empty one that is to take the model."""
    if any(run.glob("state/*")):
        tell("Resuming from a checkpoint.")
    run.mkdir(mode=0o700, parents=True, exist_ok=True)  # checkpoints can hold rulings
    (run / "state").mkdir(exist_ok=True)
    shutil.rmtree(run / "model", ignore_errors=True)
    (run / "model").mkdir()
    return run / "model"


def _write_to(out: Path, draft: Path) -> str:
    """The manifest goes first and comes last, so that old and new weights are never one model."""
    staged = out / ".new"
    shutil.copytree(draft, staged, dirs_exist_ok=True)  # a full disk strikes here, and harmlessly
    (out / MANIFEST).unlink(missing_ok=True)
    for file in sorted(staged.iterdir(), key=lambda file: file.name == MANIFEST):
        file.replace(out / file.name)
    staged.rmdir()
    return str(out)
