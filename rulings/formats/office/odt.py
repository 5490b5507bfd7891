"""OpenDocument texts, as they read with all tracked changes accepted and without their notes."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass

from rulings.document import Document
from rulings.errors import RulingError
from rulings.formats.markup import Element, local_name
from rulings.formats.numerals import integer
from rulings.formats.office.counting import LEVELS, Counter, Level
from rulings.formats.office.items import (
    BULLET,
    Item,
    document_of,
    not_a_text,
    row_items,
    xml_part,
)

_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
_LIST_FORMAT = (
    "{urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0}num-list-format"
)
_PLACEHOLDER = re.compile(r"%(\d)%")
_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}
_NOT_TEXT = frozenset(
    {"note", "annotation", "tracked-changes", "number", "title", "desc", "binary-data"}
)
_OUTLINE = "Outline"
_DEEPEST_INHERITANCE = 20


def read_odt(archive: zipfile.ZipFile) -> Document:
    manifest = xml_part(archive, "META-INF/manifest.xml")
    if manifest is not None and manifest.find(".//{*}encryption-data") is not None:
        raise RulingError("encrypted", "The file has a password. Save it without one.")
    content = xml_part(archive, "content.xml")
    body = None if content is None else content.find("{*}body/{*}text")
    if content is None or body is None:
        raise not_a_text()
    styles = xml_part(archive, "styles.xml")
    reader = _Body([content] if styles is None else [styles, content])
    has_pictures = any(name.startswith("Pictures/") for name in archive.namelist())
    return document_of(list(reader.items(body)), has_pictures)


@dataclass(slots=True)
class _List:
    name: str
    style: str
    counter: Counter


class _Body:
    def __init__(self, parts: list[Element]) -> None:
        self._styles = {
            style.get(f"{_STYLE}name", ""): style
            for part in parts
            for style in part.iter(f"{_STYLE}style")
        }
        self._hidden = {
            name
            for name, style in self._styles.items()
            if style.find(f"{_STYLE}text-properties[@{_TEXT}display='none']") is not None
        }
        self._levels = {
            style.get(f"{_STYLE}name", _OUTLINE): _levels(style)
            for part in parts
            for style in part.iter(f"{_TEXT}list-style", f"{_TEXT}outline-style")
        }
        self._outline = _List(_OUTLINE, _OUTLINE, Counter())
        self._by_id: dict[str, _List] = {}
        self._last_by_style = {_OUTLINE: self._outline}
        self._list_count = 0

    def items(self, container: Element) -> Iterator[Item]:
        for child in container:
            yield from self._block(child)

    def _block(self, element: Element) -> Iterator[Item]:
        name = local_name(element)
        if name == "p":
            yield from self._paragraph(element)
        elif name == "h":
            yield from self._paragraph(element, *self._heading_label(element))
        elif name == "list":
            yield from self._list(element, self._open_list(element), 0)
        elif name == "table-row":
            yield from row_items([list(self.items(cell)) for cell in element])
        elif name not in _NOT_TEXT:
            yield from self.items(element)

    def _paragraph(self, paragraph: Element, label: str = "", series: str = "") -> Iterator[Item]:
        boxes: list[Item] = []
        text = "".join(self._text(paragraph, boxes))
        yield from boxes
        yield Item(text, label, series)

    def _text(self, parent: Element, boxes: list[Item]) -> Iterator[str]:
        if parent.get(f"{_TEXT}style-name") in self._hidden:
            return
        yield (parent.text or "").replace("\n", " ")
        for child in parent:
            name = local_name(child)
            if name in _CHARACTERS:
                yield _CHARACTERS[name]
            elif name in ("frame", "custom-shape"):
                boxes += self.items(child)
            elif name not in _NOT_TEXT:
                yield from self._text(child, boxes)
            yield (child.tail or "").replace("\n", " ")

    def _open_list(self, element: Element) -> _List:
        style = element.get(f"{_TEXT}style-name") or self._list_style(element.find(".//{*}p")) or ""
        continued = self._by_id.get(element.get(f"{_TEXT}continue-list", ""))
        if continued is None and element.get(f"{_TEXT}continue-numbering") == "true":
            continued = self._last_by_style.get(style)
        self._list_count += 1
        name = continued.name if continued else str(self._list_count)
        opened = _List(name, style, continued.counter if continued else Counter())
        self._by_id[element.get(_XML_ID, "#")] = self._last_by_style[style] = opened
        return opened

    def _list(self, element: Element, counted: _List, depth: int) -> Iterator[Item]:
        for entry in element:
            unlabelled = local_name(entry) == "list-item"  # and not a header
            for child in entry:
                name = local_name(child)
                if name == "list":
                    yield from self._list(child, counted, depth + 1)
                elif name in ("p", "h"):
                    label = self._count(counted, depth, entry) if unlabelled else ()
                    yield from self._paragraph(child, *label)
                unlabelled = unlabelled and name not in ("list", "p", "h")

    def _heading_label(self, heading: Element) -> tuple[str, ...]:
        # An empty list style on a heading switches the outline's numbering off.
        if heading.get(f"{_TEXT}is-list-header") == "true" or self._list_style(heading) == "":
            return ()
        depth = max(integer(heading.get(f"{_TEXT}outline-level"), 1), 1) - 1
        return self._count(self._outline, depth, heading)

    def _count(self, counted: _List, depth: int, entry: Element) -> tuple[str, ...]:
        levels = self._levels.get(entry.get(f"{_TEXT}style-override") or counted.style, {})
        start = entry.get(f"{_TEXT}start-value")
        restart = None if start is None else integer(start, 1)
        label = counted.counter.next_label(levels, min(depth, LEVELS - 1), restart)
        return label, f"{counted.name}.{depth}"

    def _list_style(self, paragraph: Element | None) -> str | None:
        name = None if paragraph is None else paragraph.get(f"{_TEXT}style-name")
        for _ in range(_DEEPEST_INHERITANCE):
            if name is None or (style := self._styles.get(name)) is None:
                break
            if (list_style := style.get(f"{_STYLE}list-style-name")) is not None:
                return list_style
            name = style.get(f"{_STYLE}parent-style-name")
        return None


def _levels(style: Element) -> dict[int, Level]:
    levels: dict[int, Level] = {}
    for rule in style:
        number = min(integer(rule.get(f"{_TEXT}level"), 1), LEVELS - 1)
        first = max(1, number + 1 - integer(rule.get(f"{_TEXT}display-levels"), 1))
        numerals = ".".join(f"%{level}" for level in range(first, number + 1))
        template = f"{rule.get(f'{_STYLE}num-prefix', '')}{numerals}"
        template += rule.get(f"{_STYLE}num-suffix", "")
        if exact := rule.get(_LIST_FORMAT):  # LibreOffice's own, which can say "aa)"
            template = _PLACEHOLDER.sub(r"%\1", exact)
        if local_name(rule) in ("list-level-style-bullet", "list-level-style-image"):
            template = BULLET
        start = integer(rule.get(f"{_TEXT}start-value"), 1)
        levels.setdefault(number - 1, Level(template, rule.get(f"{_STYLE}num-format", ""), start))
    return levels
