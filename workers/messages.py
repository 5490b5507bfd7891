"""What travels between the gateway and a worker, on either backend."""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from workers.problems import Problem

EXAMPLE_RULING = Path(__file__).parent / "example.txt"


class Task(NamedTuple):
    name: str  # a key of `workers.tasks.TASKS`
    data: bytes = b""
    method: str = ""
    version: str = ""  # the model's; empty for whichever is active
    sentences: int | None = None
    request_id: str = ""

    def header(self) -> bytes:
        """All but `data`, which travels beside it so that it is never copied."""
        return msgspec.msgpack.encode(self._replace(data=b""))

    @classmethod
    def unpack(cls, header: bytes, data: bytes) -> "Task":
        return msgspec.msgpack.decode(header, type=cls)._replace(data=data)


class Reply(NamedTuple):
    body: bytes = b""  # JSON
    problem: tuple[int, str, str] | None = None
    code_version: str = ""  # the worker's
    died: bool = False  # the process did, and its parent sends the problem

    @classmethod
    def refusal(cls, problem: Problem) -> "Reply":
        return cls(problem=(problem.status, problem.code, problem.detail))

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
    """A digest of the code and the shipped models that shape an answer."""
    root = Path(__file__).parent.parent
    digest = hashlib.sha256()
    for pattern in ("rulings/**/*.py", "models/**/*.py", "models/**/model.json", "workers/*.py"):
        for file in sorted(root.glob(pattern)):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:12]
