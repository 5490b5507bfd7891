"""An HTML or XML tree as paragraphs, with the Randnummern that its markup states."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass

from lxml import etree

from rulings.checks import check_length
from rulings.errors import RulingError, TooLargeError
from rulings.formats.flow import is_row_of_data, paragraphs_in
from rulings.formats.numerals import integer, numeral
from rulings.german.characters import clean
from rulings.german.words import word_set
from rulings.structure.outline import split_enumerators

Element = etree._Element

MAX_NODES = 1_000_000

HEADING_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_BLOCK_TAGS = HEADING_TAGS | word_set("""
    address article blockquote body caption center dd details div dl dt fieldset figcaption figure
    form header hr li main ol p pre section summary table td th tr ul
""")
_MARGIN_CLASS = re.compile(
    r"(?:^|[\s_-])(?:rdn?r?|rn|rz|randn\w*|randziffer|absatzrechts)(?:$|\s)", re.IGNORECASE
)
_MARGIN_ANCHOR = re.compile(r"(?:rd|rn|abs)[_-]?\d+")
_MARGIN_TEXT = re.compile(r"(?:Randnummer|Rn\.?)?\s*(\d{1,4})", re.IGNORECASE)
_MARGIN_ATTRIBUTES = ("data-rd", "data-rdn", "data-rn")


@dataclass(slots=True)
class Piece:
    """A paragraph, and the element that it stands in."""

    text: str
    element: Element
    margin_number: int | None = None
    is_link: bool = False  # all of its text is clickable


def check_markup_size(content: bytes, marks: bytes = b"<=", limit: int = MAX_NODES) -> None:
    """Each tag or attribute costs far more time and memory than its few bytes."""
    if sum(map(content.count, marks)) > limit:
        raise TooLargeError(
            "too_much_markup",
            f"The file has more than {limit:,} pieces of markup. Send the ruling alone, or as "
            "plain text.",
        )


def parse_xml(content: bytes, encoding: str | None = None) -> Element:
    """Parse without loading a DTD, expanding an entity or touching the network."""
    check_markup_size(content)
    parser = etree.XMLParser(
        encoding=encoding,
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise RulingError(
            "damaged_file",
            f"The file's XML is damaged or cut off at line {error.lineno}. "
            "Download or save it again.",
        ) from None  # libxml2's message quotes the text
    declarations = root.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():  # type: ignore[union-attr]
        raise RulingError(
            "xml_entities",
            "The XML declares entities, which are never expanded. Send the file as the portal "
            "serves it.",
        )
    return root


def pieces_of(root: Element, skip: Callable[[Element], bool] = lambda _: False) -> list[Piece]:
    """The paragraphs under `root` in reading order, leaving out the elements to `skip`."""
    collector = _Collector(root)
    walk = etree.iterwalk(root, events=("start", "end"))
    skipped = None
    for event, element in walk:
        if event == "start":
            if skip(element) or not collector.open(element):
                skipped = element
                walk.skip_subtree()
            continue
        if element is not skipped:
            collector.close(element)
        if element.tail and element is not root:
            collector.write(element.tail)
    collector.flush()
    return collector.pieces


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def text_of(element: Element) -> str:
    return clean("".join(map(str, element.itertext())))


class _Collector:
    def __init__(self, root: Element) -> None:
        self.pieces: list[Piece] = []
        self._blocks = [root]
        self._lines: list[str] = []
        self._parts: list[str] = []
        self._length = 0
        self._link_depth = 0
        self._has_plain_text = False
        self._margin_number: int | None = None
        self._label = ""
        self._list_counts: list[int] = []
        self._row_starts: list[int] = []

    def open(self, element: Element) -> bool:
        """Start on an element. False if its content is not part of the text."""
        tag = element.tag
        if not isinstance(tag, str):  # an entity such as &nbsp;, named in a DTD that we never load
            self.write(html.unescape(element.text or ""))
            return False
        if tag in _BLOCK_TAGS:
            self.flush()
        if (number := _printed_margin_number(element)) is not None:
            self.flush()
            self._margin_number = number
            return False
        if tag == "sup" and _is_note_mark(element):
            return False
        if (number := _stated_margin_number(element)) is not None:
            self.flush()
            self._margin_number = number
        self._open_structure(element, numbered=number is not None)
        if text := element.text:
            # A style sheet, which we do not read, sets the ECLI off from the docket.
            self.write(f" {text}" if text.startswith("ECLI:") else text)
        return True

    def close(self, element: Element) -> None:
        tag = element.tag
        if tag in _BLOCK_TAGS:
            self.flush()
            self._blocks.pop()
            if tag == "ol":
                self._list_counts.pop()
            elif tag == "li":
                self._label = ""
            elif tag == "tr":
                self._join_row(self._row_starts.pop(), element)
        elif tag == "a" and element.get("href"):
            self._link_depth -= 1

    def write(self, text: str) -> None:
        self._length += len(text.strip())
        check_length(self._length)
        self._parts.append(text)
        if not self._link_depth and not self._has_plain_text:
            self._has_plain_text = any(map(str.isalnum, text))

    def flush(self) -> None:
        if not self._parts and not self._lines:
            return
        self._break_line()
        for text in paragraphs_in(self._lines):
            self._add(text)
        self._lines.clear()
        self._has_plain_text = False

    def _open_structure(self, element: Element, numbered: bool) -> None:
        tag = element.tag
        if tag in _BLOCK_TAGS:
            self._blocks.append(element)
            if tag == "ol":
                self._list_counts.append(integer(element.get("start"), 1) - 1)
            elif tag == "li" and not numbered:
                self._count_item(element)
            elif tag == "tr":
                self._row_starts.append(len(self.pieces))
        elif tag == "br":
            self._break_line()
        elif tag == "a" and element.get("href"):
            self._link_depth += 1

    def _count_item(self, item: Element) -> None:
        parent = item.getparent()
        if parent is not None and parent.tag == "ol" and self._list_counts:
            self._list_counts[-1] = integer(item.get("value"), self._list_counts[-1] + 1)
            self._label = numeral(self._list_counts[-1], parent.get("type", "1")) + "."

    def _break_line(self) -> None:
        self._lines.append(" ".join("".join(self._parts).split()))
        self._parts.clear()

    def _add(self, text: str) -> None:
        if self._label and not split_enumerators(text)[0]:
            text = f"{self._label} {text}"
        number = self._margin_number
        if number is not None and self.pieces and self.pieces[-1].text == str(number):
            self.pieces.pop()  # the same number, printed in a cell of its own
        is_link = not self._has_plain_text and any(map(str.isalnum, text))
        self.pieces.append(Piece(text, self._blocks[-1], number, is_link))
        self._margin_number, self._label = None, ""

    def _join_row(self, start: int, row: Element) -> None:
        cells = self.pieces[start:]
        if not 1 < len(cells) <= len(row) or row.find("th") is not None:
            return
        if any(c.margin_number for c in cells) or not is_row_of_data([c.text for c in cells]):
            return
        first = cells[0]
        first.text = " ".join(cell.text for cell in cells)
        first.is_link = all(cell.is_link for cell in cells)
        del self.pieces[start + 1 :]


def _printed_margin_number(element: Element) -> int | None:
    """The number, if this element holds a Randnummer and nothing else."""
    if len(element) > 3 or not (
        element.tag == "dt"
        or _MARGIN_CLASS.search(element.get("class", ""))
        or _MARGIN_ANCHOR.fullmatch(element.get("name") or element.get("id", ""))
    ):
        return None
    if any(len(grandchild) for child in element for grandchild in child):
        return None
    match = _MARGIN_TEXT.fullmatch(text_of(element))
    return int(match[1]) if match else None


def _stated_margin_number(element: Element) -> int | None:
    """The Randnummer that an attribute gives to the text that follows."""
    for name in ("nr",) if element.tag == "rd" else _MARGIN_ATTRIBUTES:
        if value := element.get(name):
            return integer(value.strip(), 0) or None
    return None


def _is_note_mark(superscript: Element) -> bool:
    """Whether this is a footnote's link, or the number of a sentence in a quoted statute."""
    if superscript.find("a") is not None:
        return True
    return (superscript.text or "").isdecimal() and (superscript.tail or "")[:1].isupper()
