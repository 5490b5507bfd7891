"""The HTML, RTF or text that a generator has put into a Word file whole, as an `altChunk`."""

import posixpath
import zipfile
from collections.abc import Callable

from rulings.document import Document
from rulings.errors import MAX_BYTES, RulingError, TooLargeError
from rulings.formats import archives
from rulings.formats.markup import Element
from rulings.formats.office.items import xml_part

_READABLE = (".htm", ".html", ".xhtml", ".mht", ".mhtml", ".rtf", ".txt", ".dat")
_SAVE_AGAIN = "Open it in Word, save it, and send it again."
_MOST = 200


def embedded_documents(
    archive: zipfile.ZipFile, main: str, root: Element, read: Callable[[bytes], Document]
) -> dict[Element, Document]:
    """By the element of the part `main` that stands for each."""
    chunks = list(root.iter("{*}altChunk"))
    if not chunks:
        return {}
    relations = xml_part(archive, f"word/_rels/{posixpath.basename(main)}.rels")
    targets = {} if relations is None else {r.get("Id"): r.get("Target") for r in relations}
    entries = [_entry(archive, targets.get(_relation(chunk)) or "") for chunk in chunks]
    if len(entries) > _MOST or sum(entry.file_size for entry in entries) > MAX_BYTES:
        raise TooLargeError("too_large", f"The Word file embeds too much. {_SAVE_AGAIN}")
    parts = zip(chunks, entries, strict=True)
    return {chunk: read(archives.unpack(archive, entry)) for chunk, entry in parts}


def _relation(chunk: Element) -> str:
    return next((str(value) for key, value in chunk.items() if str(key).endswith("}id")), "")


def _entry(archive: zipfile.ZipFile, target: str) -> zipfile.ZipInfo:
    name = posixpath.normpath(posixpath.join("/word", target)).lstrip("/")
    if name not in archive.NameToInfo or not name.lower().endswith(_READABLE):
        raise RulingError(
            "unsupported_format", f"The Word file embeds another that is not read. {_SAVE_AGAIN}"
        )
    return archive.NameToInfo[name]
