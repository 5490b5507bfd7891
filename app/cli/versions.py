"""`leitsatz models` and `leitsatz activate`, and how a command names a model."""

import shutil
from pathlib import Path

from app.cli.failures import CommandError
from models.methods import METHODS
from models.training.manifest import MANIFEST, read_manifest
from workers.model_store import ModelStore
from workers.settings import Settings


def show() -> None:
    versions = ModelStore(Settings().data_dir).versions()
    width = max((len(model.version) for model in versions), default=0)
    for model in sorted(versions, key=lambda model: model.method):
        origin = f"trained {model.created[:10]}" if model.created else "shipped"
        print(f"{model.version:{width}}  {'active' if model.active else '':6}  {origin}")


def activate(model: str) -> None:
    settings = Settings()
    store = ModelStore(settings.data_dir)
    folder = folder_of(model, store)
    manifest = read_manifest(folder)
    METHODS[manifest["method"]].load(folder, settings.device)  # refuses what cannot be served
    version = store_copy(folder, store)
    store.activate(version)
    print(f"{version} is active.")


def store_copy(folder: Path, store: ModelStore) -> str:
    """Copy a model into the data folder, and return its version."""
    with store.draft() as draft:
        shutil.copytree(folder, draft, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)
        return store.add(draft, {})


def folder_of(model: str, store: ModelStore) -> Path:
    """`model` is a version or a folder."""
    for known in store.versions():
        if known.version == model:
            return store.folder(known.method, known.version)
    folder = Path(model).expanduser()  # no shell expands the ~ in NAME=~/model
    if not (folder / MANIFEST).is_file():
        raise CommandError(
            f"{model} is neither a model's folder nor a version that `leitsatz models` lists."
        )
    return folder
