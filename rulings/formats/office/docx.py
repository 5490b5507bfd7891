"""Word files, as they read with all tracked changes accepted and without their notes."""

import itertools
import re
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator

from rulings.document import Document
from rulings.formats.markup import Element, local_name
from rulings.formats.numerals import integer
from rulings.formats.office.counting import LEVELS, Counter, Level
from rulings.formats.office.embedded import embedded_documents
from rulings.formats.office.items import (
    BULLET,
    Item,
    document_of,
    not_a_text,
    row_items,
    xml_part,
)

_STYLES = {
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "none": "",
}
_CHARACTERS = {
    "tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\u00ad",
}  # fmt: skip
# "Fallback" repeats a text box for older programs.
_NOT_TEXT = frozenset({"pPr", "rPr", "sdtPr", "del", "moveFrom", "Fallback"})
_SYMBOL_FONT = str.maketrans(
    "abgdemp-\xa0\xa3\xae\xb3\xb4\xb7\xb9\xbb\xbe\xde", "αβγδεμπ–€≤→≥×•≠≈–⇒"
)
_OFF = ("0", "false", "off")
_DEEPEST_INHERITANCE = 20


def read_docx(archive: zipfile.ZipFile, read_embedded: Callable[[bytes], Document]) -> Document:
    names = archive.namelist()
    main = min(
        (n for n in names if n.startswith("word/document") and n.endswith(".xml")), default=""
    )
    root = xml_part(archive, main)
    if root is None:
        raise not_a_text()
    styles = _by_id(xml_part(archive, "word/styles.xml"), "style", "styleId")
    embedded = embedded_documents(archive, main, root, read_embedded)
    if len(embedded) == 1 and not any((t.text or "").strip() for t in root.iter("{*}t")):
        return next(iter(embedded.values()))
    body = _Body(_Lists(xml_part(archive, "word/numbering.xml"), styles), styles, embedded)
    has_pictures = any(name.startswith("word/media/") for name in names)
    return document_of(list(body.items(root)), has_pictures)


class _Body:
    def __init__(
        self, lists: "_Lists", styles: dict[str, Element], embedded: dict[Element, Document]
    ) -> None:
        self._embedded = embedded
        self._hiding_styles = {style for style in styles if _hides(styles, style)}
        self._lists = lists
        self._autonum = itertools.count(1)

    def items(self, container: Element) -> Iterator[Item]:
        pending: list[str] = []  # the text of paragraphs whose end was deleted, moved or hidden
        for child in container:
            name = local_name(child)
            if name == "p":
                boxes: list[Item] = []
                hidden = self._is_hiding(child.find("{*}pPr"), "pStyle")
                pending.append("".join(self._text(child, boxes, hidden)))
                yield from boxes
                if not self._is_gone(child.find("{*}pPr/{*}rPr"), hidden):
                    yield Item("".join(pending), *self._lists.label(child.find("{*}pPr")))
                    pending.clear()
            elif child in self._embedded:
                blocks = self._embedded[child].blocks
                yield from (Item(b.text, str(b.margin_number or ""), "embedded") for b in blocks)
            elif name == "tr":
                if child.find("{*}trPr/{*}del") is None:
                    yield from row_items([list(self.items(cell)) for cell in child])
            elif name not in _NOT_TEXT:
                yield from self.items(child)
        if pending:
            yield Item("".join(pending))

    def _text(self, parent: Element, boxes: list[Item], hidden: bool) -> Iterator[str]:
        for child in parent:
            name = local_name(child)
            if name == "t":
                yield (child.text or "").replace("\n", " ")
            elif name == "sym":
                yield _symbol(child)
            elif name in _CHARACTERS:
                yield _CHARACTERS[name]
            elif name == "txbxContent":
                boxes += self.items(child)
            elif name == "instrText" and (child.text or "").split()[:1] == ["AUTONUM"]:
                yield f"[{next(self._autonum)}] "  # the one field whose result is not stored
            elif name not in _NOT_TEXT and not (
                name == "r" and self._is_gone(child.find("{*}rPr"), hidden)
            ):
                yield from self._text(child, boxes, hidden)

    def _is_gone(self, properties: Element | None, in_hidden_paragraph: bool) -> bool:
        """Whether a run or a paragraph's end does not show."""
        if properties is None:
            return in_hidden_paragraph
        set_here = {local_name(child): child for child in properties}
        if "del" in set_here or "moveFrom" in set_here:
            return True
        if "vanish" in set_here:
            return _is_on(set_here["vanish"])
        return in_hidden_paragraph != self._is_hiding(properties, "rStyle")  # styles toggle it

    def _is_hiding(self, properties: Element | None, kind: str) -> bool:
        return bool(self._hiding_styles) and _value(properties, kind) in self._hiding_styles


