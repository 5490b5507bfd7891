"""Whether a string is XML, HTML or plain text."""

import re

from rulings.document import Document

SNIFFED = 4096
_XML_ROOT = re.compile(r"<(?:dokument|byrecht-rspr|(?:akn:)?akomaNtoso)[\s>]")
_PAGE = re.compile(r"(?<!\w )<(?:!doctype\s+html|html|head|body)[\s>]", re.IGNORECASE)
_FRAGMENT = re.compile(
    r"<(?:!--|(?:div|p|h[1-6]|dl|table|span|article|section|main|meta|title|pre)[\s>])",
    re.IGNORECASE,
)
# Converters leave tags in Markdown: a comment for a picture, a table, a line break in a cell.
_MARKDOWN_LINE = re.compile(r"^(?:#{1,6} \S|\| ?:?-|<!-- image -->)", re.MULTILINE)
_LINE_END_TAG = re.compile(r"(?<!\w )(?:<br ?/?>|</p>)", re.IGNORECASE)
_FEWEST_LINE_END_TAGS = 5


def read_markup_or_text(text: str) -> Document:
    """Also for the `text` of JSON, into which scrapers put a page's source."""
    start = start_of(text)
    is_html = "<" in start and _is_html(start)  # which spares plain text the slow searches
    if _XML_ROOT.search(start) or (start.startswith("<?xml") and not is_html):
        from rulings.formats.xml import read_xml

        return read_xml(text)
    if is_html:
        from rulings.formats.html import read_html

        return read_html(text)
    from rulings.formats.text import read_plain_text

    return read_plain_text(text)


def _is_html(start: str) -> bool:
    if _PAGE.search(start):
        return True
    has_tags = _FRAGMENT.match(start) or len(_LINE_END_TAG.findall(start)) >= _FEWEST_LINE_END_TAGS
    return bool(has_tags) and not _MARKDOWN_LINE.search(start)


def start_of(text: str) -> str:
    return text[:SNIFFED].lstrip() or text.lstrip()[:SNIFFED]
