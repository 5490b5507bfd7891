"""Plain text: a paragraph a line, or hard-wrapped as pdftotext and the clipboard leave it."""

import re

from rulings.checks import check_length
from rulings.document import Block, Document
from rulings.errors import RulingError
from rulings.formats.markdown import is_markdown, without_marks
from rulings.formats.pasted import restored
from rulings.formats.wrapped import is_wrapped, unwrap, without_page_furniture

# No library chooses among these reliably, as none can be told that the text is German:
# charset-normalizer garbles short text, and chardet a Windows page that opens with scripts.
_ENCODINGS = (
    "utf-8", "cp1252", "mac-roman", "cp850", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be",
)  # fmt: skip
_GERMAN = re.compile(r"[ -~äöüÄÖÜ§€„“–\n]{2,}|(?<=[a-zäöü])ß")
_NOT_ASCII = re.compile(rb"[\x00\x80-\xff]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_WRAPPED_JSON = re.compile(r'\s*+(?:(?:```|//|/\*|#).*+\s*+){0,9}(?:\[\s*+)?\{\s*+"')
_SAMPLE = 2000
_MOST_CONTROL_SHARE = 0.05


def decode(data: bytes) -> str:
    """The text in these bytes: UTF-8, or else the usual encoding in which they read as German."""
    text = data.decode("utf-8", "replace")
    if "\x00" in text[:_SAMPLE] or "\ufffd" in text:
        telling = _NOT_ASCII.search(data)
        start = telling.start() // 4 * 4 if telling else 0
        sample = data[max(0, start - 4) : start + 10 * _SAMPLE]
        encoding = max(_ENCODINGS, key=lambda name: _germanness(sample.decode(name, "replace")))
        text = data.decode(encoding, "replace")
    opening = text[:_SAMPLE]
    if len(_CONTROL.findall(opening)) > _MOST_CONTROL_SHARE * len(opening):
        raise RulingError(
            "binary",
            "The input is neither text nor a file in a supported format. "
            "Send the ruling as text, PDF, HTML, XML, DOCX, ODT or RTF.",
        )
    return text.removeprefix("\ufeff")


def _germanness(text: str) -> int:
    return sum(map(len, _GERMAN.findall(text)))


def read_plain_text(text: str) -> Document:
    check_length(len(text))
    if _WRAPPED_JSON.match(text):
        raise RulingError(
            "malformed_json",
            "The JSON is a list, or has a comment or a code fence before it. "
            "Send one object, and nothing around it.",
        )
    text = restored(text)
    lines = without_page_furniture(without_marks(text) if is_markdown(text) else text)
    return Document(unwrap(lines) if is_wrapped(lines) else [Block(line) for line in lines if line])
