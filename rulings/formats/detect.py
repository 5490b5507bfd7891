"""Which reader a file needs, known by its content: names and Content-Types mislead.

Readers are imported on first use, so that plain text never waits for PDFium or lxml.
"""

import re

from rulings.document import Document
from rulings.errors import MAX_BYTES, RulingError, TooLargeError
from rulings.formats.markup_or_text import SNIFFED, read_markup_or_text, start_of

_FORMATS = "PDF, DOCX, ODT, RTF, HTML, XML, JSON or plain text"
_PDF = re.compile(rb"(?<![\w(] )%PDF-\d")
_PDF_HEADER_REACH = 1024  # PDF viewers allow this much before the header
_RTF = re.compile(rb"(?:\xef\xbb\xbf)?\s{0,99}\{\\rtf")
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLE = b"\xd0\xcf\x11\xe0"
_OLE_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|BM.{4}\x00{4}|RIFF.{4}WEBP"
    rb"|.{4}ftypavif",
    re.DOTALL,
)
_HEIC = (b"ftyphei", b"ftypmif")
_OTHER_ARCHIVES = (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ")
_SAVED_PAGE = re.compile(rb"^content-type:\s*multipart/related", re.IGNORECASE | re.MULTILINE)


def read_document(data: bytes, ocr_seconds: float | None = None) -> Document:
    """Read a file in any supported format, or raise a `RulingError` that says why not.

    A scan that would take longer than `ocr_seconds` is refused at once.
    """
    if not data.startswith(_ZIP):
        return _read_unpacked(data, ocr_seconds)
    _check_size(data)
    from rulings.formats.zipped import read_zip

    return read_zip(data, lambda packed: _read_unpacked(packed, ocr_seconds))


def _read_unpacked(data: bytes, ocr_seconds: float | None) -> Document:
    _check_size(data)
    if _PDF.search(data, 0, _PDF_HEADER_REACH):
        from rulings.formats.pdf import read_pdf

        return read_pdf(data, ocr_seconds)
    if _PICTURE.match(data):
        from rulings.formats.pictures import read_picture

        return read_picture(data, ocr_seconds)
    if _RTF.match(data):
        from rulings.formats.office.rtf import read_rtf

        return read_rtf(data)
    if _SAVED_PAGE.search(data, 0, SNIFFED):
        from rulings.formats.html import read_mhtml

        return read_mhtml(data)
    _refuse_known_binaries(data)
    from rulings.formats.text import decode

    return _read_characters(decode(data))


def _read_characters(text: str) -> Document:
    return _read_json(text) if start_of(text).startswith("{") else read_markup_or_text(text)


def _read_json(text: str) -> Document:
    from rulings.formats.json import parse_object, read_object
    from rulings.formats.open_legal_data import read_case

    fields = parse_object(text)
    if "documentNumber" in fields or "fileNumbers" in fields:
        from rulings.formats.neuris import read_decision

        return read_decision(fields)
    return read_case(fields) or read_object(fields)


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
    if data.startswith(_HEIC, 4):
        raise RulingError("picture", "This is a HEIC picture. Export it as JPEG or PDF.")
    if data.startswith(_OTHER_ARCHIVES + _ZIP):
        raise RulingError(
            "unsupported_format", f"This is a packed file. Unpack it and send {_FORMATS}."
        )
    if data.startswith(b"bplist"):
        raise RulingError(
            "unsupported_format", "This is a Safari web archive. Save the page as HTML or PDF."
        )
