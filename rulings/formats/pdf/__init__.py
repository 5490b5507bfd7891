"""PDFs with a text layer, read by the position of their lines.

`file` opens the PDF and refuses what has no text, `glyphs` gives each page's lines, `margins`
and `numbers` take away what stands around the text, and `paragraphs` joins what is left.
"""

from rulings.formats.document import Document
from rulings.formats.pdf.file import load_pages
from rulings.formats.pdf.furniture import body_lines, printed_ecli
from rulings.formats.pdf.paragraphs import blocks_of
from rulings.ruling import Metadata


def read_pdf(data: bytes) -> Document:
    pages, warnings = load_pages(data)
    metadata = Metadata(ecli=printed_ecli(pages))
    return Document(blocks_of(body_lines(pages)), metadata, warnings)
