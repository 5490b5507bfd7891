"""JSON records in the data folder: written whole or not at all, and marked with their format."""

import errno
import os
import secrets
from pathlib import Path
from typing import Any

import msgspec


class StoreError(Exception):
    """Stored data cannot be used. The message names the cause and the way out."""


def is_disk_full(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        draft.write_bytes(data)
        flush_to_disk(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def flush_to_disk(path: Path) -> None:
    """Without this, a power cut after a rename can leave an empty file under the new name."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def write_record(path: Path, format_version: int, record: dict[str, Any]) -> None:
    write_atomically(path, msgspec.json.encode({"format": format_version, **record}))


def read_record(path: Path, format_version: int) -> dict[str, Any]:
    record: dict[str, Any] = msgspec.json.decode(path.read_bytes())
    if record.pop("format") != format_version:
        raise StoreError(f"{path.name} was written by another release of leitsatz. Upgrade.")
    return record
