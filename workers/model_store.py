"""The versions of each method, and which one is active. Light: only `load` touches weights.

    models/versions/<version>/   a model's files, and `record.json` with its origin and scores
    models/active/<method>.json  the active version; without this file, the shipped one
    models/drafts/               models still being written

A version's folder appears by one rename and never changes, so that a crash or a full disk
cannot harm a model that is in use.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from models.methods import METHODS
from models.summarizer import Summarizer
from models.training.manifest import ModelError, read_manifest
from workers.records import flush_to_disk, read_record, write_record
from workers.staging import Staging

FORMAT = 1
RECORD = "record.json"
ON = "+"  # in "abstractive-1a+holding-2b": the second is a trained `holding` that the first runs on


class UnknownVersionError(ModelError):
    """No such version is shipped or stored here."""


@dataclass(frozen=True, slots=True)
class ModelVersion:
    version: str
    method: str
    active: bool
    shipped: bool
    created: str | None = None
    report: dict[str, Any] = field(default_factory=dict)  # how it was made, and its scores


@cache
def shipped_version(method: str) -> str | None:
    if not METHODS[method].trainable:
        return f"{method}-builtin"
    try:
        return str(read_manifest(METHODS[method].shipped_folder)["version"])
    except ModelError:
        return None


class ModelStore:
    """`data_dir` need not exist: the store then holds the shipped versions alone."""

    def __init__(self, data_dir: Path) -> None:
        self._root = data_dir / "models"

    def active(self, method: str) -> str:
        """What answers for the method now. It names all the weights, so it can key a cache."""
        holding = self._activated("holding") if method == "abstractive" else None
        return ON.join(filter(None, (self.own_active(method), holding)))

    def own_active(self, method: str) -> str:
        version = self._activated(method) or shipped_version(method)
        if version is None:
            raise ModelError(
                f"The method {method} has no model yet. "
                f"Make one with `leitsatz train --method {method} --activate`."
            )
        return version

    def folder(self, method: str, version: str) -> Path:
        version = version.partition(ON)[0]
        if version == shipped_version(method):
            return METHODS[method].shipped_folder
        if version not in self._stored():
            raise UnknownVersionError(
                f"The model version {version} is not known here. A worker needs the gateway's "
                "data folder (LEITSATZ_DATA_DIR) for trained versions, and the same release."
            )
        return self._root / "versions" / version

    def load(
        self, method: str, version: str, device: str = "auto", draft: Path | None = None
    ) -> Summarizer:
        """With a `draft`, its weights take the place of the version's own."""
        folder = draft or self.folder(method, version)
        if holding := version.partition(ON)[2]:
            from models import abstractive  # brings torch

            return abstractive.load(method, folder, device, self.load("holding", holding))
        return METHODS[method].load(folder, device)

    def versions(self) -> list[ModelVersion]:
        """Every version of the trainable methods: the shipped ones, then the rest by age."""
        shipped = [
            ModelVersion(version, name, active=version == self.own_active(name), shipped=True)
            for name, method in METHODS.items()
            if method.trainable and (version := shipped_version(name))
        ]
        stored = [
            self._describe(version)
            for version in self._stored() - {model.version for model in shipped}
        ]
        return shipped + sorted(stored, key=lambda model: model.created or "")

    def find(self, version: str) -> ModelVersion:
        for model in self.versions():
            if model.version == version.partition(ON)[0]:
                return model
        raise UnknownVersionError("There is no such model version. List the known ones first.")

    def activate(self, version: str) -> None:
        model = self.find(version)
        if model.shipped:  # no pointer, so that the next release's weights take over by themselves
            self._pointer(model.method).unlink(missing_ok=True)
        else:
            write_record(self._pointer(model.method), FORMAT, {"version": model.version})

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """An empty folder to train into, erased on leaving unless `add` has taken it."""
        staging = Staging(self._root / "drafts")
        staging.erase_abandoned()
        with staging.new() as folder:
            yield folder

    def add(self, draft: Path, report: dict[str, Any]) -> str:
        """Turn a sealed draft into a version, not yet active. Equal weights are stored once."""
        manifest = read_manifest(draft)
        version: str = manifest["version"]
        if version in self._stored() or version == shipped_version(manifest["method"]):
            return version
        created = datetime.now(UTC).isoformat(timespec="milliseconds")
        record = {"method": manifest["method"], "created": created, "report": report}
        write_record(draft / RECORD, FORMAT, record)
        for file in draft.rglob("*"):
            if file.is_file():
                flush_to_disk(file)
        (self._root / "versions").mkdir(exist_ok=True)
        draft.rename(self._root / "versions" / version)
        return version

    def _stored(self) -> set[str]:
        return {folder.name for folder in self._root.glob("versions/[!.]*")}

    def _describe(self, version: str) -> ModelVersion:
        record = read_record(self._root / "versions" / version / RECORD, FORMAT)
        active = version == self._activated(record["method"])
        return ModelVersion(version, active=active, shipped=False, **record)

    def _pointer(self, method: str) -> Path:
        return self._root / "active" / f"{method}.json"

    def _activated(self, method: str) -> str | None:
        if not os.access(f"{self._root}/active/{method}.json", os.F_OK):  # asked at every call
            return None
        try:
            return str(read_record(self._pointer(method), FORMAT)["version"])
        except (FileNotFoundError, NotADirectoryError):
            return None
