"""All hits of a search as one file, made while it is sent."""

from collections.abc import Iterator
from datetime import date
from typing import Literal, NamedTuple

from app.exports.csv_table import csv_header, csv_row
from app.exports.excel import XLSX, workbook
from app.exports.shown import Shown
from app.exports.word import DOCX, many_reports
from workers.answers.shapes import encode
from workers.collections.search.hits import Search
from workers.collections.store import Collections

Format = Literal["xlsx", "docx", "jsonl", "csv"]
MEDIA_TYPES = {"xlsx": XLSX, "docx": DOCX, "jsonl": "application/x-ndjson", "csv": "text/csv"}

_UNNAMED = "Leitsätze"
_LINES_AT_ONCE = 50


class Export(NamedTuple):
    title: str
    hits: int
    content: Iterator[bytes]


def export(collections: Collections, collection_id: str, search: Search, form: Format) -> Export:
    """A refusal comes here, before the first byte."""
    title = collections.about(collection_id).name or _UNNAMED
    with collections.open(collection_id) as collection:
        ids = collection.ids(search)

    def content() -> Iterator[bytes]:
        with collections.open(collection_id) as collection:

            def shown() -> Iterator[Shown]:
                return map(Shown.model_validate, collection.items(ids, outlined=True))

            if form == "xlsx":
                with collections.staging.new() as scratch:
                    yield from workbook(title, shown(), scratch)
            elif form == "docx":
                yield from many_reports(
                    title, _note(search, len(ids)), lambda: enumerate(shown(), 1)
                )
            else:
                yield csv_header() if form == "csv" else b""
                for start in range(0, len(ids), _LINES_AT_ONCE):
                    some = ids[start : start + _LINES_AT_ONCE]
                    lines = [
                        encode(i) + b"\n" for i in collection.items(some, outlined=form == "csv")
                    ]
                    yield b"".join(map(csv_row, lines) if form == "csv" else lines)

    return Export(title, len(ids), content())


def _note(search: Search, count: int) -> str:
    rulings = f"{count:,} Entscheidung{'en' * (count != 1)}".replace(",", ".")
    asked = " ".join(f"{search.q} {search.norm}".split())
    return f"{rulings}{asked and f' zur Suche „{asked}“'}. Stand: {date.today():%d.%m.%Y}"
