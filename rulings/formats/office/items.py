"""A word processor's paragraphs, and which of its lists counts the Randnummern."""

import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass

from rulings.checks import check_length
from rulings.document import Block, Document
from rulings.errors import MAX_BYTES, RulingError, TooLargeError
from rulings.formats import archives
from rulings.formats.flow import is_row_of_data, paragraphs_in
from rulings.formats.markup import Element, parse_xml
from rulings.formats.text import read_plain_text
from rulings.structure.outline import split_enumerators

BULLET = "-"

_MARGIN_LABEL = re.compile(r"(?:R[nz]\.? ?|\[)?(\d{1,4})\]?")
_ORDINAL_LABEL = re.compile(r"(\d{1,4})\.")
_FEWEST_ORDINALS = 5


@dataclass(slots=True)
class Item:
    text: str  # manual line breaks are "\n"
    label: str = ""  # its automatic number
    series: str = ""  # the list and level that count it


def row_items(cells: list[list[Item]]) -> list[Item]:
    filled = [[item for item in cell if item.label or item.text.strip()] for cell in cells]
    items = [item for cell in filled for item in cell]
    plain = 1 < len(items) == sum(map(bool, filled)) and not any(item.label for item in items)
    texts = [item.text.strip() for item in items]
    return [Item(" ".join(texts))] if plain and is_row_of_data(texts) else items


def document_of(items: list[Item], has_pictures: bool) -> Document:
    check_length(sum(len(item.label) + len(item.text) for item in items))
    if has_pictures and not any(item.text.strip() for item in items):
        raise RulingError(
            "scan_needs_ocr",
            "The file holds only pictures. Save it as PDF, and they will be read by OCR.",
        )
    margin_numbers = _margin_numbers(items)
    blocks = []
    for index, item in enumerate(items):
        number = margin_numbers.get(index)
        is_typed = item.label == BULLET and split_enumerators(item.text)[0]
        text = item.text if number is not None or is_typed else f"{item.label} {item.text}"
        paragraphs = paragraphs_in([" ".join(line.split()) for line in text.split("\n")])
        blocks += [Block("".join(paragraphs[:1]), number), *map(Block, paragraphs[1:])]
    if margin_numbers:
        return Document([block for block in blocks if block.text or block.margin_number])
    # What was pasted from a PDF has a paragraph for each line.
    return read_plain_text("\n".join(block.text for block in blocks))


def xml_part(archive: zipfile.ZipFile, name: str) -> Element | None:
    """A part of a DOCX or an ODT, or None if it has no such part."""
    if (entry := archive.NameToInfo.get(name)) is None:
        return None
    if entry.file_size > MAX_BYTES:
        raise TooLargeError(
            "too_large",
            f"The file unpacks to more than {MAX_BYTES // 1_000_000} MB. Send the ruling alone.",
        )
    return parse_xml(archives.unpack(archive, entry))


def not_a_text() -> RulingError:
    return RulingError(
        "unsupported_format",
        "This office file is not a text document. Send the ruling as DOCX, ODT, RTF or PDF.",
    )


def _margin_numbers(items: list[Item]) -> dict[int, int]:
    """Each Randnummer by its item's place: the longest list whose labels are plain numbers."""
    plain: dict[str, dict[int, int]] = defaultdict(dict)
    ordinals: dict[str, dict[int, int]] = defaultdict(dict)
    for index, item in enumerate(items):
        if match := _MARGIN_LABEL.fullmatch(item.label):
            plain[item.series][index] = int(match[1])
        elif match := _ORDINAL_LABEL.fullmatch(item.label):
            ordinals[item.series][index] = int(match[1])
    if plain:  # a list that is continued after an interruption may get a new name
        longest = max(plain.values(), key=len)
        continued = [numbers for numbers in plain.values() if min(numbers.values()) > 1]
        return {at: n for numbers in (longest, *continued) for at, n in numbers.items()}
    # "12." is a Randnummer too, where it never starts again and the outline is typed after it.
    for numbers in ordinals.values():
        outlined = any(split_enumerators(items[index].text)[0] for index in numbers)
        if outlined and len(set(numbers.values())) == len(numbers) >= _FEWEST_ORDINALS:
            return numbers
    return {}
