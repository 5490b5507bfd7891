"""`model.json`: what a folder of weights is, so that it is never fed other features."""

import hashlib
import json
from pathlib import Path
from typing import Any

FORMAT = 1
MANIFEST = "model.json"


class ModelError(Exception):
    """A folder of weights cannot be used. The message names the cause and the way out."""


def write_manifest(folder: Path, method: str, features: str, **details: Any) -> None:
    """Seal `folder`, once its weights are written. `features` names what the model is fed."""
    manifest = {"format": FORMAT, "method": method, "features": features, "details": details}
    digest = hashlib.sha256(json.dumps(manifest, sort_keys=True).encode())
    for file in sorted(folder.iterdir()):
        if file.is_file() and file.name != MANIFEST:
            digest.update(file.read_bytes())
    manifest["version"] = f"{method}-{digest.hexdigest()[:12]}"
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=1) + "\n", encoding="utf-8")


def read_manifest(folder: Path) -> dict[str, Any]:
    try:
        manifest: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
    except FileNotFoundError:
        raise ModelError(f"{folder} holds no model. Make one with `leitsatz train`.") from None
    if manifest["format"] != FORMAT:
        raise ModelError(f"The model in {folder} was written by a newer leitsatz. Upgrade.")
    return manifest


def read_details(folder: Path, method: str, features: str) -> dict[str, Any]:
    """The details stored with a model, provided that it suits this method and these features."""
    manifest = read_manifest(folder)
    if manifest["method"] != method:
        raise ModelError(f"The model in {folder} is for {manifest['method']}, not {method}.")
    if manifest["features"] != features:
        raise ModelError(
            f"The model in {folder} was trained on other features than this release computes. "
            f"Train it again with `leitsatz train --method {method}`."
        )
    details: dict[str, Any] = manifest["details"]
    return details