class _Lists:
    """The lists that numbering.xml defines, and the styles that use them."""

    def __init__(self, numbering: Element | None, styles: dict[str, Element]) -> None:
        self._styles = styles
        self._definitions = _by_id(numbering, "abstractNum", "abstractNumId")
        self._lists = _by_id(numbering, "num", "numId")
        self._rules: dict[str, tuple[str, dict[int, Level]]] = {}
        self._defined_levels: dict[str, dict[int, Level]] = {}
        self._style_places: dict[str, tuple[str, str]] = {}
        self._restarts: dict[tuple[str, int], int] = {}
        self._counters: dict[str, Counter] = defaultdict(Counter)

    def label(self, properties: Element | None) -> tuple[str, str]:
        """Count a paragraph, and return its label and series."""
        style = _value(properties, "pStyle")
        if style not in self._style_places:
            self._style_places[style] = self._place_of_style(style)
        list_id, level = self._style_places[style]
        list_id = _value(properties, "numPr/numId") or list_id
        if list_id not in self._lists:
            return "", ""
        depth = min(integer(_value(properties, "numPr/ilvl") or level, 0), LEVELS - 1)
        if list_id not in self._rules:
            self._rules[list_id] = self._rules_of(list_id)
        definition, levels = self._rules[list_id]
        restart = self._restarts.pop((list_id, depth), None)
        # Lists that share a definition go on counting from each other.
        return self._counters[definition].next_label(
            levels, depth, restart
        ), f"{definition}.{depth}"

    def _place_of_style(self, style: str) -> tuple[str, str]:
        list_id = level = ""
        for element in _lineage(self._styles, style):
            list_id = list_id or _value(element, "pPr/numPr/numId")
            level = level or _value(element, "pPr/numPr/ilvl")
        return list_id, level

    def _rules_of(self, list_id: str) -> tuple[str, dict[int, Level]]:
        definition = _value(self._lists[list_id], "abstractNumId")
        if link := _value(self._definitions.get(definition), "numStyleLink"):
            definition = _value(self._lists.get(self._place_of_style(link)[0]), "abstractNumId")
        if definition not in self._defined_levels:
            self._defined_levels[definition] = _levels(self._definitions.get(definition))
        levels = dict(self._defined_levels[definition])
        for depth, override in _by_id(self._lists[list_id], "lvlOverride", "ilvl").items():
            levels |= _levels(override)
            if start := _value(override, "startOverride"):
                self._restarts[list_id, integer(depth, 0)] = integer(start, 1)
        return definition, levels


def _lineage(styles: dict[str, Element], style: str) -> Iterator[Element]:
    """A style, and those that it is based on."""
    for _ in range(_DEEPEST_INHERITANCE):
        if (element := styles.get(style)) is None:
            return
        yield element
        style = _value(element, "basedOn")


def _hides(styles: dict[str, Element], style: str) -> bool:
    switches = (element.find("{*}rPr/{*}vanish") for element in _lineage(styles, style))
    return _is_on(next((switch for switch in switches if switch is not None), None))


def _symbol(symbol: Element) -> str:
    """A character from Word's "Insert Symbol", which names it by font and code."""
    code, font = _attribute(symbol, "char"), _attribute(symbol, "font")
    if not re.fullmatch("[0-9A-Fa-f]{1,4}", code) or "dings" in font:
        return ""
    number = int(code, 16)
    character = chr(number & 0xFF if number >> 8 == 0xF0 else number)
    return character.translate(_SYMBOL_FONT) if font == "Symbol" else character


def _levels(definition: Element | None) -> dict[int, Level]:
    levels = {}
    for depth, level in _by_id(definition, "lvl", "ilvl").items():
        style = _value(level, "numFmt")
        template = BULLET if style == "bullet" else _value(level, "lvlText")
        levels[min(integer(depth, 0), LEVELS)] = Level(
            template=template + "." * (style == "ordinal"),
            style=_STYLES.get(style, "1"),
            start=integer(_value(level, "start"), 0),
            restarts=_value(level, "lvlRestart") != "0",
        )
    return levels


def _attribute(element: Element, name: str) -> str:
    """An attribute in the element's own namespace, which differs in "Strict Open XML"."""
    return element.get(str(element.tag).removesuffix(local_name(element)) + name, "")


def _value(parent: Element | None, path: str) -> str:
    element = None if parent is None else parent.find("{*}" + path.replace("/", "/{*}"))
    return "" if element is None else _attribute(element, "val")


def _by_id(parent: Element | None, tag: str, attribute: str) -> dict[str, Element]:
    children = [] if parent is None else parent.findall("{*}" + tag)
    return {
        _attribute(child, attribute): child for child in children if _attribute(child, attribute)
    }


def _is_on(switch: Element | None) -> bool:
    return switch is not None and _attribute(switch, "val") not in _OFF
