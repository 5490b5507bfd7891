"""Which reader a file needs, known by its content: names and Content-Types mislead.

Readers are imported on first use, so that plain text never waits for PDFium or lxml.
"""

import re

from rulings.document import Document
from rulings.errors import MAX_BYTES, RulingError, TooLargeError

_FORMATS = "PDF, DOCX, ODT, RTF, HTML, XML, JSON or plain text"
_PDF = re.compile(rb"(?<![\w(] )%PDF-\d")
_PDF_HEADER_REACH = 1024  # PDF viewers allow this much before the header
_RTF = re.compile(rb"(?:\xef\xbb\xbf)?\s{0,99}\{\\rtf")
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLE = b"\xd0\xcf\x11\xe0"
_OLE_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|BM.{4}\x00{4}|RIFF.{4}WEBP"
    rb"|.{4}ftyp(?:hei|mif|avif)",
    re.DOTALL,
)
_OTHER_ARCHIVES = (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ")
_SAVED_PAGE = re.compile(rb"^content-type:\s*multipart/related", re.IGNORECASE | re.MULTILINE)

_SNIFFED = 4096
_XML_ROOT = re.compile(r"<(?:dokument|byrecht-rspr)[\s>]")
_HTML = re.compile(
    r"(?<!\w )<(?:!doctype\s+html|html|head|body)[\s>]"
    r"|\A\s*<(?:!--|(?:div|p|h[1-6]|dl|table|span|article|section|main|meta|title|pre)[\s>])",
    re.IGNORECASE,
)
_LINE_END_TAG = re.compile(r"(?<!\w )(?:<br ?/?>|</p>)", re.IGNORECASE)
_FEWEST_LINE_END_TAGS = 5


def read_document(data: bytes) -> Document:
    """Read a file in any supported format, or raise a `RulingError` that says why not."""
    if not data.startswith(_ZIP):
        return _read_unpacked(data)
    _check_size(data)
    from rulings.readers.zipped import read_zip

    return read_zip(data, _read_unpacked)


def _read_unpacked(data: bytes) -> Document:
    _check_size(data)
    if _PDF.search(data, 0, _PDF_HEADER_REACH):
        from rulings.readers.pdf import read_pdf

        return read_pdf(data)
    if _RTF.match(data):
        from rulings.readers.office.rtf import read_rtf

        return read_rtf(data)
    if _SAVED_PAGE.search(data, 0, _SNIFFED):
        from rulings.readers.html import read_mhtml

        return read_mhtml(data)
    _refuse_known_binaries(data)
    from rulings.readers.text import decode

    return _read_characters(decode(data))


def _read_characters(text: str) -> Document:
    return _read_json(text) if _start(text).startswith("{") else read_markup_or_text(text)


def read_markup_or_text(text: str) -> Document:
    """Also for the `text` of JSON, into which scrapers put a page's source."""
    start = _start(text)
    is_html = "<" in start and (  # which spares plain text two slow searches
        _HTML.search(start) or len(_LINE_END_TAG.findall(start)) >= _FEWEST_LINE_END_TAGS
    )
    if _XML_ROOT.search(start) or (start.startswith("<?xml") and not is_html):
        from rulings.readers.xml import read_xml

        return read_xml(text)
    if is_html:
        from rulings.readers.html import read_html

        return read_html(text)
    from rulings.readers.text import read_plain_text

    return read_plain_text(text)


def _start(text: str) -> str:
    return text[:_SNIFFED].lstrip() or text.lstrip()[:_SNIFFED]


def _read_json(text: str) -> Document:
    if '"content"' in text:
        from rulings.readers.open_legal_data import read_case

        if document := read_case(text):
            return document
    from rulings.readers.verdict import read_json

    return read_json(text)


def _check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise TooLargeError(
            "too_large",
            f"The file is larger than {MAX_BYTES // 1_000_000} MB. Send one ruling at a time, "
            "without attachments or pictures.",
        )


def _refuse_known_binaries(data: bytes) -> None:
    if data.startswith(_OLE):
        if _OLE_ENCRYPTED in data:
            raise RulingError("encrypted", "The Word file has a password. Save it without one.")
        raise RulingError(
            "old_word_file",
            "This is an old Office file, such as a .doc. Save it as DOCX or PDF and send that.",
        )
    if _PICTURE.match(data):
        raise RulingError(
            "picture",
            "This is a picture, which holds no text. Run OCR (text recognition) on it, or send "
            f"the ruling as {_FORMATS}.",
        )
    if data.startswith(_OTHER_ARCHIVES + _ZIP):
        raise RulingError(
            "unsupported_format", f"This is a packed file. Unpack it and send {_FORMATS}."
        )
    if data.startswith(b"bplist"):
        raise RulingError(
            "unsupported_format", "This is a Safari web archive. Save the page as HTML or PDF."
        )
