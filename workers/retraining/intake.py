"""The gateway's side of adding examples: workers read them, and the gateway stores them."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import aclosing, suppress
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from workers.backends.base import Backend, UnavailableError
from workers.in_order import in_order
from workers.jobs.items import Item
from workers.logs import request_id
from workers.messages import Task, code_version
from workers.problems import Problem
from workers.retraining.example_store import ExampleStore, Label

LISTED = 1000
_WINDOW = 8


@dataclass(frozen=True, slots=True)
class ReadExample:
    """What a worker made of one record: an example, or why it is none."""

    id: str = ""
    label: Label | None = None
    row: str | None = None  # the record, where the item is a JSON list of them
    refusal: tuple[str, str] | None = None  # code and detail


@dataclass(frozen=True, slots=True)
class Stored:
    ref: Any
    id: str


@dataclass(frozen=True, slots=True)
class Skipped:
    ref: Any
    code: str
    detail: str


@dataclass
class Receipt:
    """`ref` is the caller's, or the file's name, or else the place in the upload, from 1."""

    added: int = 0
    updated: int = 0
    skipped_count: int = 0
    total: int = 0
    stored: list[Stored] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def note_stored(self, ref: Any, example_id: str, *, new: bool) -> None:
        self.added += new
        self.updated += not new
        if len(self.stored) < LISTED:
            self.stored.append(Stored(ref, example_id))

    def note_skipped(self, ref: Any, code: str, detail: str) -> None:
        self.skipped_count += 1
        if len(self.skipped) < LISTED:
            self.skipped.append(Skipped(ref, code, detail))


async def add_examples(items: Iterator[Item], backend: Backend, store: ExampleStore) -> Receipt:
    """An upload that breaks off can be sent again: what it had stored counts as duplicates."""

    async def read(item: Item) -> list[ReadExample]:
        if item.problem:
            return [ReadExample(refusal=(item.problem.code, item.problem.detail))]
        task = Task("read_examples", item.data, request_id=request_id.get())
        try:
            body = (await backend.run(task, "batch")).unwrap()
        except UnavailableError:
            raise
        except Problem as problem:
            return [ReadExample(refusal=(problem.code, problem.detail))]
        return msgspec.json.decode(body, type=list[ReadExample])

    hashes = await _todays_hashes(store, read)
    ids = {hash_: example_id for example_id, hash_ in hashes.items()}
    receipt, place = Receipt(), 0
    async with aclosing(in_order(items, read, _WINDOW)) as results:
        async for item, readings in results:
            for number, reading in enumerate(readings, 1):
                place += 1
                ref = f"{item.ref}:{number}" if len(readings) > 1 else item.ref
                ref = place if item.ref is None else ref
                known = replace(reading, id=ids.get(reading.id, reading.id))
                await asyncio.to_thread(_store, store, receipt, ref, item, known)
                if not reading.refusal:
                    hashes[known.id] = reading.id
    await asyncio.to_thread(store.note_hashes, code_version(), hashes)
    if not place:
        raise Problem(422, "empty", "There is no example here. Send files, a zip or JSON Lines.")
    receipt.total = len(await asyncio.to_thread(store.ids))
    return receipt


async def _todays_hashes(
    store: ExampleStore, read: Callable[[Item], Coroutine[Any, Any, list[ReadExample]]]
) -> dict[str, str]:
    """After an upgrade, the stored rulings are read once more."""
    hashes = await asyncio.to_thread(store.hashes, code_version())

    def unread() -> Iterator[Item]:
        for example_id in set(store.ids()) - hashes.keys():
            with suppress(FileNotFoundError):  # erased meanwhile
                yield Item(example_id, store.ruling(example_id))

    async with aclosing(in_order(unread(), read, _WINDOW)) as results:
        return hashes | {item.ref: found[0].id or item.ref async for item, found in results}


def _store(
    store: ExampleStore, receipt: Receipt, ref: Any, item: Item, reading: ReadExample
) -> None:
    if reading.refusal:
        receipt.note_skipped(ref, *reading.refusal)
        return
    assert reading.label
    ruling = reading.row.encode() if reading.row else item.data
    outcome = store.add(reading.id, ruling, reading.label)
    if outcome == "duplicate":
        receipt.note_skipped(ref, outcome, "This ruling is stored already, with this Leitsatz.")
    else:
        receipt.note_stored(ref, reading.id, new=outcome == "added")
