"""`model.json`: what a folder of weights is, which features it names, and its word lists."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

FORMAT = 2
MANIFEST = "model.json"
# By method, the details that format 1 did not store but left to the code of its day.
_IMPLIED_BY_FORMAT_1 = Path(__file__).with_name("format_1.json")


class ModelError(Exception):
    """A folder of weights cannot be used. The message names the cause and the way out."""


def write_manifest(folder: Path, method: str, features: dict[str, float], **details: Any) -> None:
    """Seal `folder`, once its weights are written. `features` is their fingerprint."""
    digest = hashlib.sha256(json.dumps([method, details], sort_keys=True).encode())
    for file in sorted(folder.iterdir()):
        if file.is_file() and file.name != MANIFEST:
            digest.update(file.read_bytes())
    version = f"{method}-{digest.hexdigest()[:12]}"
    head = {"format": FORMAT, "method": method, "version": version}
    text = as_json(head | {"features": features, "details": details})
    (folder / MANIFEST).write_text(text + "\n", encoding="utf-8")


def as_json(value: Any) -> str:
    """Indented, but with each list on one line."""
    text = json.dumps(value, indent=1, ensure_ascii=False)
    return re.sub(r"\[\n[^][]*]", lambda found: re.sub(r"\n *", "", found[0]), text)


def read_manifest(folder: Path) -> dict[str, Any]:
    """In today's format, whichever it was written in. The folder stays as it is."""
    try:
        manifest: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
    except FileNotFoundError:
        raise ModelError(f"{folder} holds no model. Make one with `leitsatz train`.") from None
    if manifest["format"] > FORMAT:
        raise ModelError(f"The model in {folder} was written by a newer leitsatz. Upgrade.")
    if manifest["format"] == 1:
        implied = json.loads(_IMPLIED_BY_FORMAT_1.read_bytes()).get(manifest["method"], {})
        manifest |= {"format": 2, "features": {}, "details": implied | manifest["details"]}
    return manifest


def read_details(folder: Path, method: str) -> dict[str, Any]:
    """The details stored with a model, provided that it is one of this method."""
    manifest = read_manifest(folder)
    if manifest["method"] != method:
        raise ModelError(f"The model in {folder} is for {manifest['method']}, not {method}.")
    details: dict[str, Any] = manifest["details"]
    return details
