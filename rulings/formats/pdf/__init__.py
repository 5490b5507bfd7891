"""PDFs, read by the position of their lines.

`file` opens the PDF, `glyphs` or OCR gives each page's lines, `furniture` and `margin_numbers`
take away what stands around the text, and `paragraphs` joins what is left.
"""

from rulings.document import Document
from rulings.formats.page import Page
from rulings.formats.pdf.file import load_pages
from rulings.formats.pdf.furniture import body_lines, printed_ecli
from rulings.formats.pdf.paragraphs import blocks_of
from rulings.ruling import Metadata, Notice


def read_pdf(data: bytes, ocr_seconds: float | None) -> Document:
    return document_of(*load_pages(data, ocr_seconds))


def document_of(pages: list[Page], warnings: list[Notice]) -> Document:
    metadata = Metadata(ecli=printed_ecli(pages))
    return Document(blocks_of(body_lines(pages)), metadata, warnings)
