"""What travels between the gateway and a worker, on either backend."""

import hashlib
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from models.training.manifest import MANIFEST
from workers.problems import Problem

EXAMPLE_RULING = Path(__file__).parent / "example.txt"


class Task(NamedTuple):
    name: str  # a key of `workers.tasks.TASKS`
    data: bytes = b""
    method: str = ""
    version: str = ""  # the model's; empty for whichever is active
    sentences: int | None = None
    request_id: str = ""
    stated: tuple[str | None, str | None, str | None] = (None, None, None)  # court, date, docket
    principles: tuple[str, ...] = ()  # to be checked
    llm_version: str = ""  # with `llm`, `version` is that of the `holding` which helps it
    turn: bytes = b""  # what its last step and the language model said
    first_turn: bool = True  # only then is `data` sent
    with_paragraphs: bool = False  # the answer also holds those of /parse
    keep: bool = False  # the reply also carries what a collection keeps
    restored: bool = False  # `data` is a ruling as a collection keeps it
    without_case: bool = False  # the answer's digest and cited rulings are left to the task `case`
    long_scan: bool = False  # it gets as much time as the longest scan needs

    def header(self) -> bytes:
        """All but `data`, which travels beside it so that it is never copied."""
        return msgspec.msgpack.encode(self._replace(data=b""))

    @classmethod
    def unpack(cls, header: bytes, data: bytes) -> "Task":
        return msgspec.msgpack.decode(header, type=cls)._replace(data=data)


class Reply(NamedTuple):
    body: bytes = b""  # JSON
    problem: tuple[int, str, str, str] | None = None
    code_version: str = ""  # the worker's
    died: bool = False  # the process did, and its parent sends the problem
    attachment: bytes = b""  # what a collection keeps; or for the page, a scan as it was read
    stand_in: bool = False  # made without the language model that was asked for

    @classmethod
    def refusal(cls, problem: Problem) -> "Reply":
        return cls(problem=(problem.status, problem.code, problem.detail, problem.cause))

    def refused(self, code: str) -> bool:
        return self.problem is not None and self.problem[1] == code

    def unwrap(self) -> bytes:
        if self.problem:
            raise Problem(*self.problem)
        return self.body

    def pack(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @classmethod
    def unpack(cls, packed: bytes) -> "Reply":
        return msgspec.msgpack.decode(packed, type=cls)


@cache
def code_version() -> str:
    """A digest of all that shapes an answer: code, tables, prompts and the shipped models."""
    root = Path(__file__).parent.parent
    digest = hashlib.sha256()
    for package in ("rulings", "models", "workers"):
        for file in sorted(_shaping_answers(root / package)):
            digest.update(Path(file).read_bytes())
    return digest.hexdigest()[:12]


def _shaping_answers(package: Path) -> Iterator[str]:
    """A manifest names the weights beside it by their digest, so these need not be read."""
    for folder, _, names in os.walk(package):
        for name in [MANIFEST] if MANIFEST in names else names:
            if "." in name and not name.startswith(".") and not name.endswith(".pyc"):
                yield f"{folder}/{name}"
