"""Rich Text, as it reads with all tracked changes accepted and without its notes.

Word processors write each automatic number out beside its paragraph, so nothing is counted here.
"""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rulings.document import Document
from rulings.errors import RulingError
from rulings.formats.markup import check_markup_size
from rulings.formats.office.items import BULLET, Item, document_of, row_items

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?\d{1,9})? ?|(?P<hex>(?:\\'[0-9a-fA-F]{2})++)"
    rb"|\\(?P<symbol>.)|(?P<brace>[{}])|(?P<text>[^\\{}\r\n]+)",
    re.DOTALL,
)
_NOT_TEXT = frozenset(
    b"fonttbl colortbl stylesheet info pict object footnote annotation fldinst listtable "
    b"listoverridetable header headerl headerr headerf footer footerl footerr footerf "
    b"nonshppict nonesttables shprslt sp pn xe tc".split()
)
_CHARACTERS = {
    b"line": "\n",
    b"tab": " ",
    b"emspace": " ",
    b"enspace": " ",
    b"emdash": "—",
    b"endash": "–",
    b"bullet": "•",
    b"lquote": "‘",
    b"rquote": "’",
    b"ldblquote": "“",
    b"rdblquote": "”",
    b"~": " ",
    b"_": "-",
    b"\\": "\\",
    b"{": "{",
    b"}": "}",
}
_PARAGRAPH_ENDS = (b"par", b"sect", b"page", b"nestcell", b"\n", b"\r")
_CODE_PAGES = {b"mac": "mac_roman", b"pc": "cp437", b"pca": "cp850"}
_DEEPEST = 500
_MOST_TOKENS = 2_000_000


@dataclass(frozen=True, slots=True)
class _Group:
    """What a pair of braces sets for the text inside it."""

    skipped: bool = False
    hidden: bool = False
    deleted: bool = False
    in_label: bool = False
    in_box: bool = False
    fallback_length: int = 1  # characters after \u, for readers that lack Unicode


def read_rtf(data: bytes) -> Document:
    check_markup_size(data, b"\\{", _MOST_TOKENS)
    reader = _Reader()
    position = data.index(b"{")
    while token := _TOKEN.search(data, position):
        position = token.end()
        if token["word"] == b"bin":
            position += max(0, int(token["number"] or 0))
        elif not reader.take(token):
            return document_of(reader.finish(), has_pictures=b"\\pict" in data)
    raise _damaged()


@dataclass(slots=True)
class _Reader:
    groups: list[_Group] = field(default_factory=lambda: [_Group()])
    items: list[Item] = field(default_factory=list)
    cells: list[list[Item]] = field(default_factory=list)
    cell_start: int | None = None  # where the open cell's paragraphs begin in `items`
    text: list[str] = field(default_factory=list)
    box: list[str] = field(default_factory=list)
    label: list[str] = field(default_factory=list)
    series: dict[bytes, int | None] = field(default_factory=dict)
    encoding: str = "cp1252"
    to_skip: int = 0
    optional: bool = False  # after \*, which opens what a reader may leave out

    def take(self, token: re.Match[bytes]) -> bool:
        """False at the brace that closes the file."""
        if brace := token["brace"]:
            return self._open() if brace == b"{" else self._close()
        if self.groups[-1].skipped:
            return True
        if word := token["word"] or token["symbol"]:
            self._control(word, int(token["number"]) if token["number"] else None)
        else:
            content = token["text"] or bytes.fromhex(token["hex"].replace(b"\\'", b"").decode())
            content, self.to_skip = content[self.to_skip :], max(0, self.to_skip - len(content))
            self._write(self._decoded(content, escaped=bool(token["hex"])))
        return True

    def finish(self) -> list[Item]:
        self._end_paragraph()
        return self.items + row_items(self.cells)

    def _decoded(self, content: bytes, escaped: bool) -> str:
        if not escaped:  # RTF is ASCII, so anything else was typed into it in an editor
            with suppress(UnicodeDecodeError):
                return content.decode()
        return content.decode(self.encoding, "replace")

    def _open(self) -> bool:
        if len(self.groups) > _DEEPEST:
            raise _damaged()
        self.groups.append(self.groups[-1])
        return True

    def _close(self) -> bool:
        if self.groups.pop().in_box and not self.groups[-1].in_box:
            self.items.append(Item(_joined(self.box)))
        self.to_skip = 0
        return len(self.groups) > 1

    def _control(self, word: bytes, number: int | None) -> None:
        optional, self.optional = self.optional, word == b"*"
        if word in _NOT_TEXT or (optional and word not in (b"shpinst", b"listtext", b"cs")):
            self._set(skipped=True)
        elif word == b"u" and number is not None:
            self._write(chr(number % 0x10000))
            self.to_skip = self.groups[-1].fallback_length
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        elif word in _PARAGRAPH_ENDS:
            self._end_paragraph()
        elif word in (b"intbl", b"trowd", b"cell", b"row"):
            self._table(word)
        elif word in (b"ls", b"ilvl"):
            self.series[word] = number
        elif word == b"ansicpg" or word in _CODE_PAGES:
            self.encoding = _encoding(_CODE_PAGES.get(word, f"cp{number}"))
        else:
            self._format(word, number)

    def _format(self, word: bytes, number: int | None) -> None:
        if word == b"v":
            self._set(hidden=number != 0)
        elif word in (b"deleted", b"mvf"):
            self._set(deleted=number != 0)
        elif word == b"plain":
            self._set(hidden=False, deleted=False)
        elif word in (b"listtext", b"pntext"):
            self._set(in_label=True)
        elif word == b"shptxt":
            self._set(in_box=True)
        elif word == b"uc" and number is not None:
            self.groups[-1] = replace(self.groups[-1], fallback_length=max(0, number))

    def _set(self, **switches: bool) -> None:
        self.groups[-1] = replace(self.groups[-1], **switches)

    def _table(self, word: bytes) -> None:
        if word == b"row":
            self.items += row_items(self.cells)
            self.cells, self.cell_start = [], None
            return
        if self.cell_start is None:
            self.cell_start = len(self.items)
        if word == b"cell":
            self._end_paragraph()
            self.cells.append(self.items[self.cell_start :])
            del self.items[self.cell_start :]

    def _write(self, text: str) -> None:
        group = self.groups[-1]
        if not (group.hidden or group.deleted):
            (self.box if group.in_box else self.label if group.in_label else self.text).append(text)

    def _end_paragraph(self) -> None:
        group = self.groups[-1]
        if group.in_box:
            self.box.append("\n")
        elif not group.deleted:
            label = _joined(self.label).strip()
            if label and not any(map(str.isalnum, label)):
                label = BULLET
            series = f"{self.series.get(b'ls')}.{self.series.get(b'ilvl') or 0}"
            self.items.append(Item(_joined(self.text), label, series))
            self.series.clear()
        else:
            self.label.clear()


def _joined(parts: list[str]) -> str:
    """Empty `parts` into one string. A character beyond 16 bits came as two halves."""
    text = "".join(parts).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    parts.clear()
    return text


def _encoding(name: str) -> str:
    try:
        return codecs.lookup("mac_roman" if name == "cp10000" else name).name
    except LookupError:
        return "cp1252"


def _damaged() -> RulingError:
    return RulingError("damaged_file", "The RTF is damaged or cut off. Download or save it again.")
