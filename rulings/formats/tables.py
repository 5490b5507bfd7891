"""A CSV table with a column of rulings, as the CE-BGH corpus and spreadsheets write it."""

import csv
from collections.abc import Iterator
from itertools import islice

import msgspec

from rulings.errors import MAX_CHARACTERS, RulingError

# Each field of a JSON ruling, and the headings that stand for it, the best first.
_HEADINGS = {
    "text": ("text", "volltext", "entscheidungstext", "urteilstext", "fulltext", "full_text"),
    "ref": ("ref", "doc_id", "id"),
    "court": ("court", "gericht"),
    "date": ("date", "datum", "entscheidungsdatum"),
    "docket": ("docket", "aktenzeichen", "az"),
}
_DELIMITERS = ",;\t"
_MISSING = ("", "NA")  # the latter is R's
_LONGEST_HEADING = 60
_MOST_TITLE_ROWS = 10
# The cells are split as Latin-1, which keeps every byte, and decoded afterwards.
_BYTES = "latin-1"


def is_table(head: bytes, *, declared: bool) -> bool:
    """Whether the file that starts so is a table. Its name or type may have `declared` it one."""
    if declared:
        return True
    _, _, headings = _header(head.splitlines()[: 1 + head.startswith(b"sep=")])
    return len(headings) > 1 and all(len(h) <= _LONGEST_HEADING for h in headings)


def rulings_in_table(
    head: bytes, lines: Iterator[bytes]
) -> Iterator[tuple[int, bytes | RulingError]]:
    """Each row as a JSON ruling, with its number in a spreadsheet."""
    number, delimiter, headings = _header(head.splitlines()[:_MOST_TITLE_ROWS])
    columns = _columns(headings)
    if "text" not in columns:
        raise RulingError(
            "no_text_column", 'The table has no column "text". Name it so in the first row.'
        )
    csv.field_size_limit(2 * MAX_CHARACTERS)
    # Excel on a Mac ends its rows with a carriage return alone.
    split = (line.decode(_BYTES) for piece in lines for line in piece.splitlines(keepends=True))
    rows = csv.reader(islice(split, number, None), delimiter=delimiter, strict=True)
    try:
        for cells in rows:
            number += 1
            if any(map(str.strip, cells)):
                yield number, _ruling(cells, columns) if len(cells) == len(headings) else _ragged()
    except csv.Error:
        raise RulingError(
            "malformed_table",
            f"The table cannot be read past row {number:,}: a quotation mark is not closed or "
            "not doubled, or a cell is too long. Save it again as CSV.",
        ) from None


def _header(lines: list[bytes]) -> tuple[int, str, list[str]]:
    """The number, delimiter and headings of the first line that names a column of texts."""
    for number, line in enumerate((line.decode(_BYTES) for line in lines), 1):
        delimiter = max(_DELIMITERS, key=line.count)
        headings = [cell.strip().lower() for cell in next(csv.reader([line], delimiter=delimiter))]
        if "text" in _columns(headings):
            return number, delimiter, headings
    return 0, ",", []


def _columns(headings: list[str]) -> dict[str, int]:
    return {
        field: headings.index(name)
        for field, names in _HEADINGS.items()
        for name in reversed(names)
        if name in headings
    }


def _ruling(cells: list[str], columns: dict[str, int]) -> bytes:
    fields = {name: cells[place] for name, place in columns.items() if cells[place] not in _MISSING}
    try:
        decoded = {name: cell.encode(_BYTES).decode() for name, cell in fields.items()}
    except UnicodeError:  # Excel's plain "CSV"
        decoded = {n: cell.encode(_BYTES).decode("cp1252", "replace") for n, cell in fields.items()}
    return msgspec.json.encode({"text": "", **decoded})


def _ragged() -> RulingError:
    return RulingError(
        "malformed_table",
        "The row has not as many cells as the first. Put a cell's text in quotation marks.",
    )
