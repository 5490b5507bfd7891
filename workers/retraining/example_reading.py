"""The worker's side of examples: reading those that arrive, and those that are stored."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO

import msgspec

from models.training.corpus import Record, read_example, split_records
from models.training.run import Example
from rulings.errors import RulingError
from rulings.ruling import Ruling
from workers.messages import Task
from workers.retraining.example_store import ID_LENGTH, ExampleStore, Label
from workers.retraining.intake import ReadExample
from workers.tasks import Worker

_NO_LETTER_OR_DIGIT = re.compile(r"[\W_]+")


def read_examples(worker: Worker, task: Task) -> bytes:
    records = _records(task.data)
    is_list = len(records) > 1
    return msgspec.json.encode([_reading(record, with_row=is_list) for record in records])


def ruling_id(ruling: Ruling) -> str:
    """From the reasons' letters and digits: no layout, head or Leitsatz makes a ruling new."""
    text = "".join(sentence.text for sentence in ruling.sentences_in("reasons"))
    letters = _NO_LETTER_OR_DIGIT.sub("", text.casefold())
    return hashlib.sha256(letters.encode()).hexdigest()[:ID_LENGTH]


@dataclass(frozen=True)
class StoredExamples:
    """Can be read again, and holds one ruling at a time."""

    store: ExampleStore
    ids: list[str]

    def __iter__(self) -> Iterator[Example]:
        for example_id in self.ids:
            try:
                label = self.store.label(example_id)
                [record] = _records(self.store.ruling(example_id))
                ruling = _example(record, labelled=False).ruling
            except (FileNotFoundError, RulingError):  # erased meanwhile, or refused by this release
                continue
            yield Example(example_id, ruling, label.leitsatz, label.group)


def _records(data: bytes) -> list[Record | RulingError]:
    return [record for _, record in split_records("", BytesIO(data))]


def _example(record: Record | RulingError, *, labelled: bool) -> Example:
    if isinstance(record, RulingError):
        raise record
    return read_example(record, labelled)


def _reading(record: Record | RulingError, *, with_row: bool) -> ReadExample:
    try:
        example = _example(record, labelled=True)
    except RulingError as error:
        return ReadExample(refusal=(error.code, error.detail))
    label = Label(example.leitsatz, example.group)
    return ReadExample(ruling_id(example.ruling), label, json.dumps(record) if with_row else None)
