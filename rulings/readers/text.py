"""Plain text: a paragraph a line, or hard-wrapped as pdftotext and the clipboard leave it."""

import re

from rulings.checks import check_length
from rulings.document import Block, Document
from rulings.errors import RulingError
from rulings.readers.wrapped import is_wrapped, unwrap, without_page_furniture

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman", "cp850"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 2000
_MOST_CONTROL_SHARE = 0.05


def decode(data: bytes) -> str:
    """The text in these bytes, in any encoding that German files usually have."""
    text = data.decode("utf-8-sig", "replace")
    if "\x00" in text[:_SAMPLE] or ("\ufffd" in text and "\ufffd".encode() not in data):
        from charset_normalizer import from_bytes  # slow to import, and UTF-8 does not need it

        text = str(
            from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best() or "\x00"
        )
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > _MOST_CONTROL_SHARE * len(sample):
        raise RulingError(
            "binary",
            "The input is neither text nor a file in a supported format. "
            "Send the ruling as text, PDF, HTML, XML, DOCX, ODT or RTF.",
        )
    return text.removeprefix("\ufeff")


def read_plain_text(text: str) -> Document:
    check_length(len(text))
    lines = without_page_furniture(text)
    paragraphs = unwrap(lines) if is_wrapped(lines) else lines
    return Document([Block(paragraph) for paragraph in paragraphs if paragraph])
